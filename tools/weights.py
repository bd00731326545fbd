"""Searches for the weights of the guessing score that take the fewest guesses on several sets.

It changes one weight at a time, for as long as the geometric mean over the sets falls. Whether a
term pays for its cost in vectors is then a question for `tools.compare --commit`.
"""

import argparse
import importlib
import os
import statistics
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

from tools.puzzles import BUNDLED, disguise, load

TOOLS = Path(__file__).resolve().parent
SOURCE = TOOLS.parent / "src"
START = {"bites": 8, "places": 4, "paired": 4, "unplaced": 2}  # as in single/choose.pxi


def build_simulator(folder):
    code, library = f"{folder}/simulator.c", f"{folder}/simulator.so"
    cython = [sys.executable, "-m", "cython", f"-I{SOURCE}", "--module-name=simulator"]
    subprocess.run([*cython, TOOLS / "simulator.pyx", "-o", code], check=True)
    headers = [sysconfig.get_path("include"), *{path.parent for path in SOURCE.rglob("*.h")}]
    flags = ["-O3", "-march=native", "-fno-strict-aliasing", "-Wno-psabi", "-DVECTOR_BYTES=16"]
    compiler = [*os.environ.get("CC", "cc").split(), "-shared", "-fPIC", *flags]
    subprocess.run([*compiler, *(f"-I{path}" for path in headers), code, "-o", library], check=True)
    sys.path.insert(0, folder)
    return importlib.import_module("simulator")


def descend(measure, weights, terms):
    """Yields each better set of weights, with its guesses."""
    best = measure(weights)
    yield weights, best
    improved = True
    while improved:
        improved = False
        for term in terms:
            for step in (2, -2, 1, -1):
                trial = weights | {term: weights[term] + step}
                guesses = measure(trial)
                if statistics.geometric_mean(guesses) < 0.997 * statistics.geometric_mean(best):
                    weights, best, improved = trial, guesses, True
                    yield weights, best
                    break


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, default=[BUNDLED / "hard.txt"])
    parser.add_argument("--sample", type=int, default=1000, help="puzzles from each file")
    parser.add_argument("--terms", nargs="+", help="use these alone (default: all)")
    options = parser.parse_args()
    sets = [disguise(load(path), 1)[: options.sample] for path in options.files]
    with tempfile.TemporaryDirectory() as folder:
        simulator = build_simulator(folder)
    terms = options.terms or simulator.TERMS
    if unknown := set(terms) - set(simulator.TERMS):
        parser.error(f"no term {unknown.pop()!r}; there are {', '.join(simulator.TERMS)}")

    def measure(weights):
        values = [weights.get(term, 0) for term in simulator.TERMS]
        return [simulator.count_guesses(puzzles, values) for puzzles in sets]

    for weights, guesses in descend(measure, {term: START.get(term, 0) for term in terms}, terms):
        formula = " ".join(f"{weight:+} {term}" for term, weight in weights.items() if weight)
        print(*(f"{count:7.2f}" for count in guesses), "", formula, flush=True)


if __name__ == "__main__":
    main()
