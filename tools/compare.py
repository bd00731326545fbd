"""Prints cydoku beside tdoku: the same puzzles, one thread, alternating runs, like for like.

The mode "smallest" stands against tdoku's limit 2, and "any" against its limit 1. Times are
the best run's, in microseconds a puzzle; a ratio is the median over the pairs of runs.
"""

import argparse
import statistics
import sys
import time
from pathlib import Path

import cydoku
from cydoku._engines.kernel import BUILD
from tools import against
from tools.puzzles import BUNDLED, count_guesses, disguise, disguise_marks, load, to_strings
from tools.tdoku import Tdoku

LIMITS = {"smallest": 2, "any": 1}


def race(contestants, runs):
    """Each contestant's times in seconds, from taking turns."""
    times = [[] for _ in contestants]
    for _ in range(runs):
        for contestant, taken in zip(contestants, times, strict=True):
            started = time.perf_counter()
            contestant()
            taken.append(time.perf_counter() - started)
    return times


def speedup(slow, fast):
    return statistics.median(one / other for one, other in zip(slow, fast, strict=True))


def compare(tdoku, array, mode, runs):
    strings, solve = to_strings(array), cydoku.solve
    theirs = tdoku.contestant(strings, LIMITS[mode])
    solutions = cydoku.solve_many(array, mode=mode).values
    found = cydoku.count_many(array, LIMITS[mode]).values
    if theirs() != found.sum() or not cydoku.check_many(array, solutions).values[found > 0].all():
        raise SystemExit("the solvers disagree")
    reference, batch, loop = race(
        [
            theirs,
            lambda: cydoku.solve_many(array, mode=mode, threads=1),
            lambda: [solve(puzzle, mode=mode) for puzzle in strings],
        ],
        runs,
    )
    return {
        "tdoku": 1e6 * min(reference) / len(array),
        "solve_many": 1e6 * min(batch) / len(array),
        "solve_many ratio": speedup(reference, batch),
        "solve": 1e6 * min(loop) / len(array),
        "solve ratio": speedup(reference, loop),
        "tdoku guesses": tdoku.guesses.value / len(array),
        "cydoku guesses": count_guesses(array, mode) / len(array),
    }


def compare_marks(tdoku, marks, mode, runs):
    """Pencil marks, which are solved one by one in a batch too."""
    theirs = tdoku.contestant(marks, LIMITS[mode])
    if theirs() != sum(cydoku.count_many(marks, LIMITS[mode]).values):
        raise SystemExit("the solvers disagree")
    reference, loop = race([theirs, lambda: [cydoku.solve(m, mode=mode) for m in marks]], runs)
    return {
        "tdoku": 1e6 * min(reference) / len(marks),
        "solve": 1e6 * min(loop) / len(marks),
        "solve ratio": speedup(reference, loop),
        "tdoku guesses": tdoku.guesses.value / len(marks),
        "cydoku guesses": statistics.mean(count_guesses(one, mode) for one in marks),
    }


def compare_commit(python, array, mode, runs):
    row = {}
    for way, (theirs, ours) in against.times([python, sys.executable], array, mode, runs).items():
        row |= {way: 1e6 * min(ours) / len(array), f"{way} ratio": speedup(theirs, ours)}
    return row | {"guesses": count_guesses(array, mode) / len(array)}


def compare_operations(tdoku, array, runs):
    """Each operation's cost for a puzzle, in units of tdoku's time for one of this set."""
    solutions = cydoku.solve_many(array).values
    some = array[:5000]
    jobs = {
        "generate": (len(some), lambda: cydoku.generate_many(len(some), seed=1, threads=1)),
        "minimize": (len(some), lambda: cydoku.minimize_many(some, threads=1)),
        "canonical": (len(array), lambda: cydoku.canonical_many(array, threads=1)),
        "  if full": (len(some), lambda: cydoku.canonical_many(solutions[:5000], threads=1)),
        "rate": (len(array), lambda: cydoku.rate_many(array, threads=1)),
        "check": (len(array), lambda: cydoku.check_many(array, solutions, threads=1)),
        "shuffle": (len(array), lambda: cydoku.shuffle_many(array, seed=1, threads=1)),
    }
    theirs = tdoku.contestant(to_strings(array), 2)
    unit, *times = race([theirs, *(job for _, job in jobs.values())], runs)
    for (name, (count, _)), taken in zip(jobs.items(), times, strict=True):
        units = speedup(taken, unit) * len(array) / count
        print(f"{name:10} {1e6 * min(taken) / count:8.2f} us {units:8.3f} units")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "library", help="the path of a tdoku shared library; with --commit, a commit"
    )
    parser.add_argument("files", nargs="*", type=Path, default=[BUNDLED / "hard.txt"])
    parser.add_argument("--mode", choices=LIMITS, default="smallest")
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--disguise", type=int, metavar="SEED", help="transform and reorder first")
    parser.add_argument("--operations", action="store_true", help="time all but solving instead")
    parser.add_argument("--marks", action="store_true", help="the files hold pencil marks")
    parser.add_argument("--commit", action="store_true", help="time an earlier commit instead")
    options = parser.parse_args()
    rival, table = (against.build if options.commit else Tdoku)(options.library), {}
    print(f"cydoku {cydoku.__version__} ({BUILD}), mode {options.mode}")
    for path in options.files:
        array = list(cydoku.read(path)) if options.marks else load(path)
        if options.disguise is not None:
            array = (disguise_marks if options.marks else disguise)(array, options.disguise)
        if options.operations:
            compare_operations(rival, array, options.runs)
            continue
        measure = compare_commit if options.commit else compare_marks if options.marks else compare
        row = table[path.stem] = measure(rival, array, options.mode, options.runs)
        if len(table) == 1:
            print(f"{'set':10}", *(f"{name:>{max(len(name), 8)}}" for name in row), sep="  ")
        cells = (f"{value:{max(len(name), 8)}.2f}" for name, value in row.items())
        print(f"{path.stem:10}", *cells, sep="  ", flush=True)


if __name__ == "__main__":
    main()
