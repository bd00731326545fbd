"""The commands `solve`, `count`, `check` and `score`, whose jobs are the core's."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Callable, Iterator
from functools import partial
from operator import eq
from typing import get_args

from cydoku._cli.commands.base import BaseCommand
from cydoku._cli.commands.option import DefaultNumber, Option, column, is_default, positive_number
from cydoku._cli.printer import Printer
from cydoku._core import kinds
from cydoku._core.kinds import Grid
from cydoku._core.puzzles import Puzzles
from cydoku._core.results import Results
from cydoku._core.status import Status
from cydoku._core.types import Engine
from cydoku._run.dispatch import Dispatcher
from cydoku._solve.batch_calls import search_task
from cydoku._solve.jobs import Check, Count, Enumeration, Score, Solve, repeated

_MOST_NOTES = 20
_SOLUTIONS_PER_WRITE = 4096
_SOLVABLE = 1 << Status.UNIQUE | 1 << Status.MULTIPLE


def limit(text: str) -> int | None:
    return None if text == "none" else positive_number(text)


_DEFAULT_LIMIT = DefaultNumber(1_000_000)
_LIMIT = Option(
    "--limit",
    f"the most solutions for one puzzle, or none (default: {_DEFAULT_LIMIT})",
    type=limit,
    default=_DEFAULT_LIMIT,
    metavar="N",
)
_ENGINE = Option(
    "--engine", "the fastest on the CPU, plain backtracking, or the GPU", choices=get_args(Engine)
)
_ANSWER_OPTIONS = (
    Option("--answers", "a file with an answer for each puzzle, in order", metavar="FILE"),
    Option("--answer-column", "the answer's column", type=column, metavar="COLUMN"),
)


class SolveCommand(BaseCommand):
    summary = "solve puzzles; of several solutions, print the smallest"
    examples = (
        "puzzles.txt",
        "sudoku.csv -o solved.csv.gz",
        "--format pretty \\\n    "
        "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
        "--all --limit 10 open.txt",
    )
    job, column = Solve, "solution"
    job_options = (
        Option(
            "--mode",
            "of several solutions: print the smallest, fail, or print any",
            choices=("smallest", "unique", "any"),
        ),
        _ENGINE,
    )
    own_options = (
        Option("--all", "print every solution, smallest first", action="store_true"),
        _LIMIT,
    )

    def __init__(self, options: Namespace) -> None:
        super().__init__(options)
        self.task = search_task(partial(Solve, options.mode), options.engine)
        self._noted = 0  # the puzzles that were said to have several solutions
        if not options.all and not is_default(options.limit):
            raise ValueError("--limit goes with --all")
        has_defaults = (options.mode, options.engine) == ("smallest", "auto")
        if options.all and (options.scheduler or not has_defaults):
            raise ValueError("--all cannot be combined with --mode, --engine or --scheduler")

    def start(
        self, chunk: Puzzles, dispatcher: Dispatcher, printer: Printer
    ) -> Iterator[Callable[[], None]]:
        if not self.options.all:
            yield from super().start(chunk, dispatcher, printer)
            return
        for index in range(chunk.size):
            yield from self._list_solutions(chunk.take([index]), dispatcher, printer)

    def _list_solutions(
        self, puzzle: Puzzles, dispatcher: Dispatcher, printer: Printer
    ) -> Iterator[Callable[[], None]]:
        """Enumerate one puzzle's solutions, and yield the writes to be made."""
        limit, area = self.options.limit, puzzle.geometry.area
        status = Solve("unique", "auto").run(puzzle, 1, dispatcher.time_left()).status
        outcome = Results(Grid(None, area), bytearray(area), status, _SOLVABLE)
        rest = Enumeration(puzzle) if outcome.present[0] else None
        listed = 0
        while rest is not None and listed != limit:
            most = min(_SOLUTIONS_PER_WRITE, limit - listed) if limit else _SOLUTIONS_PER_WRITE
            found, timed_out = rest.take(most, dispatcher.time_left(), status[0])
            yield partial(printer.write, repeated(puzzle, len(found), listed == 0), found)
            listed += len(found)
            if timed_out:
                status[0] = Status.TIMED_OUT
            if len(found) < most:
                rest = None
        if rest is not None and rest.take(1, dispatcher.time_left())[0]:
            note = f"{puzzle.place(0)}: has more solutions than --limit {limit}"
            yield partial(printer.say, note)
        if not outcome.present[0]:
            yield partial(printer.write, repeated(puzzle, 1, listed == 0), outcome)
        yield partial(printer.count_outcomes, puzzle, outcome, self.outcomes(outcome))

    def deliver(self, puzzles: Puzzles, results: Results, printer: Printer) -> None:
        """On a terminal, note several solutions with the answer, since someone may be waiting."""
        if printer.is_terminal and self._picks_smallest():
            while self._noted < _MOST_NOTES and (end := results.status.find(Status.MULTIPLE) + 1):
                super().deliver(puzzles.part(0, end), results.part(0, end), printer)
                place = puzzles.place(end - 1)
                printer.say(f"{place}: the puzzle has several solutions; the smallest is given")
                self._noted += 1
                puzzles, results = puzzles.part(end, puzzles.size), results.part(end, len(results))
        if puzzles.size:
            super().deliver(puzzles, results, printer)

    def _picks_smallest(self) -> bool:
        return self.options.mode == "smallest" and not self.options.all

    def closing_note(self, counts: list[int]) -> str | None:
        several = counts[Status.MULTIPLE]
        if several > self._noted and self._picks_smallest():
            have = "puzzle has" if several == 1 else "puzzles have"
            return f"{several} {have} several solutions; the smallest is given"
        return None


class CountCommand(BaseCommand):
    summary = "count each puzzle's solutions"
    examples = ("puzzles.txt", "--limit 2 puzzles.txt    # 0, 1 or 2+")
    job, column, kind = Count, "count", kinds.Count(None)
    job_options = (_LIMIT, _ENGINE)

    def __init__(self, options: Namespace) -> None:
        super().__init__(options)
        self.task = search_task(partial(Count, options.limit), options.engine)


class CheckCommand(BaseCommand):
    summary = "print ok or wrong for records that hold a puzzle and an answer"
    examples = ("sudoku.csv", "puzzles.txt --answers predictions.jsonl --answer-column guess")
    job, column, kind = Check, "check", kinds.VERDICT
    own_options = _ANSWER_OPTIONS
    reads_answers = True

    def outcomes(self, results: Results) -> dict[str, int]:
        right = results.values.count(1)
        return {"ok": right, "wrong": results.present.count(1) - right}

    def deliver(self, puzzles: Puzzles, results: Results, printer: Printer) -> None:
        def explain(index: int) -> str:
            puzzle = puzzles.part(index, index + 1)
            answer = puzzle.answers or puzzle
            is_unread = answer.are_malformed() or bytes(answer) == bytes(puzzle)
            return f"the answer is {'missing or malformed' if is_unread else 'wrong'}"

        super().deliver(puzzles, results, printer)
        is_fine = results.values
        if 0 in (present := results.present):  # A puzzle that was not checked has been reported.
            is_fine = bytearray(map(eq, is_fine, present))
        printer.complain(puzzles, is_fine, explain)


class ScoreCommand(BaseCommand):
    summary = "print the share of each answer that is right, from 0.0 to 1.0"
    examples = ("puzzles.txt --answers predictions.jsonl --answer-column guess",)
    job, column, done, kind = Score, "score", "scored", kinds.Share()
    own_options = _ANSWER_OPTIONS
    reads_answers = True
