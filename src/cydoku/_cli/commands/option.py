"""A command's option, and the options and kinds of value that several commands have."""

from __future__ import annotations

from argparse import SUPPRESS
from typing import Any

from cydoku._solve.calls import seed_for


class Option:
    """The arguments of argparse's `add_argument`. The first of any choices is the default."""

    def __init__(self, name: str, help: str, **keywords: Any) -> None:
        if "choices" in keywords and "default" not in keywords:
            keywords["default"] = keywords["choices"][0]
            help += f" (default: {keywords['default']})"
        self.names = name.split()
        self.key = self.names[-1].lstrip("-").replace("-", "_")
        self.keywords = {"help": help, **keywords}

    def hidden(self) -> Option:
        """Return the option as one that the help leaves out."""
        return Option(" ".join(self.names), **self.keywords | {"help": SUPPRESS})


class DefaultNumber(int):
    """A number that the user did not give."""


def is_default(value: object) -> bool:
    """Say whether a number is an option's default, and was not given as equal to that."""
    return isinstance(value, DefaultNumber)


# argparse names these functions in its messages, as in "invalid positive_number value".
def whole_number(text: str) -> int:
    if int(text) < 0:
        raise ValueError(text)
    return int(text)


def positive_number(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def column(text: str) -> str | int:
    return positive_number(text) if text.isdecimal() else text


def seed(text: str) -> int:
    return seed_for(int(text))


def figure_count(text: str) -> int:
    if not 1 <= int(text) <= 100:
        raise ValueError(text)
    return int(text)


SEED = Option(
    "--seed", "for the same output on every run", type=seed, default=seed_for(None), metavar="N"
)
BOOK_OPTIONS = (
    Option("--title", "of a book; or of a link whose puzzle has none", default="", metavar="TEXT"),
    Option("--author", "likewise", default="", metavar="TEXT"),
    Option("--page", "a book's paper", choices=("a4", "letter", "6x9in")),
    Option(
        "--per-page",
        "puzzles; fewer where type would be under 7 pt (default: 6, or 2 on 6x9in)",
        type=figure_count,
        metavar="N",
    ),
)
