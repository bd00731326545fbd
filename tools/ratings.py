"""Prints `difficulty` beside skfr on one thread, in alternating runs, and how exact each is.

Each line of a file is a puzzle and its rating by Sudoku Explainer.
"""

import argparse
import statistics
import subprocess
import tempfile
from functools import partial
from pathlib import Path

import cydoku
from tools.compare import race, speedup


def run_skfr(program, folder, puzzles):
    Path(folder, "in.txt").write_text("\n".join(puzzles) + "\n")
    subprocess.run([program, "-iin"], cwd=folder, check=True, capture_output=True)
    lines = Path(folder, "in_rat.txt").read_text().splitlines()
    return {line[:81]: float(line.partition("=")[2].partition("/")[0]) for line in lines}


def run_cydoku(puzzles):
    return dict(zip(puzzles, cydoku.difficulty_many(puzzles, threads=1).values, strict=True))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("skfr", type=Path, help="the path of its program")
    parser.add_argument("file", type=Path)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--median", action="store_true", help="time each puzzle by itself, once")
    options = parser.parse_args()
    rows = [line.split() for line in options.file.read_text().splitlines()]
    labels = {puzzle: float(label.partition("/")[0]) for puzzle, label in rows}
    with tempfile.TemporaryDirectory() as folder:
        raters = {"skfr": partial(run_skfr, options.skfr.resolve(), folder), "cydoku": run_cydoku}
        ratings = {name: {} for name in raters}

        def rate(name, puzzles):
            ratings[name] |= raters[name](puzzles)

        parts = [[puzzle] for puzzle in labels] if options.median else [[*labels]] * options.runs
        times = [race([partial(rate, name, part) for name in raters], 1) for part in parts]
    theirs, ours = ([pair[side][0] / len(parts[0]) for pair in times] for side in (0, 1))
    typical = statistics.median if options.median else min
    for name, taken in ("skfr", theirs), ("cydoku", ours):
        exact = sum(ratings[name].get(puzzle) == label for puzzle, label in labels.items())
        print(f"{name:7} {1e3 * typical(taken):9.3f} ms, {exact} of {len(labels)} exact")
    ratio = typical(theirs) / typical(ours) if options.median else speedup(theirs, ours)
    print(f"ratio   {ratio:9.1f}")


if __name__ == "__main__":
    main()
