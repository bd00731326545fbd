"""One run of the generator, for `generate_many` and for the command alike."""

from __future__ import annotations

from collections.abc import Container
from functools import partial
from typing import Any

from cydoku._core.geometry import USUAL
from cydoku._core.puzzles import Puzzles, view
from cydoku._core.results import Results
from cydoku._generate.jobs import (
    Generate,
    GenerateFew,
    GenerateGraded,
    GeneratePattern,
    GenerateVariant,
)
from cydoku._generate.puzzle_request import PuzzleRequest
from cydoku._parse.board_spec import BoardSpec
from cydoku._run.job import Task


def sides_for(variant: str | None) -> Container[int]:
    """Return the sides at which puzzles can be made. A jigsaw needs no boxes."""
    return {*USUAL, 5, 7} if variant == "jigsaw" else USUAL


class Generation:
    """Gives the job, the empty boards that it is to fill, and what becomes of its results."""

    def __init__(self, spec: BoardSpec, pattern: Any, solution: Any, **options: Any) -> None:
        if pattern is not None or solution is not None:
            from cydoku._generate.givens import read_givens

            options["pattern"], options["solution"], spec = read_givens(pattern, solution, spec)
        request = PuzzleRequest(**options, side=spec.geometry().side, has_rules=bool(spec.rules))
        self._spec, self._request, self._rules = spec, request, None
        if request.has_rules:
            from cydoku._generate.variant_records import base_rules

            self._rules = base_rules(spec.geometry(), spec.rules, request.variant)

    def task(self, seed: int) -> Task:
        """Return the job that suits the request."""
        request, job = self._request, Generate
        if request.variant:
            job = GenerateVariant
        elif request.pattern:
            job = GeneratePattern
        elif request.has_few_clues:
            job = GenerateFew
        elif request.level and request.side != 9:
            job = GenerateGraded
        return partial(job, seed, request)

    def empty_grids(self, count: int, first: int) -> Puzzles:
        """Return a board for each of so many puzzles, from a place in the run on."""
        geometry, rules = self._spec.geometry(), [self._rules] * count if self._rules else None
        return view(bytes(geometry.area * count), first=first, geometry=geometry, rules=rules)

    def finish(self, empty: Puzzles, results: Results) -> tuple[Puzzles, Results]:
        """Return the boards with any rules that were made for them, and their clues as results."""
        if not self._request.variant:
            return empty, results
        from cydoku._generate.variant_records import finish_variants

        return finish_variants(empty, results, self._spec.rules, self._request.variant)
