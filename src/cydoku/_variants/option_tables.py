"""The options and automata of the rules that are neither pairs nor sums."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import permutations, product
from typing import Any

from cydoku._core.errors import InvalidPuzzle

MOST_STATES = 64


def _span(low: int, high: int) -> int:
    """Return the set of the digits from the one to the other."""
    return (1 << high) - (1 << low - 1) if low <= high else 0


@lru_cache(1 << 14)
def _sets_with_sum(digits: int, total: int) -> tuple[int, ...]:
    if not digits or total <= 0:
        return (0,) if total == 0 else ()
    top = digits.bit_length()
    rest = digits ^ 1 << top - 1
    with_top = [others | 1 << top - 1 for others in _sets_with_sum(rest, total - top)]
    return *_sets_with_sum(rest, total), *with_top


def runs(side: int, length: int) -> list[int]:
    """Return each set of so many consecutive digits."""
    return [_span(low, low + length - 1) for low in range(1, side - length + 2)]


def sets_with_sum(side: int, total: int) -> tuple[int, ...]:
    """Return each set of different digits with this sum."""
    return _sets_with_sum(_span(1, side), total)


def between(side: int, inner_cells: int) -> Iterator[int]:
    """Yield an option for each pair of ends of a between line."""
    for first, last in product(range(1, side + 1), repeat=2):
        inner = _span(min(first, last) + 1, max(first, last) - 1)
        if inner or not inner_cells:
            yield from [0, 1 << first - 1, *[inner] * inner_cells, 1 << last - 1]


def locked_out(side: int, inner_cells: int, difference: int) -> Iterator[int]:
    """Yield an option for each pair of ends of a lockout line."""
    for first, last in product(range(1, side + 1), repeat=2):
        inner = _span(1, side) & ~_span(min(first, last), max(first, last))
        if abs(first - last) >= difference:
            yield from [0, 1 << first - 1, *[inner] * inner_cells, 1 << last - 1]


def placings(side: int, length: int, digits: tuple[int, ...]) -> Iterator[int]:
    """Yield an option for each way to give the digits a cell each."""
    required = sum({1 << digit - 1 for digit in digits})
    for places in permutations(range(1, length + 1), len(digits)):
        option = [required] + [_span(1, side)] * length
        for place, digit in zip(places, digits, strict=True):
            option[place] = 1 << digit - 1
        yield from option


def sandwiches(side: int, total: int) -> list[int]:
    """Return an option for each filling with this sum, and each place of its crusts."""
    words, middle, top = [], _span(2, side - 1), 1 << side - 1
    for filling in _sets_with_sum(middle, total):
        size, rest = filling.bit_count(), middle & ~filling
        for before, (first, last) in product(range(side - size - 1), [(1, top), (top, 1)]):
            after = side - size - 2 - before
            words += [filling, *[rest] * before, first, *[filling] * size, last, *[rest] * after]
    return words


def x_sums(side: int, total: int) -> list[int]:
    """Return an option for each first digit, and each set that it counts up to this sum."""
    words = []
    for first in range(1, side + 1):
        others = _span(1, side) ^ 1 << first - 1
        for counted in _sets_with_sum(others, total - first):
            if counted.bit_count() == first - 1:
                words += [counted, 1 << first - 1, *[counted] * (first - 1)]
                words += [others & ~counted] * (side - first)
    return words


def indexings(side: int, place: int) -> Iterator[int]:
    """Yield the options by which the cell at this place says where the place's number stands."""
    for target in range(side):
        option = [_span(1, side) ^ 1 << place] * side
        option[target], option[place] = 1 << place, 1 << target
        yield from [0, *option]


def _automaton(
    side: int,
    length: int,
    start: Any,
    step: Callable[[Any, int, int], Any],
    accepts: Callable[[Any], bool],
) -> list[int]:
    """Unroll an automaton over so many cells, and return the edges on its accepted paths.

    step: leads from a state, a place and its digit to the next state, or to None.

    States of one place that accept the same rest are merged. Raises InvalidPuzzle if that leaves
    more than the engine can hold.
    """
    layers, states = [], {start}
    for place in range(length):
        digits = range(1, side + 1)
        layer = {state: [step(state, place, digit) for digit in digits] for state in sorted(states)}
        layers.append(layer)
        states = {one for following in layer.values() for one in following if one is not None}
    numbers, edges = {state: 0 for state in states if accepts(state)}, list[list[int]]()
    for layer in reversed(layers):
        futures = {state: tuple(map(numbers.get, following)) for state, following in layer.items()}
        futures = {state: future for state, future in futures.items() if {*future} != {None}}
        merged = {future: number for number, future in enumerate(dict.fromkeys(futures.values()))}
        if len(merged) > MOST_STATES:
            raise InvalidPuzzle(
                f"it needs {len(merged)} states at one cell, but the most is {MOST_STATES}"
            )
        numbers = {state: merged[future] for state, future in futures.items()}
        edges.append([edge for future, at in merged.items() for edge in _edges_from(at, future)])
    starts, words = [0], []
    for kept in reversed(edges):
        words += kept
        starts.append(len(words))
    return starts + words if numbers else []


def _edges_from(state: int, future: tuple[int | None, ...]) -> list[int]:
    """Return a state's edges, given the state that each digit leads to."""
    digits: dict[int, int] = {}
    for digit, following in enumerate(future):
        if following is not None:
            digits[following] = digits.get(following, 0) | 1 << digit
    return [state | following << 8 | digit_set << 16 for following, digit_set in digits.items()]


def accepted(
    side: int, length: int, start: int, accept: tuple[int, ...], moves: tuple[tuple[int, ...], ...]
) -> list[int]:
    """Return a setter's own automaton. Each move is a state, a digit and the next state."""
    following = {(state, digit): target for state, digit, target in moves}

    def step(state: int, _: int, digit: int) -> int | None:
        return following.get((state, digit))

    return _automaton(side, length, start, step, {*accept}.__contains__)


def rows_of_table(side: int, rows: tuple[tuple[int, ...], ...]) -> Iterator[int]:
    """Yield an option for each row of a setter's own table."""
    for row in dict.fromkeys(rows):
        yield from [0, *[1 << digit - 1 for digit in row]]


def skylines(side: int, count: int) -> list[int]:
    """Return the automaton for a skyscraper clue. A state is the highest digit, and the count."""

    def step(state: tuple[int, int], place: int, digit: int) -> tuple[int, int] | None:
        highest, seen = max(state[0], digit), state[1] + (digit > state[0])
        is_possible = digit != state[0] and highest > place and 0 <= count - seen <= side - highest
        return (highest, seen) if is_possible else None

    return _automaton(side, side, (0, 0), step, (side, count).__eq__)


def occurrences(side: int, length: int, counted: int, counts: tuple[int, ...]) -> list[int]:
    """Return the automaton by which a digit occurs as often as one of the counts says.

    No grid has a digit more than `side` times, so counting stops just above that.
    """

    def step(count: int, _: int, digit: int) -> int | None:
        return min(count + (digit == counted), most + 1)

    most = min(side, length)
    return _automaton(side, length, 0, step, counts.__contains__)
