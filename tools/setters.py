"""Prints how fast `generate` fills patterns, beside a climb in NumPy; and reaches few clues."""

import argparse
import statistics
import time

import numpy as np

import cydoku
from tools.puzzles import to_array

COPIES = 2000
GIVING_UP = 10  # seconds, which then count as the climb's time


def climb(mask, rng):
    """Change two clues in many copies, count up to twice the best, and keep the lowest."""
    places, rows, started = np.flatnonzero(mask), np.arange(COPIES), time.perf_counter()
    while time.perf_counter() < started + GIVING_UP:
        grid = cydoku.generate(clues=81, seed=int(rng.integers(1 << 60)))
        current, best, idle = to_array([grid])[0] * mask, 1000, 0
        while idle < 30:
            copies = np.tile(current, (COPIES, 1))
            for _ in range(2):
                copies[rows, rng.choice(places, COPIES)] = rng.integers(1, 10, COPIES)
            counts = cydoku.count_many(copies, 2 * best, threads=1).values
            counts[(counts == 0) | (copies == current).all(axis=1)] = 1 << 40
            lowest = int(counts.min())
            if lowest == 1:
                return
            idle = 0 if lowest < best else idle + 1
            if lowest < 1 << 40:
                current, best = copies[counts.argmin()], min(best, lowest)


def seconds(call, *arguments, **options):
    started = time.perf_counter()
    call(*arguments, **options)
    return time.perf_counter() - started


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("job", choices=["patterns", "clues"])
    parser.add_argument("clues", type=int)
    parser.add_argument("--count", type=int, default=20)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    request = {"clues": options.clues, "seed": options.seed, "threads": 1}
    if options.job == "clues":
        started = time.perf_counter()
        puzzles = cydoku.generate_many(options.count, **request).values
        rate = len({*cydoku.canonical_many(puzzles).values}) / (time.perf_counter() - started)
        print(f"{rate:.1f} different puzzles a second")
        return
    rng, masks = (
        np.random.default_rng(1),
        to_array(cydoku.generate_many(options.count, **request)[0]),
    )
    times = [
        (
            seconds(climb, mask > 0, rng),
            seconds(cydoku.generate, pattern=mask, seed=options.seed + 1),
        )
        for mask in masks
    ]
    theirs, ours = map(statistics.median, zip(*times, strict=True))
    print(f"NumPy {theirs:.3f} s, generate {ours:.3f} s: {ours / theirs:.2f} of the time")


if __name__ == "__main__":
    main()
