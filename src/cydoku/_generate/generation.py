"""One run of the generator, for `generate_many` and for the command alike."""

from __future__ import annotations

from collections.abc import Container, Sequence
from functools import partial
from typing import Any

from cydoku._core.geometry import USUAL
from cydoku._core.puzzles import Puzzles, view
from cydoku._generate.jobs import (
    Generate,
    GenerateFew,
    GenerateGraded,
    GeneratePattern,
    GenerateVariant,
)
from cydoku._generate.puzzle_request import PuzzleRequest, kinds_of
from cydoku._parse.board_spec import BoardSpec
from cydoku._run.job import Task


def sides_for(variant: str | Sequence[str] | None) -> Container[int]:
    """Return the sides at which puzzles can be made. A jigsaw needs no boxes."""
    return {*USUAL, 5, 7} if "jigsaw" in kinds_of(variant) else USUAL


class Generation:
    """Gives the job, and the empty boards that it is to fill."""

    def __init__(self, spec: BoardSpec, pattern: Any, solution: Any, **options: Any) -> None:
        if pattern is not None or solution is not None:
            from cydoku._generate.givens import read_givens

            options["pattern"], options["solution"], spec = read_givens(pattern, solution, spec)
        request = PuzzleRequest(**options, side=spec.geometry().side, has_rules=bool(spec.rules))
        self._spec, self._request, self._design = spec, request, None
        if request.has_rules:
            from cydoku._generate.sketches import design_for

            self._design = design_for(
                spec.geometry(), spec.rules, request.kinds, request.level_name
            )

    def task(self, seed: int) -> Task:
        """Return the job that suits the request."""
        request, job = self._request, Generate
        if request.pattern:
            job = GeneratePattern
        elif request.kinds or (request.has_rules and request.level):
            return partial(GenerateVariant, seed, request, self._design)
        elif request.has_few_clues:
            job = GenerateFew
        elif request.level and request.side != 9:
            job = GenerateGraded
        return partial(job, seed, request)

    def empty_grids(self, count: int, first: int) -> Puzzles:
        """Return a board for each of so many puzzles, from a place in the run on."""
        geometry = self._spec.geometry()
        rules = [self._design.base] * count if self._design else None
        return view(bytes(geometry.area * count), first=first, geometry=geometry, rules=rules)
