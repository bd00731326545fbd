"""Puzzles and helpers that many tests share."""

import functools
import io
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import cydoku
from tools.puzzles import BUNDLED, add_clue, load, to_array

ROOT = Path(__file__).resolve().parent.parent
INPUTS = ROOT / "tests" / "inputs"
COMMAND = [sys.executable, "-m", "cydoku"]
HANG = 300  # seconds after which a test gives up; never a measure of speed

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="uses what Windows lacks")
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="uses what only Linux has")

PUZZLE = "56..1...8.39.4.......65.....45.....9.98.3.1............7.483.5.18.5..3.....7....."
SOLUTION = "564312978239847615817659432345168729798235164621974583976483251182596347453721896"
OTHER = "4.......9.3.....6...19.....3.5...9.....58...1.....2..4....5834.....6....26.34..1."
OTHER_SOLUTION = "472836159839415267651927483315674928924583671786192534197258346543761892268349715"
SEVERAL = "." * 9 + PUZZLE[9:]
SMALLEST = "256378914839142567417659823645817239798235146321964785972483651184596372563721498"
UNSOLVABLE = "42" + OTHER[2:]
CLASHING = "11" + "." * 79
EMPTY = "." * 81
# The last cell has no digit, which the classic engine would take years to find out.
ENDLESS_FOR_CLASSIC = "." * 62 + "9" + "." * 9 + "12345678."
# Each cell lacks one digit, so no symmetry is left, and even the bands would take days.
ENDLESS_TO_COUNT = "".join("123456789".replace(str(n * n // 7 % 9 + 1), ".") for n in range(81))
SLOW_TO_COUNT = "1...2...3" + "." * 27 + ".4...5.6." + "." * 36  # some seconds each


def rows_of(puzzle):
    return [puzzle[start : start + 9] for start in range(0, 81, 9)]


def lines(rows):
    return "".join(f"{row}\n" for row in rows)


def saved(save, *arguments, **options):
    save(file := io.BytesIO(), *arguments, **options)
    return file.getvalue()


def block(puzzle, separator=""):
    return "".join(separator.join(row) + "\n" for row in rows_of(puzzle))


def pencil_marks(puzzle):
    return "".join(
        digit if cell in (digit, ".") else "." for cell in puzzle for digit in "123456789"
    )


@functools.cache
def hard():
    return load(BUNDLED / "hard.txt")


@functools.cache
def mixed(count, seed=0):
    """Puzzles with no solution, one and many, which the classic engine can do quickly."""
    rng = np.random.default_rng(seed)
    grids = cydoku.solve_many(to_array(cydoku.generate_many(count, seed=seed).values)).values
    grids[rng.random(grids.shape) > rng.uniform(0.36, 0.55, (count, 1))] = 0
    for _ in range(6):
        add_clue(rng, grids, np.arange(0, count, 3))
    grids.flags.writeable = False
    return grids


class SlowFile(io.BytesIO):
    """Gives its content in pieces of random sizes."""

    def __init__(self, content, rng):
        super().__init__(content)
        self.rng = rng

    def read1(self, size):
        return super().read1(self.rng.choice([1, 2, 7, 80, 1000, 5000]))


def endless_lines(line):
    """A process that prints it until its pipe is closed."""
    script = "import sys\nwhile True: sys.stdout.buffer.write(f'{sys.argv[1]}\\n'.encode() * 1000)"
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    return subprocess.Popen([sys.executable, "-c", script, line], **pipes)


def run(*arguments, input="", **options):
    command = [*COMMAND, *map(str, arguments)]
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "timeout": HANG} | options
    return subprocess.run(command, input=input, encoding="utf-8", **options)


def peak_megabytes(*arguments, **options):
    """Of the command, whose output is dropped."""
    if sys.platform != "linux" or "ASAN_OPTIONS" in os.environ:
        pytest.skip("memory is measured on Linux, without the sanitizers")
    script = (
        "import resource, subprocess, sys;"
        "subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True);"
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    command = [sys.executable, "-c", script, *COMMAND, *map(str, arguments)]
    return int(subprocess.check_output(command, **options)) / 1000


def skip_under_wine():
    if sys.platform == "win32" and "WINEPREFIX" in os.environ:
        pytest.skip("multiprocessing and Dask hang under Wine")
