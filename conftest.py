"""Options shared by the tests and the benchmarks."""

import os
from pathlib import Path

import pytest


def pytest_addoption(parser):
    parser.addoption(
        "--puzzles",
        type=Path,
        metavar="FOLDER",
        help="also use this folder's *.txt sets, and its solutions.sha256 and stubborn.txt if any",
    )
    parser.addoption(
        "--ratings",
        type=Path,
        metavar="FOLDER",
        help="also rate this folder's spread.txt and hardest.txt: lines of a puzzle and its rating",
    )
    parser.addoption(
        "--sizes",
        type=Path,
        metavar="FOLDER",
        help="also use this folder's sets of large boards, with their smallest solutions",
    )
    parser.addoption(
        "--variants",
        type=Path,
        metavar="FOLDER",
        help="also use this folder's sets/*.jsonl, with a count and a solution, and its files/",
    )


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers(config):
    """Benchmarks are timed only without workers."""
    return 0 if config.getoption("--benchmark-only") else os.cpu_count()


def pytest_ignore_collect(collection_path, config):
    """The benchmarks need only NumPy, so they must not fail for a library that a test imports."""
    return (
        True
        if config.getoption("--benchmark-only") and collection_path.parent.name == "tests"
        else None
    )
