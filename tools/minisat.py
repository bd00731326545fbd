"""Prints the general engine beside MiniSat, proving 16x16 puzzles unique on one thread.

It needs python-sat. MiniSat gets the usual clauses, and only its two searches are timed: for a
solution, and for another. Times are the medians over a file's puzzles, in milliseconds.
"""

import argparse
import itertools
import statistics
import time
from pathlib import Path

from pysat.solvers import Minisat22

import cydoku

SYMBOLS = ".123456789ABCDEFG"


def rules():
    """Variable 16 * cell + digit says that the cell holds the digit."""
    rows = [range(16 * row, 16 * row + 16) for row in range(16)]
    corners = [64 * band + 4 * stack for band in range(4) for stack in range(4)]
    boxes = [[corner + 16 * r + c for r in range(4) for c in range(4)] for corner in corners]
    groups = [[16 * cell + digit for digit in range(1, 17)] for cell in range(256)]
    for unit in *rows, *zip(*rows, strict=True), *boxes:
        groups += [[16 * cell + digit for cell in unit] for digit in range(1, 17)]
    return groups + sorted({(-a, -b) for g in groups for a, b in itertools.combinations(g, 2)})


def timed(call):
    started = time.perf_counter()
    return call(), time.perf_counter() - started


def race(clauses, puzzle):
    clues = [[16 * cell + SYMBOLS.index(s)] for cell, s in enumerate(puzzle) if s != "."]
    with Minisat22(bootstrap_with=clues + clauses) as solver:
        _, first = timed(solver.solve)
        chosen = [variable for variable in solver.get_model() if variable > 0]
        solver.add_clause([-variable for variable in chosen])
        has_another, second = timed(solver.solve)
    solution, ours = timed(lambda: cydoku.solve(puzzle, mode="unique"))
    if has_another or solution != "".join(SYMBOLS[(one - 1) % 16 + 1] for one in chosen):
        raise SystemExit("the solvers disagree")
    return first + second, ours


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--runs", type=int, default=3)
    options, clauses = parser.parse_args(), rules()
    print(f"{'set':12}{'MiniSat':>10}{'cydoku':>10}{'ratio':>8}")
    for path in options.files:
        puzzles, runs = [*cydoku.read(path)], []
        for _ in range(options.runs):
            times = zip(*(race(clauses, puzzle) for puzzle in puzzles), strict=True)
            runs.append([1e3 * statistics.median(side) for side in times])
        theirs, ours = map(min, zip(*runs, strict=True))
        ratio = statistics.median(one / other for one, other in runs)
        print(f"{path.stem:12}{theirs:10.2f}{ours:10.2f}{ratio:8.1f}")


if __name__ == "__main__":
    main()
