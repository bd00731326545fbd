"""`cydoku dedupe`: the first puzzle of each class of equivalent ones."""

from __future__ import annotations

from cydoku._core.kinds import GRID
from cydoku._core.results import Results
from cydoku._ops._command import BaseCommand
from cydoku._ops.canonical import Canonical

TYPE_CHECKING = False
if TYPE_CHECKING:
    from argparse import Namespace

    from cydoku._core.puzzles import Puzzles
    from cydoku._ops._command import Printer


class Command(BaseCommand):
    summary = "keep the first puzzle of each class of equivalent ones"
    examples = ("old.txt new.txt -o all.txt",)
    job, column = Canonical, "kept"

    def __init__(self, options: Namespace) -> None:
        super().__init__(options)
        self._seen: set[bytes] = set()

    def deliver(self, puzzles: Puzzles, results: Results, printer: Printer) -> None:
        forms, width, shown = bytes(results.values), results.kind.width, []
        for index, has_form in enumerate(results.present):
            form = forms[width * index : width * (index + 1)]
            if not has_form or form not in self._seen:
                shown.append(index)
            if has_form:
                self._seen.add(form)
        kept = puzzles.take(shown)
        status = bytearray([results.status[index] for index in shown])
        printer.write(kept, Results(GRID, bytearray(bytes(kept)), status, results.valued))
        printer.tally(puzzles, results)
