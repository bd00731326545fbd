"""What each rule means, in the plainest words. It shares nothing with the product.

It checks one grid or many at once. Digits are NumPy arrays with the cells along the first axis, and
for many grids those along the second.
"""

import functools
import re
from itertools import groupby, pairwise
from math import isqrt

import numpy as np

from tests.boards import BOXES, numbers

MARKS = {
    "white-dot": lambda a, b, value=1: abs(a - b) == value,
    "black-dot": lambda a, b, value=2: (a == value * b) | (b == value * a),
    "x": lambda a, b: a + b == 10,
    "v": lambda a, b: a + b == 5,
}


@functools.cache
def place(name):
    row, column = re.findall(r"\d+", name)
    return int(row) - 1, int(column) - 1


def name(row, column):
    return f"r{row + 1}c{column + 1}"


def every(verdicts):
    return functools.reduce(np.logical_and, verdicts, np.True_)


def steps(digits):
    return digits[1:] - digits[:-1]


def sorted_steps(digits):
    return steps(np.sort(digits, axis=0))


def differ(digits):
    return (sorted_steps(digits) != 0).all(0)


def same(values):
    return every(value == values[0] for value in values)


def sandwiched(digits):
    is_end = (digits == 1) | (digits == len(digits))
    return (digits * ((is_end.cumsum(0) == 1) & ~is_end)).sum(0)


def x_sum(digits):
    positions = np.ones_like(digits).cumsum(0)
    return (digits * (positions <= digits[0])).sum(0)


def seen(digits):
    return (digits == np.maximum.accumulate(digits)).sum(0)


def windows_differ(values, size):
    return every(differ(values[at : at + size]) for at in range(len(values)))


def zips(digits):
    half = len(digits) // 2
    middle = [digits[half]] if len(digits) % 2 else []
    return same([*(digits + digits[::-1])[:half], *middle])


def low_end(digits):
    return np.minimum(digits[0], digits[-1])


def high_end(digits):
    return np.maximum(digits[0], digits[-1])


def is_among(digits, rows):
    return functools.reduce(
        np.logical_or, (every(map(np.equal, digits, row)) for row in rows), np.False_
    )


def is_accepted(digits, start, accept, moves):
    following = np.full((max(start, *(max(move) for move in moves)) + 2, 17), -1)
    for state, digit, after in moves:
        following[state, digit] = after
    return np.isin(
        functools.reduce(lambda state, one: following[state, one], digits, start), accept
    )


