"""`generate`: new puzzles with one solution."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Iterator
from functools import partial
from operator import index as as_integer

from cydoku._core.geometry import Geometry
from cydoku._core.puzzles import DAMAGED, Puzzles, view
from cydoku._core.results import Results
from cydoku._core.status import Batch, Status
from cydoku._core.types import Box, Executor, Level, Symmetry, Technique
from cydoku._grids.form import form_of
from cydoku._ops._calls import failure, run_task
from cydoku._ops._command import SEED, BaseCommand, Option, Printer, seed_for, whole_number
from cydoku._ops._wishes import SYMMETRIES, WISHABLE, Wishes, clue_range, rating_range
from cydoku._ops.jobs import Generate, Solve
from cydoku._ops.rate import LEVELS
from cydoku._values.convert import list_statuses, write_values
from cydoku._write.formats import TABLES


def generate(
    *,
    seed: int | None = None,
    symmetry: Symmetry = "none",
    clues: int | tuple[int, int] | None = None,
    level: Level | None = None,
    difficulty: float | tuple[float, float] | None = None,
    technique: Technique | str | None = None,
    size: int | None = None,
    box: Box | None = None,
    timeout: float | None = None,
) -> str:
    """Make a puzzle that has exactly one solution.

    Args:
        seed: Gives the same puzzle everywhere, the first of `generate_many`; None, a new one.
        symmetry: "none", "half-turn", "quarter-turn", "mirror" (left to right) or "diagonal".
        clues: Exactly this many, or (fewest, most); by default, none can go, or with a
            symmetry no group of them.
        level: What `rate` is to say.
        difficulty: What `difficulty` is to say, or (lowest, highest).
        technique: The hardest that `explain` is to use; with `difficulty`, one that it uses.
        size: The board's side, from 4 to 16; by default 9.
        box: A box's (rows, columns), if they are not the usual ones for the size.
        timeout: In seconds.

    Returns:
        A string with "." for a blank.

    Raises:
        Unattainable: No such puzzle exists, or none turned up with a bounded effort.
        TimedOut: Time ran out.
        ValueError: An option is out of range, or none of its choices.

    Example:
        >>> cydoku.generate(seed=1, size=4)
        '..3.....1..22...'
        >>> puzzle = cydoku.generate(seed=1, symmetry="half-turn", difficulty=(2.6, 3.4))
        >>> cydoku.difficulty(puzzle)
        2.6
    """
    (puzzle,), (status,) = generate_many(
        1,
        seed=seed,
        symmetry=symmetry,
        clues=clues,
        level=level,
        difficulty=difficulty,
        technique=technique,
        size=size,
        box=box,
        timeout=timeout,
        threads=1,
    )
    if puzzle is None:
        raise failure(status, Puzzles())
    return puzzle


def generate_many(
    n: int,
    *,
    seed: int | None = None,
    symmetry: Symmetry = "none",
    clues: int | tuple[int, int] | None = None,
    level: Level | None = None,
    difficulty: float | tuple[float, float] | None = None,
    technique: Technique | str | None = None,
    size: int | None = None,
    box: Box | None = None,
    timeout: float | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
) -> Batch[list[str | None], list[Status]]:
    """Make many puzzles, as `generate` does, side by side and on all cores.

    Args:
        n: How many.
        seed: Gives the same puzzles everywhere, to which a larger `n` only adds; None, new ones.
        symmetry: "none", "half-turn", "quarter-turn", "mirror" (left to right) or "diagonal".
        clues: Exactly this many, or (fewest, most); by default, none can go, or with a
            symmetry no group of them.
        level: What `rate` is to say.
        difficulty: What `difficulty` is to say, or (lowest, highest).
        technique: The hardest that `explain` is to use; with `difficulty`, one that it uses.
        size: The board's side, from 4 to 16; by default 9.
        box: A box's (rows, columns), if they are not the usual ones for the size.
        timeout: Seconds for the whole batch; what is left over gets `Status.TIMED_OUT`.
        threads: The most to use; by default one for each core.
        executor: Does the work instead, perhaps on other machines.

    Returns:
        `Batch(values, status)`, both lists. The values are strings with "." for a blank, or None
        where time ran out.

    Raises:
        Unattainable: No such puzzle exists, or none turned up with a bounded effort.
        ValueError: An option is out of range, or none of its choices.

    Example:
        >>> puzzles, _ = cydoku.generate_many(3, seed=1, clues=30)
        >>> [81 - puzzle.count(".") for puzzle in puzzles]
        [30, 30, 30]
    """
    if as_integer(n) < 0:
        raise ValueError(f"n must be at least 0, not {n}")
    geometry = form_of(box, None, size).geometry()
    wishes = Wishes(symmetry, clues, level, difficulty, technique, geometry.side)
    empty = view(bytes(geometry.area * as_integer(n)), geometry=geometry)
    task = partial(Generate, seed_for(seed), wishes)
    results = run_task(task, empty, timeout, threads, executor)
    return Batch(write_values([""] * empty.size, empty, results), list_statuses(results))


class Command(BaseCommand):
    summary = "make puzzles with exactly one solution"
    examples = (
        "1000 --seed 7 --symmetry half-turn",
        "100000 --level hard -o hard.csv    # with solutions",
        "12 --difficulty 2.6-3.4 -o sheet.html    # to print",
    )
    job, column, done = Generate, "solution", "generated"
    job_options = (
        Option("--symmetry", "of the clues' places", choices=SYMMETRIES),
        Option("--clues", "such as 30 or 28-32 (default: minimal)", type=clue_range, metavar="N"),
        Option("--level", "as `cydoku rate` would say", choices=LEVELS, default=None),
        Option(
            "--difficulty",
            "as `cydoku difficulty` would say, such as 4.5-5.4",
            type=rating_range,
            metavar="RANGE",
        ),
        Option(
            "--technique",
            "the hardest that `cydoku explain` is to use; with --difficulty, one that it uses:"
            f" {', '.join(WISHABLE)}",
            choices=WISHABLE,
            default=None,
            metavar="NAME",
        ),
        SEED,
    )
    own_options = (
        Option("n", "how many (default: 1)", nargs="?", type=whole_number, default=1, metavar="N"),
    )
    reads_puzzles = False

    def __init__(self, options: Namespace) -> None:
        super().__init__(options)
        self.geometry = options.form.geometry()
        seed, side = self.settings.pop("seed"), self.geometry.side
        self.task = partial(Generate, seed, Wishes(**self.settings, side=side))
        if options.format not in (*TABLES, "html"):
            self.column = "puzzle"

    def make_puzzles(self, chunk_size: int) -> tuple[int, Iterator[Puzzles]]:
        total, area = self.options.n, self.geometry.area
        return total, (
            _generated(self.geometry, bytes(area * min(chunk_size, total - first)), first)
            for first in range(0, total, chunk_size)
        )

    def deliver(self, puzzles: Puzzles, results: Results, printer: Printer) -> None:
        """A table or a sheet has the puzzles with their solutions, as if `solve` had read them."""
        if self.column == "solution":
            for index, has_value in enumerate(results.present):
                if not has_value:
                    results.values[self.geometry.area * index] = DAMAGED
            puzzles = _generated(self.geometry, results.values, puzzles.first)
            solutions = Solve("any", "auto").run(puzzles, 1).values
            results = Results(results.kind, solutions, results.status, results.valued)
        super().deliver(puzzles, results, printer)


def _generated(geometry: Geometry, cells: bytes | bytearray, first: int) -> Puzzles:
    puzzles = view(cells, first=first, geometry=geometry)
    puzzles.name = "<generated>"
    puzzles.renumber(first + 1)
    return puzzles
