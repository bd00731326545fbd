"""The variant engine's primitives. _core/program.pxd has the layout of their words."""

from __future__ import annotations

from array import array
from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache
from typing import Any

from cydoku._core.errors import InvalidPuzzle
from cydoku._core.geometry import Geometry

END, REGION, DISTINCT, ALLOWED, PAIRS, SUM, SETS, CHOICE, AUTOMATON, EXPECTED = range(10)
MOST_WORDS = 1 << 21

Cells = Sequence[int]
Pairs = Iterable[tuple[int, int]]
Relation = Callable[..., bool]  # of two digits, and perhaps a number
Table = Callable[..., Iterable[int]]  # the words of an entry, given the side and some numbers


class Program:
    """Tables are cached by their function and numbers, so each rule passes the same function."""

    def __init__(self, geometry: Geometry) -> None:
        self.geometry, self.side = geometry, geometry.side
        self.regions = boxes_of(geometry)
        self.marked: dict[str, set[frozenset[int]]] = {}  # the pairs that have a mark, by family
        self._words = array("i")

    def add(self, kind: int, cells: Cells, words: Sequence[int] = ()) -> None:
        self._words.fromlist([kind, len(cells), len(words), *cells, *words])

    def add_table(self, kind: int, cells: Cells, table: Table, *numbers: Any) -> None:
        words = _words_of(table, self.side, numbers)
        if not words:
            return self.forbid(cells)
        if len(self._words) > MOST_WORDS:
            raise InvalidPuzzle("with the rules before it, it is more than the engine can hold")
        self._words.fromlist([kind, len(cells), len(words), *cells])
        return self._words.extend(words)

    def allow(self, cells: Cells, digits: Iterable[int]) -> None:
        self.add(ALLOWED, cells, [mask_of(digits)])

    def forbid(self, cells: Cells) -> None:
        """For a rule that no digits can meet."""
        self.allow(cells, ())

    def distinct(self, cells: Cells) -> None:
        is_possible = len({*cells}) == len(cells) <= self.side
        return self.add(DISTINCT, cells) if is_possible else self.forbid(cells)

    def relate(self, pairs: Pairs, relation: Relation, *numbers: Any) -> None:
        if cells := [cell for pair in pairs for cell in pair]:
            self.add_table(PAIRS, cells, _partners, relation, *numbers)

    def add_up(self, cells: Cells, total: int, weights: Cells = ()) -> None:
        """A cell that is there twice counts twice."""
        if not weights and len({*cells}) == len(cells):
            return self.add(SUM, cells, [total] + [1] * len(cells))
        merged = dict.fromkeys(cells, 0)
        for cell, weight in zip(cells, weights or [1] * len(cells), strict=True):
            merged[cell] += weight
        terms = {cell: weight for cell, weight in merged.items() if weight}
        return self.add(SUM, [*terms], [total, *terms.values()])

    def balance(self, left: Cells, right: Cells) -> None:
        self.add_up([*left, *right], 0, [1] * len(left) + [-1] * len(right))

    def finish(self) -> bytes:
        return _start_of(self.side, self.regions) + self._words.tobytes() + bytes(4)


@cache
def boxes_of(geometry: Geometry) -> tuple[Cells, ...]:
    return regions_of([geometry.units_of(cell)[2][1] for cell in range(geometry.area)])


def regions_of(labels: Iterable[object]) -> tuple[Cells, ...]:
    """The cells of each label but ".", in reading order."""
    regions: dict[object, list[int]] = {}
    for cell, label in enumerate(labels):
        regions.setdefault(label, []).append(cell)
    return tuple([tuple(cells) for label, cells in regions.items() if label != "."])


@lru_cache(16)
def _start_of(side: int, regions: tuple[Cells, ...]) -> bytes:
    words = [word for cells in regions for word in (REGION, side, 0, *cells)]
    return array("i", [side, *words]).tobytes()


def mask_of(digits: Iterable[int]) -> int:
    return sum({1 << digit - 1 for digit in digits})


@lru_cache(1024)
def _words_of(table: Table, side: int, numbers: tuple[Any, ...]) -> array[int]:
    return array("i", table(side, *numbers))


def _partners(side: int, relation: Relation, *numbers: int) -> list[int]:
    digits = range(1, side + 1)
    return [mask_of(two for two in digits if relation(one, two, *numbers)) for one in digits]


def automaton(
    side: int,
    length: int,
    start: Any,
    step: Callable[[Any, int, int], Any],
    accepts: Callable[[Any], bool],
) -> list[int]:
    """step: from a state, a place and its digit to the next state, or None.

    At most 64 states of any place may lie on a path that is accepted.
    """
    layers, states = [], {start}
    for place in range(length):
        layer: dict[tuple[Any, Any], int] = {}
        for state in sorted(states):
            for digit in range(1, side + 1):
                if (following := step(state, place, digit)) is not None:
                    layer[state, following] = layer.get((state, following), 0) | 1 << digit - 1
        layers.append(layer)
        states = {following for _, following in layer}
    numbers, edges = {state: 0 for state in states if accepts(state)}, list[list[int]]()
    for layer in reversed(layers):
        later, numbers = numbers, {}
        edges.append([
            numbers.setdefault(state, len(numbers)) | later[following] << 8 | digits << 16
            for (state, following), digits in layer.items()
            if following in later
        ])  # fmt: skip
    starts, words = [0], []
    for kept in reversed(edges):
        words += [edge - (edge >> 31 << 32) for edge in kept]  # as signed words
        starts.append(len(words))
    return starts + words if numbers else []