# The rules that need only the digits of their own cells, `d`.
BY_DIGITS = {
    **{mark: lambda d, mark=mark, **more: MARKS[mark](*d, **more) for mark in MARKS},
    "distinct": differ,
    "cage": lambda d, **more: differ(d) & (d.sum(0) == more.get("sum", d.sum(0))),
    "sum": lambda d, sum, weights=None: np.dot(weights or [1] * len(d), d) == sum,
    "table": is_among,
    "pair": lambda d, allowed: every(is_among(two, allowed) for two in pairwise(d)),
    "automaton": is_accepted,
    "little-killer": lambda d, sum: d.sum(0) == sum,
    "double-arrow": lambda d: d[0] + d[-1] == d[1:-1].sum(0),
    "thermo": lambda d: (steps(d) > 0).all(0),
    "slow-thermo": lambda d: (steps(d) >= 0).all(0),
    "greater": lambda d: d[0] > d[1],
    "even": lambda d: (d % 2 == 0).all(0),
    "odd": lambda d: (d % 2 == 1).all(0),
    "candidates": lambda d, digits: np.isin(d, digits).all(0),
    "quadruple": lambda d, digits: every((d == one).sum(0) >= digits.count(one) for one in digits),
    "whisper": lambda d, difference: (abs(steps(d)) >= difference).all(0),
    "renban": lambda d: (sorted_steps(d) == 1).all(0),
    "nabner": lambda d: (sorted_steps(d) > 1).all(0),
    "palindrome": lambda d: (d == d[::-1]).all(0),
    "between": lambda d: ((low_end(d) < d[1:-1]) & (d[1:-1] < high_end(d))).all(0),
    "lockout": lambda d, difference: (
        (abs(d[0] - d[-1]) >= difference)
        & ((d[1:-1] < low_end(d)) | (high_end(d) < d[1:-1])).all(0)
    ),
    "zipper": zips,
    "entropic": lambda d: windows_differ((d - 1) // 3, 3),
    "modular": lambda d, modulus: windows_differ(d % modulus, modulus),
    "equal": same,
    "sandwich": lambda d, sum: sandwiched(d) == sum,
    "x-sum": lambda d, sum: x_sum(d) == sum,
    "skyscraper": lambda d, count: seen(d) == count,
    "counting-circles": lambda d: every((d == one).sum(0) == one for one in d),
}


class Board:
    """A full grid or a list of them, with the rules that decide the regions and the marks."""

    def __init__(self, grids, rules=()):
        cells = np.array(numbers(grids) if isinstance(grids, str) else [*map(numbers, grids)]).T
        self.side = side = isqrt(len(cells))
        self.at = np.ascontiguousarray(cells).reshape(side, side, *cells.shape[1:])
        self.places = [divmod(cell, side) for cell in range(side * side)]
        self.rules = rules
        rows, columns = BOXES.get(side, (3, 3))
        self.label = {(r, c): (r // rows, c // columns) for r, c in self.places}
        for rule in rules:
            if rule["rule"] == "jigsaw":
                self.label = dict(zip(self.places, rule["regions"], strict=True))
            elif rule["rule"] == "no-boxes":
                self.label = dict.fromkeys(self.places, ".")

    def digits_at(self, places):
        rows, columns = zip(*places, strict=True)
        return self.at[rows, columns]

    def digits(self, cells):
        return self.digits_at(map(place, cells))

    def groups(self, key):
        """The places that have each label, but for "."."""
        found = {}
        for cell in self.places:
            found.setdefault(key(*cell), []).append(cell)
        return [places for label, places in found.items() if label != "."]

    def regions(self):
        return self.groups(lambda r, c: self.label[r, c])

    def all_differ(self, groups):
        return every(differ(self.digits_at(places)) for places in groups)

    def pairs(self, is_move):
        moves = [(down, right) for down in (0, 1, 2) for right in range(-2, 3)]
        moves = [(down, right) for down, right in moves if is_move(down, abs(right))]
        ends = [((r, c), (r + down, c + right)) for r, c in self.places for down, right in moves]
        return [pair for pair in ends if pair[1] in self.label]

    def neighbours(self):
        return self.pairs(lambda down, right: down + right == 1)

    def none_of(self, pairs, relation):
        if not pairs:
            return np.True_
        return ~relation(*map(self.digits_at, zip(*pairs, strict=True))).any(0)

    def units(self):
        return [*self.groups(lambda r, c: r), *self.groups(lambda r, c: c), *self.regions()]

    def is_solution(self):
        return self.all_differ(self.units()) & every(map(self.holds, self.rules))

    def holds(self, rule):
        fields = {field: value for field, value in rule.items() if field != "rule"}
        if rule["rule"] in BY_DIGITS:
            return BY_DIGITS[rule["rule"]](self.digits(fields.pop("cells")), **fields)
        return getattr(self, rule["rule"].replace("-", "_"))(**fields)

    def jigsaw(self, regions):
        return self.all_differ(self.groups(lambda r, c: regions[self.side * r + c]))

    def no_boxes(self):
        return np.True_

    def diagonal(self, direction="both"):
        down = [(n, n) for n in range(self.side)]
        up = [(self.side - 1 - n, n) for n in range(self.side)]
        return self.all_differ({"down": [down], "up": [up], "both": [down, up]}[direction])

    def windoku(self):
        corners = {4: [1], 9: [1, 5], 16: [1, 6, 11]}[self.side]
        lines = [range(corner, corner + isqrt(self.side)) for corner in corners]
        return self.all_differ([(r, c) for r in rs for c in cs] for rs in lines for cs in lines)

    def disjoint_groups(self):
        return self.all_differ(zip(*self.regions(), strict=True))

    def anti_knight(self):
        return self.none_of(self.pairs(lambda r, c: r * c == 2), np.equal)

    def anti_king(self):
        return self.none_of(self.pairs(lambda r, c: max(r, c) == 1), np.equal)

    def non_consecutive(self):
        return self.none_of(self.neighbours(), lambda a, b: abs(a - b) == 1)

    def all_given(self, marks):
        verdicts = []
        for mark in marks:
            family = [one for one in MARKS if ("dot" in one) == ("dot" in mark)]
            marked = {frozenset(map(place, r["cells"])) for r in self.rules if r["rule"] in family}
            unmarked = [pair for pair in self.neighbours() if frozenset(pair) not in marked]
            verdicts.append(self.none_of(unmarked, MARKS[mark]))
        return every(verdicts)

    def arrow(self, circle, cells):
        places = enumerate(self.digits(circle)[::-1])
        return sum(digit * 10**power for power, digit in places) == self.digits(cells).sum(0)

    def region_sum(self, cells):
        pieces = groupby(cells, lambda cell: self.label[place(cell)])
        return same([self.digits(piece).sum(0) for _, piece in pieces])

    def equal_sums(self, groups):
        return same([self.digits(cells).sum(0) for cells in groups])

    def column_index(self, cells):
        return every(indexes(self.at[r], c) for r, c in map(place, cells))

    def row_index(self, cells):
        return every(indexes(self.at[:, c], r) for r, c in map(place, cells))


def indexes(line, position):
    """Does the digit at this position say where in the line the position's own number stands?"""
    return (line == position + 1).argmax(0) + 1 == line[position]


def meets(grids, rules):
    """Whether the grid is a solution; or for a list, an array that says so of each."""
    return Board(grids, rules).is_solution()
