"""What the functions for a batch do: read it, run a job, and put the results in its container."""

from __future__ import annotations

import sys
import warnings
from collections.abc import Callable
from functools import partial
from math import inf
from operator import length_hint
from time import monotonic
from typing import Any

from cydoku._containers.containers import open_container
from cydoku._containers.sequences import Container
from cydoku._containers.tensors import is_on_a_card
from cydoku._core.batches import Batch, Executor
from cydoku._core.errors import USE_READ, TimedOut
from cydoku._core.puzzles import Puzzles
from cydoku._core.results import Results
from cydoku._core.status import Status
from cydoku._parse.board_spec import BoardSpec, spec_like
from cydoku._run.cores import on_threads
from cydoku._run.job import Job, Task
from cydoku._solve.calls import NO_ANSWERS, failure, impose_rules


class Runner:
    """Runs a job on one or more sets of puzzles, with one progress bar for them all."""

    def __init__(
        self, task: Task, threads: int | None, executor: Executor | None, progress: bool, total: int
    ) -> None:
        """Give the `total` number of puzzles, or 0 if that is not known."""
        self._task, self._threads, self._executor = task, threads, executor
        self._bar: Any = None
        if progress:
            from tqdm.auto import tqdm

            self._bar = tqdm(total=total, unit=" puzzles")

    def __enter__(self) -> Runner:
        return self

    def __exit__(self, *error: object) -> None:
        if self._bar is not None:
            self._bar.close()

    def advance(self, count: int) -> None:
        """Show that so many more puzzles are done."""
        if self._bar is not None:
            self._bar.update(count)

    def run(self, puzzles: Puzzles, timeout: float | None) -> Results:
        """Run the job. The puzzles get any rules that it makes."""
        if self._executor is None and self._bar is None:
            results = self._task().run(puzzles, self._threads, timeout)
        else:
            from cydoku._run.dispatch import run_in_pieces

            results = run_in_pieces(
                self._task, puzzles, self._threads, timeout, self._executor, self.advance
            )
        results.give_rules_to(puzzles)
        return results

    def run_with_rules(self, spec: BoardSpec, puzzles: Puzzles, deadline: float) -> Results:
        """Give the puzzles the call's rules, and run the job until the deadline."""
        if spec.rules and puzzles.size:
            try:
                impose_rules(puzzles, spec._replace(deadline=deadline))
            except TimedOut:
                return self.run(puzzles, 0)
        return self.run(puzzles, None if deadline == inf else max(deadline - monotonic(), 0))


def search_task(job: Callable[[str], Job], engine: str) -> Task:
    """Return the task for `Solve` or `Count`, which lacks only its engine. That may be "gpu"."""
    if engine != "gpu":
        return partial(job, engine)
    from cydoku._gpu.choice import job_on_gpu

    return partial(job_on_gpu, partial(job, "auto"))


def search_many(
    job: Callable[[str], Job],
    engine: str,
    batch: Any,
    spec: BoardSpec,
    timeout: float | None,
    threads: int | None,
    executor: Executor | None,
    progress: bool,
) -> Batch:
    """Run `Solve` or `Count` on a batch. A tensor that is on a GPU may be answered there."""
    if executor is None and (engine == "gpu" or (engine == "auto" and is_on_a_card(batch))):
        from cydoku._gpu.choice import tensor_for_gpu

        if (grids := tensor_for_gpu(batch, spec, is_asked=engine == "gpu")) is not None:
            from cydoku._gpu.on_card import answer_on_card

            return answer_on_card(partial(job, "auto"), batch, grids, timeout, threads, progress)
    return call_many(search_task(job, engine), batch, spec, timeout, threads, executor, progress)


def call_many(
    task: Task,
    batch: Any,
    spec: BoardSpec,
    timeout: float | None,
    threads: int | None,
    executor: Executor | None,
    progress: bool,
    answers: Any = NO_ANSWERS,
    by_place: bool = False,
) -> Batch:
    """Read a batch and run a job on it. Reading counts towards the timeout, and stops at it.

    by_place: a puzzle's result depends on its place in the batch.
    """
    pause = inf
    if timeout is not None:
        from cydoku._solve.in_parts import end_of_turn

        task().run(Puzzles(), threads, timeout)  # Bad options fail here, however little is read.
        spec = spec._replace(deadline=monotonic() + timeout)
        pause = end_of_turn(spec.deadline)
    for_each = partial(on_threads, threads)
    container, replies = open_container(batch, pause, spec, for_each), None
    puzzles = container.puzzles
    if answers is not NO_ANSWERS:
        replies = open_container(answers, pause, spec_like(puzzles, spec, is_answer=True), for_each)
    is_read = timeout is None or (container.is_read() and (not replies or replies.is_read()))

    # A puzzle of another size than the rest has been read as a damaged one.
    if not is_read or (spec.takes_any_size and puzzles.damaged()):
        from cydoku._solve.in_parts import Parts

        values = container.values()
        with Runner(task, threads, executor, progress, length_hint(values)) as runner:
            parts = Parts(runner.run_with_rules, spec, by_place)
            parts.answer(values, replies.values() if replies else None)
        _warn_of_bad_loading(task, batch, parts.first_puzzles, parts.results, None)
        if parts.grids is None:
            return container.wrap(parts.results)
        return Batch(container.holding(parts.grids), container.status(parts.results))

    if replies:
        puzzles.answers = replies.puzzles
        if puzzles.size != replies.puzzles.size:
            raise ValueError(f"got {puzzles.size} puzzles but {replies.puzzles.size} answers")
    with Runner(task, threads, executor, progress, puzzles.size) as runner:
        results = runner.run_with_rules(spec, puzzles, spec.deadline)
    _warn_of_bad_loading(task, batch, puzzles, results, replies)
    return container.wrap(results)


def _warn_of_bad_loading(
    task: Task, batch: Any, first: Puzzles, results: Results, replies: Container | None
) -> None:
    """Warn if all puzzles or all answers are malformed, as data that is loaded wrongly is."""
    if hasattr(batch, "readline") and Status.INVALID in results.status:
        _warn_the_caller(f"each line is taken for a puzzle, and some are none; {USE_READ}")
        return
    if len(results) and results.count(Status.INVALID) == len(results):
        what, example = "puzzle of the batch is invalid", first
    elif replies and Status.SOLVED in results.status and replies.puzzles.are_malformed():
        what, example = "answer is malformed, and so counts as wrong", replies.puzzles
    else:
        return
    cause = failure(Status.INVALID, example.part(0, 1), task())
    _warn_the_caller(f"every {what}; the first: {cause}")


def _warn_the_caller(message: str) -> None:
    """Warn at the line that called cydoku, however many of our functions lie between."""
    frame, level = sys._getframe(), 1
    while frame.f_back and frame.f_globals.get("__name__", "").startswith("cydoku."):
        frame, level = frame.f_back, level + 1
    warnings.warn(message, stacklevel=level)
