"""Times this checkout against an earlier commit: one thread, alternating runs, the same puzzles.

Each build is asked by a process of its own. A ratio is the median over the pairs of runs, and
above 1 if this checkout is faster.
"""

import subprocess
import sys
from pathlib import Path

from tools.puzzles import to_strings

ROOT = Path(__file__).resolve().parent.parent
# It uses only what the first release had. A line of puzzles sets them; a word times a way.
TIMER = """
import sys, time, numpy, cydoku
for line in sys.stdin:
    words, started = line.split(), time.perf_counter()
    if words[0] == "batch":
        cydoku.solve_many(array, mode=sys.argv[1], threads=1)
    elif words[0] == "loop":
        [cydoku.solve(puzzle, mode=sys.argv[1]) for puzzle in strings]
    else:
        strings, digits = words, "".join(words).replace(".", "0").encode()
        array = numpy.frombuffer(digits, "u1").reshape(-1, 81) - 48
    print(time.perf_counter() - started, flush=True)
"""


def build(commit):
    """The Python of an environment that has this commit installed."""
    name = subprocess.check_output(["git", "rev-parse", commit], cwd=ROOT, text=True)
    venv = ROOT / ".venvs" / f"commit-{name[:7]}"
    if not (venv / "complete").exists():
        subprocess.run([sys.executable, "-m", "venv", "--clear", venv], check=True)
        source = f"git+{ROOT.as_uri()}@{name.strip()}"
        subprocess.run([venv / "bin" / "pip", "install", "-q", "numpy", source], check=True)
        (venv / "complete").touch()
    return venv / "bin" / "python"


def times(pythons, array, mode, runs):
    """For "batch" and "loop": each build's times in seconds."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    timers = [subprocess.Popen([python, "-c", TIMER, mode], **pipes) for python in pythons]

    def ask(line):
        answers = []
        for timer in timers:
            print(line, file=timer.stdin, flush=True)
            answers.append(float(timer.stdout.readline()))
        return answers

    ask(" ".join(to_strings(array)))
    found = {
        way: list(zip(*(ask(way) for _ in range(runs)), strict=True)) for way in ("batch", "loop")
    }
    for timer in timers:
        timer.communicate()
    return found
