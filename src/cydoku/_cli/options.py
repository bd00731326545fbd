"""The commands and their options, as data."""

from __future__ import annotations

from cydoku._formats.layouts import FORMATS
from cydoku._outcomes import LEVELS, SYMMETRIES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

DEFAULT_LIMIT = 1_000_000

# For each command: what it does, and examples.
COMMANDS = {
    "solve": (
        "solve puzzles; of several solutions, print the smallest",
        "solve puzzles.txt",
        "solve sudoku.csv --format csv -o solved.csv.gz",
        "solve --format pretty \\\n    "
        "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
        "solve --all --limit 10 open.txt",
    ),
    "count": (
        "count each puzzle's solutions",
        "count puzzles.txt",
        "count --limit 2 puzzles.txt    # 0, 1 or 2+",
    ),
    "check": (
        "print ok or wrong for records that hold a puzzle and an answer",
        "check sudoku.csv",
    ),
    "generate": (
        "make puzzles with exactly one solution",
        "generate 1000 --seed 7 --symmetry half-turn",
        "generate 100000 --level hard --format csv -o hard.csv    # with solutions",
    ),
    "minimize": (
        "drop clues in reading order while the solution stays unique",
        "minimize puzzles.txt",
    ),
    "canonical": ("print the smallest equivalent form of each grid", "canonical puzzles.txt"),
    "dedupe": (
        "keep the first puzzle of each class of equivalent ones",
        "dedupe old.txt new.txt -o all.txt",
    ),
    "shuffle": (
        "print a random equivalent of each grid",
        "shuffle --seed 1 sudoku.csv",
        "shuffle --seed 1 --column solution sudoku.csv    # the same transformations",
    ),
    "rate": (f"print each puzzle's level: {', '.join(LEVELS)}", "rate puzzles.txt"),
}


# argparse names these functions in its messages: "invalid positive_number value".
def whole_number(text: str) -> int:
    if int(text) < 0:
        raise ValueError(text)
    return int(text)


def positive_number(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def limit(text: str) -> int | None:
    return None if text == "none" else positive_number(text)


def column(text: str) -> str | int:
    return positive_number(text) if text.isdecimal() else text


def seconds(text: str) -> float:
    if not float(text) >= 0:
        raise ValueError(text)
    return float(text)


def options_of(command: str) -> dict[str, dict[str, Any]]:
    """For each option or positional argument, the keywords of argparse's `add_argument`."""
    options: dict[str, dict[str, Any]] = {}

    def add(name: str, help: str, **keywords: Any) -> None:
        options[name] = {"help": help, "default": None, **keywords}

    def choose(name: str, help: str, choices: tuple[str, ...]) -> None:
        add(name, f"{help} (default: {choices[0]})", choices=choices, default=choices[0])

    if command == "generate":
        add("n", "how many (default: 1)", nargs="?", type=whole_number, default=1, metavar="N")
        choose("--symmetry", "of the clues' places", SYMMETRIES)
        add("--clues", "exactly so many (default: minimal)", type=int, metavar="N")
        add("--level", "as `cydoku rate` would say", choices=LEVELS)
    else:
        add("files", "a file, a puzzle, or - (the default)", nargs="*", default=[], metavar="FILE")
        add("--column", "the puzzle's column: a name, or a number from 1", type=column)
    if command == "solve":
        modes = "smallest", "unique", "any"
        choose("--mode", "of several solutions: print the smallest, fail, or print any", modes)
        add("--all", "print every solution, smallest first", action="store_true", default=False)
    if command in ("solve", "count"):
        help = f"the most solutions for one puzzle, or none (default: {DEFAULT_LIMIT})"
        add("--limit", help, type=limit, default=DEFAULT_LIMIT, metavar="N")
        choose("--engine", "the fastest, or plain backtracking", ("auto", "classic"))
    if command in ("generate", "shuffle"):
        add("--seed", "for the same output on every run", type=int, metavar="N")
    add("--output", "replaced only when the run is complete; .gz compresses", metavar="FILE")
    choose("--format", "auto answers in the input's shape", FORMATS)
    add("--threads", "default: one for each core", type=positive_number, metavar="N")
    add("--timeout", "for the whole run", type=seconds, metavar="SECONDS")
    add("--scheduler", "run on a Dask cluster", metavar="ADDRESS")
    add("--stats", "print the counts by status and the rate", action="store_true", default=False)
    return options
