"""Hunts for grids that cost the single-puzzle engine many guesses, and prints the worst.

It tries random sparse grids and the given puzzles with a clue moved, then climbs from the worst.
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
    drop_clue,
    load,
    mutate,
    random_sparse,
    to_strings,
)

BLOCK = 50_000
KEPT = 200


def keep_worst(worst, grids):
    scored = {grid.tobytes(): count_guesses(grid) for grid in grids} | worst
    return dict(sorted(scored.items(), key=lambda item: -item[1])[:KEPT])


def as_array(worst):
    return np.frombuffer(b"".join(worst), np.uint8).reshape(-1, 81)


def move_clue(rng, puzzles):
    grids = puzzles[rng.integers(0, len(puzzles), BLOCK)]
    clues = np.count_nonzero(grids, axis=1)
    drop_clue(rng, grids, np.arange(BLOCK))
    for _ in range(12):
        add_clue(rng, grids, np.flatnonzero(np.count_nonzero(grids, axis=1) < clues))
    return grids


def milliseconds(puzzle):
    times = []
    for _ in range(9):
        started = time.perf_counter()
        cydoku.solve_many([puzzle])
        times.append(time.perf_counter() - started)
    return 1000 * min(times)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "files", nargs="*", default=[BUNDLED / "famous.txt"], help="17-clue ones, say"
    )
    parser.add_argument("--grids", type=int, default=2_000_000, help="of each of the two kinds")
    parser.add_argument("--climbs", type=int, default=100, help="generations of 2,000 mutants")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    rng = np.random.default_rng(options.seed)
    puzzles = np.concatenate([load(path) for path in options.files])

    worst = {}
    for name, make in [
        ("random", lambda: random_sparse(rng, BLOCK)),
        ("moved", lambda: move_clue(rng, puzzles)),
    ]:
        for _ in range(0, options.grids, BLOCK):
            worst = keep_worst(worst, make())
        print(f"after the {name} grids: {max(worst.values())} guesses", file=sys.stderr)
    for climb in range(options.climbs):
        parents = np.tile(as_array(worst), (10, 1))
        disguised = cydoku.shuffle_many(parents[:KEPT], seed=climb).values
        worst = keep_worst(worst, [*mutate(rng, parents, most=1 + climb % 2), *disguised])

    timed = [
        (milliseconds(puzzle), guesses, puzzle)
        for puzzle, guesses in zip(to_strings(as_array(worst)), worst.values(), strict=True)
    ]
    for took, guesses, puzzle in sorted(timed, reverse=True)[:20]:
        print(f"{puzzle} {guesses} guesses {took:.2f} ms {cydoku.count(puzzle, 2)} found")


if __name__ == "__main__":
    main()
