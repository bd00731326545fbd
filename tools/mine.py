"""Finds hard puzzles by climbing from the famous ones; benchmarks/puzzles/hard.txt is its output.

Each generation swaps a few clues of the hardest puzzles so far, and keeps the results that
have one solution, rate as extreme, and cost the most guesses. A seed fixes the outcome
for a given engine.
"""

import argparse
import sys

import numpy as np

import cydoku
from tools.puzzles import BUNDLED, count_guesses, load, mutate, to_strings

MUTANTS = 300_000
DISGUISES = 4  # A puzzle must be hard however it is turned, not just unlucky for this engine.


def hardness(puzzle):
    copies = cydoku.shuffle_many(np.tile(puzzle, (DISGUISES, 1)), seed=0).values
    return count_guesses(copies) / DISGUISES


def mine(count, generations, seed):
    rng = np.random.default_rng(seed)
    found = {}  # canonical form -> hardness and puzzle
    fresh = load(BUNDLED / "famous.txt")
    for generation in range(generations):
        minimal = cydoku.minimize_many(fresh[cydoku.count_many(fresh, 2).values == 1]).values
        minimal = np.unique(minimal, axis=0)
        # Without this, the climb ends among ordinary puzzles that mislead only this engine.
        minimal = minimal[cydoku.rate_many(minimal).values == "extreme"]
        for puzzle, form in zip(minimal, cydoku.canonical_many(minimal).values, strict=True):
            if form.tobytes() not in found:
                found[form.tobytes()] = hardness(puzzle), puzzle
        best = sorted(found.values(), key=lambda item: -item[0])[:count]
        mean = np.mean([score for score, _ in best])
        print(f"generation {generation}: {len(best)} at {mean:.1f} guesses", file=sys.stderr)
        parents = np.array([puzzle for _, puzzle in best])
        # Squaring favours the hardest parents.
        fresh = mutate(rng, parents[(rng.random(MUTANTS) ** 2 * len(parents)).astype(int)])
    return parents


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=3000)
    parser.add_argument("--generations", type=int, default=60)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    puzzles = mine(options.count, options.generations, options.seed)
    print(f"# Found by tools/mine.py with seed {options.seed}, {options.generations} generations.")
    print("\n".join(to_strings(cydoku.shuffle_many(puzzles, seed=options.seed).values)))


if __name__ == "__main__":
    main()
