"""Times the classic engine and qqwing on a sample of each set.

Both stop at their first solution. qqwing's time is its command's, less a run on no puzzles; it is
left out if it is not installed.
"""

import argparse
import shutil
import subprocess
from pathlib import Path

import cydoku
from tools.compare import race
from tools.puzzles import load, to_strings


def qqwing(strings):
    lines = "".join(puzzle + "\n" for puzzle in strings)
    command = ["qqwing", "--solve", "--one-line"]
    return subprocess.run(command, input=lines, capture_output=True, text=True).stdout.split()


def classic(strings):
    return cydoku.solve_many(strings, mode="any", engine="classic", threads=1).values


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--sample", type=int, default=100)
    options = parser.parse_args()
    solvers = [classic]
    solvers += [qqwing] if shutil.which("qqwing") else []
    for path in options.files:
        array = load(path)
        sample = to_strings(array[:: max(len(array) // options.sample, 1)][: options.sample])
        for solver in solvers:
            if not all(cydoku.check_many(sample, solver(sample)).values):
                raise SystemExit(f"{solver.__name__} gave a wrong answer")
            full, idle = race([lambda: solver(sample), lambda: solver([])], 2)  # noqa: B023
            each = 1e6 * (min(full) - min(idle)) / len(sample)
            print(f"{path.stem:10} {solver.__name__:8} {each:12.1f} us", flush=True)


if __name__ == "__main__":
    main()
