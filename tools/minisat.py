"""Prints the CDCL solver beside MiniSat, counting to two on 16x16 or 25x25, on one thread.

It needs python-sat. MiniSat gets the usual clauses, and only its two searches are timed: for a
solution, and for another. Times are the medians over a file's puzzles, in milliseconds.
"""

import argparse
import functools
import itertools
import statistics
import time
from math import isqrt
from pathlib import Path

from pysat.solvers import Minisat22

import cydoku

SYMBOLS = {16: ".123456789ABCDEFG", 25: ".ABCDEFGHIJKLMNOPQRSTUVWXY"}


@functools.cache
def rules(side):
    """Variable side * cell + digit says that the cell holds the digit."""
    size, digits = isqrt(side), range(1, side + 1)
    rows = [range(side * row, side * row + side) for row in range(side)]
    corners = [size * (side * band + stack) for band in range(size) for stack in range(size)]
    boxes = [[at + side * r + c for r in range(size) for c in range(size)] for at in corners]
    groups = [[side * cell + digit for digit in digits] for cell in range(side * side)]
    for unit in *rows, *zip(*rows, strict=True), *boxes:
        groups += [[side * cell + digit for cell in unit] for digit in digits]
    return groups + sorted({(-a, -b) for g in groups for a, b in itertools.combinations(g, 2)})


def timed(call):
    started = time.perf_counter()
    return call(), time.perf_counter() - started


def race(puzzle):
    side = isqrt(len(puzzle))
    clues = [[side * cell + SYMBOLS[side].index(s)] for cell, s in enumerate(puzzle) if s != "."]
    with Minisat22(bootstrap_with=clues + rules(side)) as solver:
        _, first = timed(solver.solve)
        chosen = [variable for variable in solver.get_model() if variable > 0]
        solver.add_clause([-variable for variable in chosen])
        has_another, second = timed(solver.solve)
    count, ours = timed(lambda: cydoku.count(puzzle, 2))
    solution = "".join(SYMBOLS[side][(one - 1) % side + 1] for one in chosen)
    if count != 1 + has_another or not cydoku.check(puzzle, solution):
        raise SystemExit("the solvers disagree")
    return first + second, ours


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--first", type=int, help="so many puzzles of each file")
    options = parser.parse_args()
    print(f"{'set':12}{'MiniSat':>10}{'cydoku':>10}{'ratio':>8}")
    for path in options.files:
        puzzles, runs = [*cydoku.read(path)][: options.first], []
        for _ in range(options.runs):
            times = zip(*map(race, puzzles), strict=True)
            runs.append([1e3 * statistics.median(side) for side in times])
        theirs, ours = map(min, zip(*runs, strict=True))
        ratio = statistics.median(one / other for one, other in runs)
        print(f"{path.stem:12}{theirs:10.2f}{ours:10.2f}{ratio:8.1f}")


if __name__ == "__main__":
    main()
