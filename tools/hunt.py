"""Hunts for grids that cost the single-puzzle engine many guesses, and prints the worst.

It tries random sparse grids and the given puzzles with a clue moved, or with --marks random pencil
marks, and then climbs from the worst.
"""

import argparse
import sys
import time

import numpy as np

import cydoku
from tools.puzzles import (
    BUNDLED,
    add_clue,
    count_guesses,
    disguise_marks,
    drop_clue,
    format_marks,
    load,
    mutate,
    random_marks,
    random_sparse,
    read_marks,
    to_array,
    to_strings,
)

BLOCK = 10_000


class Clues:
    kept = 200

    def __init__(self, rng, puzzles):
        self.rng, self.puzzles = rng, puzzles
        self.starts = {"random": self.sparse, "moved": self.moved}

    def sparse(self):
        return to_strings(random_sparse(self.rng, BLOCK))

    def moved(self):
        grids = self.puzzles[self.rng.integers(0, len(self.puzzles), BLOCK)]
        clues = np.count_nonzero(grids, axis=1)
        drop_clue(self.rng, grids, np.arange(BLOCK))
        for _ in range(12):
            add_clue(self.rng, grids, np.flatnonzero(np.count_nonzero(grids, axis=1) < clues))
        return to_strings(grids)

    def breed(self, parents, climb):
        mutants = mutate(self.rng, to_array(parents * 10), most=1 + climb % 2)
        return to_strings(mutants) + cydoku.shuffle_many(parents, seed=climb).values


class Marks:
    kept = 10  # The worst take a hundred times as long as any grid of clues.

    def __init__(self, rng):
        self.rng = rng
        self.starts = {"random": lambda: random_marks(rng, BLOCK)}

    def mutate(self, marks):
        """One cell takes another's marks."""
        allowed = read_marks(marks)
        allowed[self.rng.integers(81)] = allowed[self.rng.integers(81)]
        return format_marks(allowed)

    def breed(self, parents, climb):
        return [self.mutate(marks) for marks in parents * 2] + disguise_marks(parents, climb)


def keep_worst(worst, grids, kept):
    scored = {grid: count_guesses(grid) for grid in grids} | worst
    return dict(sorted(scored.items(), key=lambda item: -item[1])[:kept])


def milliseconds(puzzle):
    times = []
    for _ in range(5):
        started = time.perf_counter()
        cydoku.solve_many([puzzle])
        times.append(time.perf_counter() - started)
    return 1000 * min(times)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "files", nargs="*", default=[BUNDLED / "famous.txt"], help="17-clue ones, say"
    )
    parser.add_argument("--marks", action="store_true", help="hunt among pencil marks")
    parser.add_argument("--grids", type=int, default=500_000, help="of each kind")
    parser.add_argument("--climbs", type=int, default=100, help="generations of mutants")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    rng = np.random.default_rng(options.seed)
    puzzles = np.concatenate([load(path) for path in options.files])
    ground = Marks(rng) if options.marks else Clues(rng, puzzles)

    worst = {}
    for name, make in ground.starts.items():
        for _ in range(0, options.grids, BLOCK):
            worst = keep_worst(worst, make(), ground.kept)
        print(f"after the {name} grids: {max(worst.values())} guesses", file=sys.stderr)
    for climb in range(options.climbs):
        worst = keep_worst(worst, ground.breed(list(worst), climb), ground.kept)

    timed = [(milliseconds(puzzle), guesses, puzzle) for puzzle, guesses in worst.items()]
    for took, guesses, puzzle in sorted(timed, reverse=True)[:20]:
        print(f"{puzzle} {guesses} guesses {took:.2f} ms {cydoku.count(puzzle, 2)} found")


if __name__ == "__main__":
    main()
