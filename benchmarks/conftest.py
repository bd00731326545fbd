"""The sets to time, and the table of figures per puzzle."""

import functools

import pytest

import cydoku
from tools.puzzles import BUNDLED, load, to_array

FIGURES = {}


@functools.cache
def puzzle_set(source):
    if source == "easy":
        return to_array(cydoku.generate_many(5000, seed=1, clues=36).values)
    return load(source)


def pytest_generate_tests(metafunc):
    if "puzzles" in metafunc.fixturenames:
        sets = {"easy": "easy", "hard": BUNDLED / "hard.txt"}
        if folder := metafunc.config.getoption("--puzzles"):
            sets |= {path.stem: path for path in sorted(folder.glob("*.txt"))}
        metafunc.parametrize("puzzles", sets.values(), ids=list(sets), indirect=True)


@pytest.fixture
def puzzles(request):
    return puzzle_set(request.param)


@pytest.fixture
def measure(benchmark, request):
    """Times a function on `count` puzzles, notes its guesses, and returns its result."""

    def measure(function, count, guesses=None):
        result = benchmark(function)
        if benchmark.stats:
            benchmark.extra_info["microseconds_per_puzzle"] = 1e6 * benchmark.stats["min"] / count
        if guesses is not None:
            benchmark.extra_info["guesses_per_puzzle"] = guesses / count
        FIGURES[request.node.name] = benchmark.extra_info
        return result

    return measure


def pytest_terminal_summary(terminalreporter):
    if FIGURES:
        terminalreporter.section("per puzzle: microseconds (best round), guesses")
    for name, figures in sorted(FIGURES.items()):
        cells = "".join(f"{figure:16,.2f}" for figure in figures.values())
        terminalreporter.line(f"{name:50}{cells}")
