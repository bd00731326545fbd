"""What each rule means, in the plainest words. It shares nothing with the product."""

import re
from itertools import combinations, groupby, pairwise
from math import isqrt

from tests.boards import BOXES, numbers

MARKS = {
    "white-dot": lambda a, b, value=1: abs(a - b) == value,
    "black-dot": lambda a, b, value=2: a == value * b or b == value * a,
    "x": lambda a, b: a + b == 10,
    "v": lambda a, b: a + b == 5,
}


def place(name):
    row, column = re.findall(r"\d+", name)
    return int(row) - 1, int(column) - 1


def name(row, column):
    return f"r{row + 1}c{column + 1}"


def differ(digits):
    return len(set(digits)) == len(digits)


def same(values):
    return len(set(values)) <= 1


def sandwiched(digits):
    first, last = sorted([digits.index(1), digits.index(len(digits))])
    return sum(digits[first + 1 : last])


def seen(digits):
    return sum(digit == max(digits[: at + 1]) for at, digit in enumerate(digits))


def windows_differ(values, size):
    return all(differ(values[at : at + size]) for at in range(len(values)))


def zips(digits):
    sums = [a + b for a, b in zip(digits[: len(digits) // 2], digits[::-1], strict=False)]
    return same(sums + [digits[len(digits) // 2]] * (len(digits) % 2))


# The rules that need only the digits of their own cells, `d`.
BY_DIGITS = {
    **{mark: lambda d, mark=mark, **more: MARKS[mark](*d, **more) for mark in MARKS},
    "distinct": differ,
    "cage": lambda d, **more: differ(d) and sum(d) == more.get("sum", sum(d)),
    "sum": lambda d, **more: sum(d) == more["sum"],
    "little-killer": lambda d, **more: sum(d) == more["sum"],
    "double-arrow": lambda d: d[0] + d[-1] == sum(d[1:-1]),
    "thermo": lambda d: all(a < b for a, b in pairwise(d)),
    "slow-thermo": lambda d: d == sorted(d),
    "greater": lambda d: d[0] > d[1],
    "even": lambda d: all(digit % 2 == 0 for digit in d),
    "odd": lambda d: all(digit % 2 for digit in d),
    "candidates": lambda d, digits: set(d) <= set(digits),
    "quadruple": lambda d, digits: all(d.count(one) >= digits.count(one) for one in digits),
    "whisper": lambda d, difference: all(abs(a - b) >= difference for a, b in pairwise(d)),
    "renban": lambda d: sorted(d) == [*range(min(d), min(d) + len(d))],
    "nabner": lambda d: all(abs(a - b) > 1 for a, b in combinations(d, 2)),
    "palindrome": lambda d: d == d[::-1],
    "between": lambda d: all(min(d[0], d[-1]) < one < max(d[0], d[-1]) for one in d[1:-1]),
    "lockout": lambda d, difference: (
        abs(d[0] - d[-1]) >= difference
        and not any(min(d[0], d[-1]) <= one <= max(d[0], d[-1]) for one in d[1:-1])
    ),
    "zipper": zips,
    "entropic": lambda d: windows_differ([(one - 1) // 3 for one in d], 3),
    "modular": lambda d, modulus: windows_differ([one % modulus for one in d], modulus),
    "equal": same,
    "sandwich": lambda d, **more: sandwiched(d) == more["sum"],
    "x-sum": lambda d, **more: sum(d[: d[0]]) == more["sum"],
    "skyscraper": lambda d, count: seen(d) == count,
    "counting-circles": lambda d: all(d.count(one) == one for one in d),
}


class Board:
    """A full grid, and the rules that decide its regions and which pairs have marks."""

    def __init__(self, text, rules=()):
        self.side = side = isqrt(len(text))
        self.at = {divmod(cell, side): digit for cell, digit in enumerate(numbers(text))}
        self.rules = rules
        rows, columns = BOXES.get(side, (3, 3))
        self.label = {(r, c): (r // rows, c // columns) for r, c in self.at}
        for rule in rules:
            if rule["rule"] == "jigsaw":
                self.label = dict(zip(self.at, rule["regions"], strict=True))

    def digits(self, cells):
        return [self.at[place(cell)] for cell in cells]

    def groups(self, key):
        found = {}
        for cell, digit in self.at.items():
            found.setdefault(key(*cell), []).append(digit)
        return [digits for label, digits in found.items() if label != "."]

    def pairs(self, is_move):
        moves = [(down, right) for down in (0, 1, 2) for right in range(-2, 3)]
        moves = [(down, right) for down, right in moves if is_move(down, abs(right))]
        ends = [((r, c), (r + down, c + right)) for r, c in self.at for down, right in moves]
        return [pair for pair in ends if pair[1] in self.at]

    def is_solution(self):
        keys = [lambda r, c: r, lambda r, c: c, lambda r, c: self.label[r, c]]
        is_sudoku = all(differ(unit) for key in keys for unit in self.groups(key))
        return is_sudoku and all(map(self.holds, self.rules))

    def holds(self, rule):
        fields = {field: value for field, value in rule.items() if field != "rule"}
        if rule["rule"] in BY_DIGITS:
            return BY_DIGITS[rule["rule"]](self.digits(fields.pop("cells")), **fields)
        return getattr(self, rule["rule"].replace("-", "_"))(**fields)

    def jigsaw(self, regions):
        return all(map(differ, self.groups(lambda r, c: regions[self.side * r + c])))

    def diagonal(self, direction="both"):
        down = differ([self.at[n, n] for n in range(self.side)])
        up = differ([self.at[self.side - 1 - n, n] for n in range(self.side)])
        return {"down": down, "up": up, "both": down and up}[direction]

    def windoku(self):
        corners = {4: [1], 9: [1, 5], 16: [1, 6, 11]}[self.side]
        lines = [range(corner, corner + isqrt(self.side)) for corner in corners]
        return all(differ([self.at[r, c] for r in rs for c in cs]) for rs in lines for cs in lines)

    def disjoint_groups(self):
        return all(map(differ, zip(*self.groups(lambda r, c: self.label[r, c]), strict=True)))

    def anti_knight(self):
        return all(self.at[a] != self.at[b] for a, b in self.pairs(lambda r, c: r * c == 2))

    def anti_king(self):
        return all(self.at[a] != self.at[b] for a, b in self.pairs(lambda r, c: max(r, c) == 1))

    def non_consecutive(self):
        return all(
            abs(self.at[a] - self.at[b]) != 1 for a, b in self.pairs(lambda r, c: r + c == 1)
        )

    def all_given(self, marks):
        for mark in marks:
            family = [one for one in MARKS if ("dot" in one) == ("dot" in mark)]
            marked = [{*map(place, rule["cells"])} for rule in self.rules if rule["rule"] in family]
            for a, b in self.pairs(lambda r, c: r + c == 1):
                if {a, b} not in marked and MARKS[mark](self.at[a], self.at[b]):
                    return False
        return True

    def arrow(self, circle, cells):
        places = enumerate(self.digits(circle)[::-1])
        return sum(digit * 10**power for power, digit in places) == sum(self.digits(cells))

    def region_sum(self, cells):
        pieces = groupby(cells, lambda cell: self.label[place(cell)])
        return same([sum(self.digits(piece)) for _, piece in pieces])

    def equal_sums(self, groups):
        return same([sum(self.digits(cells)) for cells in groups])

    def column_index(self, cells):
        return all(self.at[r, self.at[r, c] - 1] == c + 1 for r, c in map(place, cells))

    def row_index(self, cells):
        return all(self.at[self.at[r, c] - 1, c] == r + 1 for r, c in map(place, cells))


def meets(grid, rules):
    return Board(grid, rules).is_solution()
