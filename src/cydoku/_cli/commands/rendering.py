"""The command `render`, which shows or converts puzzles, or makes a book of them."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Callable, Iterator
from functools import partial

from cydoku._cli.commands.base import BaseCommand
from cydoku._cli.commands.option import BOOK_OPTIONS, Option
from cydoku._cli.printer import Printer
from cydoku._core.errors import InvalidPuzzle
from cydoku._core.puzzles import Puzzles
from cydoku._files.format_table import FORMATS
from cydoku._format.output_templates import as_results
from cydoku._pictures.book_layout import BookSpec
from cydoku._run.dispatch import Dispatcher
from cydoku._solve.jobs import Solve


def takes_solutions(format: str) -> bool:
    """Say whether a format has each puzzle's solution with it, and not the puzzle alone."""
    return FORMATS[format].is_table or FORMATS[format].is_for_puzzles or format == "html"


def book_of(options: Namespace, has_solutions: bool) -> BookSpec:
    """Return the book that the options describe."""
    return BookSpec(options.page, options.title, options.author, options.per_page, has_solutions)


class RenderCommand(BaseCommand):
    summary = "show or convert puzzles; by default, as a book that a browser prints to PDF"
    examples = (
        "easy.txt hard.txt killers.jsonl --solutions --title 'Sudoku 1' -o book.html",
        "--format pretty sheet.xlsx",
        "killer.json -o killer.svg",
        "killer.json --format link --author 'A. Setter'    # to play in SudokuPad",
    )
    job, column, done = staticmethod(partial(Solve, "unique", "auto")), "solution", "printed"
    book_options = (
        Option("--solutions", "print them at the back of a book", action="store_true"),
        *BOOK_OPTIONS,
    )
    default_format = "html"

    def __init__(self, options: Namespace) -> None:
        super().__init__(options)
        if options.format == "html" or FORMATS[options.format].is_for_puzzles:
            options.spec = options.spec._replace(keeps_credits=True)
        if not takes_solutions(options.format):
            self.column = "shown"
            if options.solutions:
                raise ValueError(f"the format {options.format} has no room for --solutions")

    def book(self) -> BookSpec:
        return book_of(self.options, self.options.solutions)

    def start(
        self, chunk: Puzzles, dispatcher: Dispatcher, printer: Printer
    ) -> Iterator[Callable[[], None]]:
        if takes_solutions(self.options.format):
            yield from super().start(chunk, dispatcher, printer)
        else:
            yield partial(self._show, chunk, printer)

    def _show(self, puzzles: Puzzles, printer: Printer) -> None:
        """Write puzzles as they are, even with a clash; but refuse to drop any part of one."""
        format = self.options.format
        for index in range(puzzles.size if puzzles.rules or puzzles.has_marks else 0):
            rules, lost = puzzles.rules_of(index), ""
            if rules and not FORMATS[format].holds_rules:
                lost = "its rules"
            if rules and rules.unread_rules and not self._is_accepted(puzzles, index):
                lost = "the rules that its file probably has only in drawings or text"
            if format != "svg" and not puzzles.problem(index) and puzzles.board(index)[1]:
                lost = "its pencil marks"
            if lost:
                problem = f"the format {format} cannot hold {lost}"
                raise InvalidPuzzle(f"{puzzles.place(index)}: {problem}")
        self.deliver(puzzles, as_results(puzzles, is_puzzle=True), printer)

    def _is_accepted(self, puzzles: Puzzles, index: int) -> bool:
        """Say whether the rules that can be read give the solution that their file expects."""
        solved = self.task().run(puzzles.part(index, index + 1), 1, self.options.timeout)
        return bool(solved.present[0])
