"""The kinds of value that an operation can give."""

from __future__ import annotations

from cydoku._core.types import LEVELS


class Kind:
    """How the values of one kind are stored in `Results`, and what they are in Python."""

    width: int  # the bytes of one value
    element: type  # what a value is in Python
    absent = b""  # what stands for no value, if not zeros

    def decode(self, values: bytearray) -> list[object]:
        """Return the stored values as Python objects."""
        raise NotImplementedError


class Grid(Kind):
    """A grid, which the containers format like its puzzle unless `blank` says otherwise."""

    def __init__(self, blank: str | None = None, width: int = 81, is_puzzle: bool = False) -> None:
        """Set `is_puzzle` for a grid that is no solution, and so keeps its rules."""
        self.width = width
        self.blank = blank
        self.is_puzzle = is_puzzle


class Count(Kind):
    """An unsigned number. One that has reached `limit` may be too low.

    It is 16 bytes wide only in results in which some count needs more than 8.
    """

    element = int

    def __init__(self, limit: int | None, width: int = 8) -> None:
        self.limit = limit
        self.width = width

    def decode(self, values: bytearray) -> list[object]:
        words = memoryview(values).cast("Q")
        if self.width == 8:
            return [*words]
        return [high << 64 | low for low, high in zip(words[::2], words[1::2], strict=True)]


class Rating(Kind):
    """A rating, stored as a double that is a whole number of tenths."""

    width = 8
    element = float
    absent = (0x7FF8 << 48).to_bytes(8, "little")  # NaN, since a full grid rates 0.0

    def decode(self, values: bytearray) -> list[object]:
        return [*memoryview(values).cast("d")]


class Share(Rating):
    """A share from 0 to 1, stored as a double."""


class DigitSets(Kind):
    """A digit set for each cell of a board, in 32 bits each."""

    def __init__(self, area: int) -> None:
        self.width = 4 * area

    def decode(self, values: bytearray) -> list[object]:
        return [
            memoryview(values)[at : at + self.width].cast("I").tolist()
            for at in range(0, len(values), self.width)
        ]


class Steps(Kind):
    """A list of steps. Lists differ in length, so the results keep them in `objects`."""

    width = 0
    element = list

    def __init__(self, is_brief: bool = False) -> None:
        """Set `is_brief` for output that has only what each step does."""
        self.is_brief = is_brief


class Word(Kind):
    """An index into `words`, or for Python into `meanings`. The first also stands for no value."""

    width = 1

    def __init__(self, words: tuple[str, ...], meanings: tuple[object, ...] = ()) -> None:
        self.words = words
        self.meanings = meanings or words
        self.element = type(self.meanings[0])

    def decode(self, values: bytearray) -> list[object]:
        return [self.meanings[index] for index in values]


GRID = Grid()
PUZZLE = Grid(is_puzzle=True)
VERDICT = Word(("wrong", "ok"), (False, True))
LEVEL = Word(("", *LEVELS))
