"""What an operation says about itself, for the command line to be built from."""

from __future__ import annotations

import os
from argparse import Namespace
from collections.abc import Callable, Iterator
from functools import partial
from operator import index
from typing import Any, Protocol

from cydoku._core.kinds import Draft, Grid, Steps
from cydoku._core.puzzles import Puzzles
from cydoku._core.results import Results
from cydoku._core.status import STATUS_WORDS, Status
from cydoku._run.dispatch import Dispatcher, Task
from cydoku._run.job import Job


class Printer(Protocol):
    is_terminal: bool

    def write(self, puzzles: Puzzles, results: Results | None) -> None:
        """Without results, it writes the rows that `--keep` has kept."""

    def tally(self, puzzles: Puzzles, results: Results, outcomes: dict[str, int]) -> None: ...
    def say(self, message: str) -> None: ...
    def complain(
        self, puzzles: Puzzles, is_fine: bytearray, explain: Callable[[int], str]
    ) -> None: ...


class Option:
    """The arguments of argparse's `add_argument`. The first of any choices is the default."""

    def __init__(self, name: str, help: str, **keywords: Any) -> None:
        if "choices" in keywords and "default" not in keywords:
            keywords["default"] = keywords["choices"][0]
            help += f" (default: {keywords['default']})"
        self.names = name.split()
        self.key = self.names[-1].lstrip("-").replace("-", "_")
        self.keywords = {"help": help, **keywords}


class BaseCommand:
    """One run of a command. By default, it prints a value or a status for each puzzle."""

    summary: str
    examples: tuple[str, ...]
    job: Callable[..., Job]
    job_options: tuple[Option, ...] = ()  # passed to `job` by name
    own_options: tuple[Option, ...] = ()
    column: str  # the heading of the values
    done: str | None = None  # what --stats calls a puzzle with a value; by default, its status
    reads_puzzles = True  # or else it has `make_puzzles`
    reads_answers = False
    takes_rules = False
    makes_book = False  # of its puzzles, for the format html
    default_format = "auto"
    passes_puzzles_on = False  # Its values are the puzzles themselves, fewer or in disguise.

    def __init__(self, options: Namespace) -> None:
        """Raises ValueError for options that do not go together."""
        self.options = options
        self.settings = {option.key: getattr(options, option.key) for option in self.job_options}
        self.task: Task = partial(self.job, **self.settings)

    def can_write(self, format: str) -> bool:
        """Pictures are of grids and of steps with their reasons, and no array holds steps."""
        kind = self.task().kind
        if isinstance(kind, Steps):
            return format != "npy" and not (kind.is_brief and format in ("html", "pretty"))
        return format != "html" or isinstance(kind, (Grid, Draft))

    def make_puzzles(self, chunk_size: int) -> tuple[int, Iterator[Puzzles]]:
        """How many there will be, and the chunks."""
        raise NotImplementedError

    def start(
        self, chunk: Puzzles, dispatcher: Dispatcher, printer: Printer
    ) -> Iterator[Callable[[], None]]:
        """Work on a chunk, and yield what the writing thread is to do."""

        def finish(piece: Puzzles, results: Callable[[], Results]) -> None:
            self.deliver(piece, results(), printer)

        for piece, results in dispatcher.start_pieces(chunk):
            yield partial(finish, piece, results)

    def deliver(self, puzzles: Puzzles, results: Results, printer: Printer) -> None:
        printer.write(puzzles, results)
        printer.tally(puzzles, results, self.outcomes(results))

    def outcomes(self, results: Results) -> dict[str, int]:
        if self.done:
            return {self.done: results.present.count(1)}
        valued = [code for code in Status if results.valued >> code & 1]
        return {STATUS_WORDS[code]: results.count(code) for code in valued}

    def is_limit_chosen(self) -> bool:
        return not isinstance(getattr(self.options, "limit", None), _Default)

    def side_inputs(self) -> list[str]:
        """Name the files that are read beside the puzzles, and are not written again."""
        return [*filter(None, [self.options.answers])]

    def first_step(self) -> BaseCommand | None:
        """A command to be run before this one, with the same job."""
        return None

    def closing_note(self, counts: list[int]) -> str | None:
        """Given the number of puzzles of each status."""
        return None


def seed_for(seed: int | None) -> int:
    """A user's seed as 64 bits, or a new one for None."""
    return int.from_bytes(os.urandom(8), "little") if seed is None else index(seed) % 2**64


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


def seed(text: str) -> int:
    return seed_for(int(text))


class _Default(int):
    """A number that the user did not give."""


DEFAULT_LIMIT = _Default(1_000_000)
LIMIT = Option(
    "--limit",
    f"the most solutions for one puzzle, or none (default: {DEFAULT_LIMIT})",
    type=limit,
    default=DEFAULT_LIMIT,
    metavar="N",
)
ENGINE = Option("--engine", "the fastest, or plain backtracking", choices=("auto", "classic"))
SEED = Option(
    "--seed", "for the same output on every run", type=seed, default=seed_for(None), metavar="N"
)
