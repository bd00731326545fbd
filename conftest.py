"""Options shared by the tests and the benchmarks."""

from pathlib import Path


def pytest_addoption(parser):
    parser.addoption(
        "--puzzles",
        type=Path,
        metavar="FOLDER",
        help="also use this folder's *.txt sets, and its solutions.sha256 and stubborn.txt if any",
    )
