"""The commands `generate` and `minimize`."""

from __future__ import annotations

import os
from argparse import Namespace
from collections.abc import Container, Iterator

from cydoku._cli.commands.base import BaseCommand
from cydoku._cli.commands.option import BOOK_OPTIONS, SEED, Option, whole_number
from cydoku._cli.commands.rendering import book_of, takes_solutions
from cydoku._cli.printer import Printer
from cydoku._core.puzzles import DAMAGED, Puzzles, view
from cydoku._core.results import Results
from cydoku._core.types import DROPS, LEVELS
from cydoku._files.format_table import FORMATS
from cydoku._generate.generation import Generation, sides_for
from cydoku._generate.jobs import Generate, Minimize
from cydoku._generate.puzzle_request import REQUESTABLE, SYMMETRIES, VARIANTS
from cydoku._pictures.book_layout import BookSpec
from cydoku._solve.jobs import Solve


# argparse names these functions in its messages.
def clue_range(text: str) -> tuple[int, int] | str:
    low, dash, high = text.partition("-")
    return text if text == "minimal" else (int(low), int(high if dash else low))


def rating_range(text: str) -> tuple[float, float] | str:
    low, dash, high = text.partition("-")
    return text if text.lower() in LEVELS else (float(low), float(high if dash else low))


def _is_file(word: str | None) -> bool:
    """Say whether a word names a file. Windows would take the empty grid's dots for a folder."""
    return word is not None and bool(word.strip(".")) and os.path.isfile(word)


def _board_in(word: str | None) -> str | None:
    """Return the text of the file that a word names, or else the word itself."""
    if word is None or not _is_file(word):
        return word
    with open(word, encoding="utf-8-sig") as file:
        return file.read(1 << 20)


def _require_room_for_rules(format: str) -> None:
    if not FORMATS[format].holds_rules or format == "pretty":  # That one only names them.
        raise ValueError(f"the format {format} cannot hold a variant's rules")


class GenerateCommand(BaseCommand):
    summary = "make puzzles with exactly one solution"
    examples = (
        "1000 --seed 7 --symmetry half-turn",
        "100000 --level hard -o hard.csv    # with solutions",
        "10 --variant killer -o killers.jsonl",
        "12 --difficulty 2.6-3.4 -o sheet.html    # to print",
    )
    job, column, done = Generate, "solution", "generated"
    job_options = (
        Option("--symmetry", "of the clues' places", choices=SYMMETRIES),
        Option(
            "--clues",
            "such as 30, 28-32 or minimal (default: as the level has it, or minimal)",
            type=clue_range,
            metavar="N",
        ),
        Option(
            "--level",
            "as `cydoku rate` would say (default: any, or medium for a variant)",
            choices=LEVELS,
            default=None,
        ),
        Option(
            "--difficulty",
            "as `cydoku difficulty` would say, such as 4.5-5.4",
            type=rating_range,
            metavar="RANGE",
        ),
        Option(
            "--technique",
            "the hardest that `cydoku explain` is to use; with --difficulty, one that it uses:"
            f" {', '.join(REQUESTABLE)}",
            choices=REQUESTABLE,
            default=None,
            metavar="NAME",
        ),
        Option(
            "--variant",
            f"make rules of this kind too; may be repeated: {', '.join(VARIANTS)}",
            choices=VARIANTS,
            default=None,
            action="append",
            metavar="KIND",
        ),
        Option(
            "--pattern",
            "the cells for the clues: a board or a picture, or its file",
            metavar="MASK",
        ),
        Option("--solution", "the full grid, or its file", metavar="GRID"),
        SEED,
    )
    book_options = BOOK_OPTIONS
    own_options = (
        Option("n", "how many (default: 1)", nargs="?", type=whole_number, default=1, metavar="N"),
    )
    reads_puzzles = False

    def __init__(self, options: Namespace) -> None:
        super().__init__(options)
        seed = self.settings.pop("seed")
        self.settings.update(
            pattern=_board_in(options.pattern), solution=_board_in(options.solution)
        )
        self._generation = Generation(options.spec, **self.settings)
        self.task = self._generation.task(seed)
        if not takes_solutions(options.format):
            self.column = "puzzle"
        if options.variant:
            _require_room_for_rules(options.format)

    @classmethod
    def sides(cls, options: Namespace) -> Container[int]:
        return sides_for(options.variant)

    def book(self) -> BookSpec:
        return book_of(self.options, has_solutions=True)

    def side_inputs(self) -> list[str]:
        return [*filter(_is_file, [self.options.pattern, self.options.solution])]

    def make_puzzles(self, chunk_size: int) -> tuple[int, Iterator[Puzzles]]:
        total = self.options.n
        return total, (
            self._generation.empty_grids(min(chunk_size, total - first), first)
            for first in range(0, total, chunk_size)
        )

    def deliver(self, puzzles: Puzzles, results: Results, printer: Printer) -> None:
        """Give a table or a book the puzzles with their solutions, as if `solve` had read them."""
        if self.column == "solution":
            for index, has_value in enumerate(results.present):
                if not has_value:
                    results.values[puzzles.geometry.area * index] = DAMAGED
            puzzles = view(
                results.values, None, None, puzzles.first, puzzles.geometry, puzzles.rules
            )
            solved = Solve("any", "auto").run(puzzles, 1)
            results = Results(solved.kind, solved.values, results.status, results.value_statuses)
        puzzles.name = "<generated>"
        puzzles.renumber(puzzles.first + 1)
        super().deliver(puzzles, results, printer)


class MinimizeCommand(BaseCommand):
    summary = "drop clues or rules in turn while the solution stays unique"
    examples = ("puzzles.txt", "--drop rules sketch.json    # which marks can go?")
    job, column, done = Minimize, "minimal", "minimized"
    job_options = (Option("--drop", "what may go; with both, the clues go first", choices=DROPS),)

    def __init__(self, options: Namespace) -> None:
        super().__init__(options)
        if options.drop != "clues":
            _require_room_for_rules(options.format)
            if options.keep:
                raise ValueError("--keep would keep the rules that --drop is to drop")
