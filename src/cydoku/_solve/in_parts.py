"""Reads and answers a batch a part at a time, if it cannot be read at once.

That is so for a mix of sizes, since a job takes boards of one size. It is also so where reading
could use up a timeout, as with an endless generator or a million killers: the puzzles that are
read in time are to keep their answers.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from math import inf
from operator import length_hint
from time import monotonic
from typing import Any

from cydoku._containers.convert import (
    count_read,
    read_each_size,
    read_values,
    spec_of_batch,
    write_values,
)
from cydoku._containers.sequences import take_until
from cydoku._core.kinds import Grid
from cydoku._core.puzzles import Puzzles
from cydoku._core.results import Results
from cydoku._core.status import Status
from cydoku._parse.board_spec import BoardSpec, spec_like

# What was read just before the deadline gets so long to be answered. An iterator gets as long to
# show that it is at its end.
GRACE_SECONDS = 0.05
_FIRST_PART = 128  # It has the values that settle the batch's size.

Run = Callable[[BoardSpec, Puzzles, float], Results]  # with the form's rules, and until a deadline


def end_of_turn(deadline: float) -> float:
    """Return the time by which reading is to pause, so that what has been read can be answered."""
    now = monotonic()
    left = deadline - now
    return now + max(min(GRACE_SECONDS, left / 2), left / 10)


class Parts:
    """The results of one batch, gathered part by part.

    Grids differ in size, so they are kept as Python values in `grids`, and `results` then has only
    their statuses.
    """

    def __init__(self, run: Run, spec: BoardSpec, by_place: bool) -> None:
        """Set `by_place` if a puzzle's result depends on its place in the batch."""
        self._run, self._spec, self._by_place = run, spec, by_place
        self.results = run(spec, Puzzles(), inf)
        self.grids: list[Any] | None = None
        if isinstance(self.results.kind, Grid):
            self.results, self.grids = _statuses_of(self.results), []
        self.first_puzzles = Puzzles()

    def answer(self, batch: Iterable[Any], answers: Iterable[Any] | None) -> None:
        """Read and answer parts of growing size, until the batch or the time is at its end."""
        values, given = iter(batch), None if answers is None else iter(answers)
        deadline = self._spec.deadline
        most, is_exhausted = _FIRST_PART if deadline < inf else inf, False
        while not is_exhausted and monotonic() < deadline:
            pause = end_of_turn(deadline)
            items, is_exhausted = take_until(values, pause, most)
            replies = None if given is None else self._answers_for(items, given, is_exhausted)
            if self._answer_part(items, replies) < pause:
                most *= 2
        if not is_exhausted:
            # An iterator keeps what is not taken. The status of the last value shows that.
            is_listed = isinstance(batch, Sequence)
            left = length_hint(values) if is_listed else len(take_until(values, _after_grace())[0])
            self._time_out(left)

    def _answers_for(self, items: list[Any], given: Iterator[Any], are_last: bool) -> list[Any]:
        """Return as many answers as there are items, or fewer if time runs out."""
        replies, are_over = (
            take_until(given, self._spec.deadline, len(items)) if items else ([], False)
        )
        done = len(self.results)
        if are_over:
            raise ValueError(f"got more puzzles than the {done + len(replies)} answers")
        if are_last and len(replies) == len(items) and [*islice(given, 1)]:
            raise ValueError(f"got {done + len(items)} puzzles but more answers")
        return replies

    def _answer_part(self, items: list[Any], replies: list[Any] | None) -> float:
        """Add a result for each item, and return the time at which they had been read."""
        start, deadline = len(self.results), self._spec.deadline
        groups = self._read(items if replies is None else items[: len(replies)])
        if replies is not None:
            groups = [self._with_answers(*group, replies) for group in groups]
        read_at, order, part = monotonic(), list[int](), self.results.part(0, 0)
        grids: list[Any] = [None] * len(items)
        for indexes, puzzles in groups:
            puzzles.first = start + (indexes[0] if indexes else 0)
            if not self.first_puzzles.size:
                self.first_puzzles = puzzles
            results = self._run(self._spec, puzzles, max(deadline, read_at + GRACE_SECONDS))
            if self.grids is not None:
                written = write_values([items[index] for index in indexes], puzzles, results)
                for index, grid in zip(indexes, written, strict=True):
                    grids[index] = grid
                results = _statuses_of(results)
            part.extend(results)
            order += indexes
        places = sorted(range(len(order)), key=order.__getitem__)
        # Only the results before the first gap have their places.
        count = next((at for at, place in enumerate(places) if order[place] != at), len(places))
        self.results.extend(part.take(places[:count]) if len(groups) > 1 else part)
        if self.grids is not None:
            self.grids += grids[:count]
        self._time_out(len(items) - count)
        return read_at

    def _read(self, items: list[Any]) -> list[tuple[list[int], Puzzles]]:
        """Return the puzzles that are read in time, by size, each group with its indexes."""
        deadline = self._spec.deadline
        if self._spec.takes_any_size:
            return read_each_size(items, self._spec, self._by_place)
        spec = spec_of_batch(items, self._spec, deadline)
        puzzles = read_values(items, deadline, spec)
        if not puzzles.are_malformed():
            self._spec = spec
        return [([*range(count := count_read(puzzles))], puzzles.part(0, count))]

    def _with_answers(
        self, indexes: list[int], puzzles: Puzzles, replies: list[Any]
    ) -> tuple[list[int], Puzzles]:
        """Give a group its answers, and cut it off at the first that is left unread."""
        spec = spec_like(puzzles, self._spec, is_answer=True)
        answers = read_values([replies[index] for index in indexes], self._spec.deadline, spec)
        puzzles = puzzles.part(0, count := count_read(answers))
        puzzles.answers = answers.part(0, count)
        return indexes[:count], puzzles

    def _time_out(self, count: int) -> None:
        """Add results for so many puzzles that were not read in time."""
        kind, status = self.results.kind, bytearray([Status.TIMED_OUT]) * count
        values = bytearray(kind.absent or kind.width) * count
        objects: Any = None if self.results.objects is None else [None] * count
        self.results.extend(Results(kind, values, status, self.results.value_statuses, 0, objects))
        if self.grids is not None:
            self.grids += [None] * count


def _after_grace() -> float:
    return monotonic() + GRACE_SECONDS


def _statuses_of(results: Results) -> Results:
    return Results(Grid(None, 0), bytearray(), results.status, results.value_statuses)
