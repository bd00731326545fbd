"""What a command says about itself, and what it does with each piece of results."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Callable, Container, Iterator
from functools import partial
from typing import TYPE_CHECKING

from cydoku._cli.commands.option import Option, is_default
from cydoku._cli.output import Output
from cydoku._cli.printer import Printer
from cydoku._cli.terminal import takes_colour
from cydoku._core.geometry import USUAL
from cydoku._core.kinds import GRID, Kind
from cydoku._core.puzzles import Puzzles
from cydoku._core.results import Results
from cydoku._core.status import STATUS_WORDS, Status
from cydoku._files.format_table import FileFormat
from cydoku._files.output_spec import OutputSpec
from cydoku._run.dispatch import Dispatcher
from cydoku._run.job import Job, Task

if TYPE_CHECKING:
    from cydoku._pictures.book_layout import BookSpec


class BaseCommand:
    """One run of a command. By default, it prints a value or a status for each puzzle."""

    summary: str
    examples: tuple[str, ...]
    job: Callable[..., Job]
    job_options: tuple[Option, ...] = ()  # passed to `job` by name
    own_options: tuple[Option, ...] = ()
    book_options: tuple[Option, ...] = ()  # A command that has any writes puzzles in every format.
    kind: Kind = GRID  # like that of its values, for the help
    column: str  # the heading of the values
    done: str | None = None  # what --stats calls a puzzle with a value; by default, its status
    reads_puzzles = True  # or else it has `make_puzzles`
    reads_answers = False
    default_format = "auto"
    passes_puzzles_on = False  # Its values are the puzzles themselves, fewer or in disguise.

    def __init__(self, options: Namespace) -> None:
        """Take the parsed options, and raise ValueError for any that do not go together."""
        self.options = options
        self.settings = {option.key: getattr(options, option.key) for option in self.job_options}
        self.task: Task = partial(self.job, **self.settings)

    @classmethod
    def sides(cls, options: Namespace) -> Container[int]:
        """Return the sides that `--size` may have."""
        return USUAL

    @classmethod
    def suits(cls, format: FileFormat, kind: Kind | None = None) -> bool:
        """Say whether a format can hold the command's values, or those of one run of it."""
        return bool(cls.book_options) or format.can_hold(kind or cls.kind)

    def book(self) -> BookSpec | None:
        """Return the options for a book, if that is what the command makes as HTML."""
        return None

    def output_spec(self, output: Output | None) -> OutputSpec:
        """Describe the run to the writer of its format. Without an output, nothing is written."""
        options = self.options
        spec = OutputSpec(options.format, self.column, options.spec)
        spec.keeps_rows, spec.is_format_chosen = options.keep, options.is_format_chosen
        spec.is_limit_chosen = not is_default(getattr(options, "limit", None))
        spec.book = self.book()
        if output:
            spec.is_shown, spec.takes_colour = output.is_terminal, takes_colour(output.descriptor)
        return spec

    def make_puzzles(self, chunk_size: int) -> tuple[int, Iterator[Puzzles]]:
        """Return how many puzzles there will be, and their chunks."""
        raise NotImplementedError

    def start(
        self, chunk: Puzzles, dispatcher: Dispatcher, printer: Printer
    ) -> Iterator[Callable[[], None]]:
        """Work on a chunk, and yield what the writing thread is to do."""

        def finish(piece: Puzzles, await_results: Callable[[], Results]) -> None:
            results = await_results()
            results.give_rules_to(piece)
            self.deliver(piece, results, printer)

        for piece, results in dispatcher.start_pieces(chunk):
            yield partial(finish, piece, results)

    def deliver(self, puzzles: Puzzles, results: Results, printer: Printer) -> None:
        """Write and count a piece's results. This runs on the writing thread."""
        printer.write(puzzles, results)
        printer.count_outcomes(puzzles, results, self.outcomes(results))

    def outcomes(self, results: Results) -> dict[str, int]:
        """Count the puzzles that have a value, under the words that `--stats` has for them."""
        if self.done:
            return {self.done: results.present.count(1)}
        statuses = [status for status in Status if results.value_statuses >> status & 1]
        return {STATUS_WORDS[status]: results.count(status) for status in statuses}

    def side_inputs(self) -> list[str]:
        """Name the files that are read beside the puzzles, and are not written again."""
        return [*filter(None, [self.options.answers])]

    def first_step(self) -> BaseCommand | None:
        """Return a command that is to run before this one, with the same job."""
        return None

    def closing_note(self, counts: list[int]) -> str | None:
        """Return a remark for the end, given the number of puzzles of each status."""
        return None
