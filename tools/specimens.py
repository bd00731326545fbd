"""Finds the puzzles that `generate` mutates, and prints src/cydoku/_generate/specimens.txt.

It keeps a few for each rating and technique that chance seldom gives, and many extreme ones.
A new file changes what users' seeds give, so the present one must stay.
"""

import argparse
import sys
from collections import Counter, defaultdict

import numpy as np

import cydoku
from tools.puzzles import BUNDLED, load, mutate, to_array, to_strings

RARE = 1 / 500  # of random minimal puzzles
EACH = 6
EXTREME = 200
HARDEST_TECHNIQUES = {"dynamic-plus", "nested-chains"}


def techniques_of(puzzle):
    return {step.technique for step in cydoku.explain(puzzle)}


class Cabinet:
    def __init__(self, sample):
        ratings = Counter(cydoku.difficulty_many(sample).values)
        uses = Counter(technique for puzzle in sample for technique in techniques_of(puzzle))
        self.common = {key for key, count in (ratings + uses).items() if count > RARE * len(sample)}
        self.drawers = defaultdict(list)
        self.labels = {}
        self.seen = set()

    def has_room(self, key):
        return key not in self.common and len(self.drawers[key]) < EACH

    def consider(self, puzzles, always=False):
        forms = dict(zip(cydoku.canonical_many(puzzles).values, puzzles, strict=True))
        fresh = [puzzle for form, puzzle in forms.items() if form not in self.seen]
        self.seen |= forms.keys()
        for puzzle, rating in zip(fresh, cydoku.difficulty_many(fresh).values, strict=True):
            # A technique is best shown by a puzzle that needs nothing much harder.
            if always or self.has_room(rating) or rating in (4.0, 5.0, 5.2, 5.4, 6.2, 7.5):
                used = techniques_of(puzzle) - self.common
                used &= HARDEST_TECHNIQUES if rating > 9.0 else used
                used -= {"nested-chains"} if rating > 10.4 else set()
                used -= {"dynamic-plus"} if rating > 9.8 else set()
                if always or any(map(self.has_room, [rating, *used])):
                    self.labels[puzzle] = rating, sorted(used)
                    for key in [rating, *used]:
                        self.drawers[key].append(puzzle)

    def breed(self, rng, low, high, count):
        """From the puzzles of the emptiest drawers in a range, one child for each at most."""
        parents = [p for p, (rating, _) in self.labels.items() if low <= rating <= high]
        weights = np.array([len(self.drawers[self.labels[p][0]]) ** -2.0 for p in parents])
        for parent in rng.choice(parents, count, p=weights / weights.sum()):
            mutants = mutate(rng, np.tile(to_array([parent]), (3000, 1)))
            unique = cydoku.minimize_many(mutants[cydoku.count_many(mutants, 2).values == 1]).values
            self.consider(to_strings(unique[: 40 if high < 9 else 12]))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--random", type=int, default=1_000_000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    rng = np.random.default_rng(options.seed)
    puzzles = cydoku.generate_many(options.random, seed=options.seed).values
    cabinet = Cabinet(puzzles[:5000])
    cabinet.consider(puzzles)
    for _ in range(20):
        cabinet.breed(rng, 1.0, 8.1, 100)
    hard = to_strings(rng.permutation(load(BUNDLED / "hard.txt")))
    cabinet.consider(hard[:EXTREME], always=True)
    cabinet.consider(hard[EXTREME:])
    for _ in range(10):
        cabinet.breed(rng, 9.0, 9.5, 30)
    print(Counter({key: len(kept) for key, kept in cabinet.drawers.items()}), file=sys.stderr)
    print("# A puzzle, its rating, its level and its rare techniques; found by tools/specimens.py.")
    for puzzle in rng.permutation(list(cabinet.labels)):
        rating, used = cabinet.labels[puzzle]
        print(puzzle, rating, cydoku.rate(str(puzzle)), *used)


if __name__ == "__main__":
    main()
