"""Finds room for each mark of a variant, so that none hides another.

A printed puzzle with a hidden mark is another puzzle. The first mark in a place is drawn as setters
draw it, and later ones give way: lines run side by side, the marks in a cell nest, and those on an
edge move along it.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise
from math import dist

from cydoku._pictures.elements import Point, middle, toward

Step = tuple[Point, Point]

# These are in cells, and are taken in turn.
_LANES = 0, 0.27, -0.27, 0.14, -0.14, 0.4, -0.4
_SHIFTS = 0, 0.32, -0.32, 0.16, -0.16
_NESTING = 0.74  # of the size of the mark round it


class Placement:
    """Remembers which steps, cells and spots of a board have marks."""

    def __init__(self) -> None:
        self._lines = Counter[Step]()
        self._nested = defaultdict[Point, list[object]](list)
        self._spots = Counter[Point]()

    def lane(self, points: Sequence[Point]) -> list[Point]:
        """Return the path for a line through these points, beside any that takes the same steps."""
        own, pieces = dict[Step, Step](), list[Step]()
        for start, end in pairwise(points):
            low, high = step = min(start, end), max(start, end)
            if step not in own:
                # From the lower end, so that a lane is on the same side in either direction.
                aside = _LANES[self._lines[step] % len(_LANES)]
                own[step] = toward(low, high, 0, aside), toward(high, low, 0, -aside)
                self._lines[step] += 1
            pieces.append(own[step] if start == low else own[step][::-1])
        if not pieces:
            return [*points]
        return [pieces[0][0], *(_joint(*two) for two in pairwise(pieces)), pieces[-1][1]]

    def nest(self, points: Sequence[Point], kind: object) -> float:
        """Return the scale for a mark in the middle of these cells; one kind keeps its scale."""
        marks = [self._nested[point] for point in points]
        if kind in marks[0]:
            return _NESTING ** marks[0].index(kind)
        depth = max(map(len, marks))
        for nested in marks:
            nested += [None] * (depth - len(nested)) + [kind]
        return _NESTING**depth

    def is_free(self, spot: Point) -> bool:
        return not self._spots[_rounded(spot)]

    def count(self, spot: Point) -> int:
        """Add a mark at a spot, and return how many were there before."""
        self._spots[_rounded(spot)] += 1
        return self._spots[_rounded(spot)] - 1

    def shift(self, spot: Point) -> float:
        """Add a small mark at a spot, and return how far it is to move aside."""
        return _SHIFTS[self.count(spot) % len(_SHIFTS)]


def _rounded(point: Point) -> Point:
    return round(point[0], 1), round(point[1], 1)


def _joint(one: Step, other: Step) -> Point:
    """Return where two steps of a line meet; or if that is far off, the point between them."""
    ((x0, y0), (x1, y1)), ((x2, y2), (x3, y3)) = one, other
    between = middle([one[1], other[0]])
    if turn := (x1 - x0) * (y3 - y2) - (y1 - y0) * (x3 - x2):
        along = ((x2 - x0) * (y3 - y2) - (y2 - y0) * (x3 - x2)) / turn
        crossing = x0 + along * (x1 - x0), y0 + along * (y1 - y0)
        if dist(crossing, between) < 0.3:
            return crossing
    return between
