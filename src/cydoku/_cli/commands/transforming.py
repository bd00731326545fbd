"""The commands `canonical`, `dedupe` and `shuffle`."""

from __future__ import annotations

from argparse import Namespace

from cydoku._cli.commands.base import BaseCommand
from cydoku._cli.commands.option import SEED, Option
from cydoku._cli.printer import Printer
from cydoku._core.kinds import Grid
from cydoku._core.operations import OPERATIONS
from cydoku._core.puzzles import Puzzles
from cydoku._core.results import Results
from cydoku._symmetry.jobs import Canonical, Shuffle


class CanonicalCommand(BaseCommand):
    summary = "print the smallest equivalent form of each grid (minlex)"
    examples = ("puzzles.txt",)
    job, column, done = Canonical, "canonical", "canonical"


class ShuffleCommand(BaseCommand):
    summary = "print a random equivalent of each grid"
    examples = (
        "--seed 1 sudoku.csv",
        "--keep sudoku.csv    # the whole table, with all grids of a row alike",
    )
    job, column, done = Shuffle, "shuffled", "shuffled"
    job_options = (SEED,)
    passes_puzzles_on = True

    def deliver(self, puzzles: Puzzles, results: Results, printer: Printer) -> None:
        if not self.options.keep:
            return super().deliver(puzzles, results, printer)
        from cydoku._files.keep.rewriting import rewritten_rows

        def shuffle_alike(grids: Puzzles) -> Results:
            grids.first = puzzles.first
            return Shuffle(self.options.seed, takes_clashes=True).run(grids, 1)

        puzzles.rows = rewritten_rows(puzzles, results.present, shuffle_alike)
        printer.write(puzzles, None)
        return printer.count_outcomes(puzzles, results, self.outcomes(results))


class _Dedupe(Canonical):
    """The job of `canonical`, under the name that messages are to give it."""

    def __init__(self) -> None:
        self.operation = OPERATIONS["dedupe"]


class DedupeCommand(BaseCommand):
    summary = "keep the first puzzle of each class of equivalent ones"
    examples = ("old.txt new.txt -o all.txt", "--keep test.csv --against train.csv")
    job, column = _Dedupe, "kept"
    passes_puzzles_on = True
    own_options = (
        Option(
            "--against",
            "also drop what is equivalent to a puzzle of this file; may be repeated",
            action="append",
            metavar="FILE",
        ),
    )

    def __init__(self, options: Namespace) -> None:
        super().__init__(options)
        self.seen: set[bytes] = set()

    def side_inputs(self) -> list[str]:
        return [*(self.options.against or ())]

    def first_step(self) -> BaseCommand | None:
        return _ReadAgainst(self) if self.options.against else None

    def deliver(self, puzzles: Puzzles, results: Results, printer: Printer) -> None:
        shown = _find_new(results, self.seen)
        kept = puzzles.take(shown)
        status = bytearray([results.status[index] for index in shown])
        outcome = Results(
            Grid(None, results.kind.width), bytearray(bytes(kept)), status, results.value_statuses
        )
        outcome.clear_absent()
        printer.write(kept, None if self.options.keep else outcome)
        outcomes = {"kept": outcome.present.count(1), "dropped": puzzles.size - kept.size}
        printer.count_outcomes(puzzles, results, outcomes)


class _ReadAgainst(BaseCommand):
    """Reads the files of `--against`, and prints none of them."""

    job = Canonical

    def __init__(self, dedupe: DedupeCommand) -> None:
        changes = {"files": dedupe.options.against, "keep": False, "input_format": "auto"}
        super().__init__(Namespace(**vars(dedupe.options) | changes))
        self._seen = dedupe.seen

    def deliver(self, puzzles: Puzzles, results: Results, printer: Printer) -> None:
        _find_new(results, self._seen)
        printer.count_outcomes(puzzles, results, {})


def _find_new(forms: Results, seen: set[bytes]) -> list[int]:
    """Add forms to those seen. Return the indexes of the new ones, and of puzzles without any."""
    values, width, new = bytes(forms.values), forms.kind.width, []
    for index, has_form in enumerate(forms.present):
        form = values[width * index : width * (index + 1)]
        if not has_form or form not in seen:
            new.append(index)
        if has_form:
            seen.add(form)
    return new
