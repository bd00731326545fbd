"""Reads a step as the logic engine wrote it. Users pickle steps, so this layout must stay.

A record is little-endian words of 16 bits; a list is its length and its items.

    step     board, technique, tenths, form, placement, the lists of removals, pattern, helpers
             and units; for chains, a proof
    board    81 cells, each a digit set below the bits for filled and for a clue; or at other sizes
             0xFFFF, a box's rows and columns, the alphabet, the digit sets, and each's two bits
    proof    technique, key, start, the list of branches
    branch   the list of links, the last first
    link     node, reason, the list of its parents' places; then any pattern or proof
    pattern  technique, the list of (base group, its options, cover group)

_engines/logic/board.pxi says how candidates, units and groups are numbered, and for other sizes
_engines/deduction/position.pxi.
"""

from array import array
from collections.abc import Iterator, Sequence
from enum import IntEnum
from functools import cache, cached_property
from itertools import islice, product
from typing import NamedTuple

from cydoku._core.alphabets import symbols_of
from cydoku._core.geometry import STANDARD, Geometry
from cydoku._core.techniques import TECHNIQUES

Candidate = tuple[int, int, int]  # row, column, digit
Unit = tuple[str, int]

_NOTHING, _BY_PATTERN, _BY_CHAIN = 0xFFFF, 0xFFFE, 0xFFFD
_WHOLE_UNIT = 6


class _Symbol(int):
    """A digit that shows as its puzzle spells it."""

    text: str

    def __str__(self) -> str:
        return self.text

    def __format__(self, _: str) -> str:
        return self.text


class Numbering:
    def __init__(self, geometry: Geometry, alphabet: int | None) -> None:
        """alphabet: for digits that are to stand in words."""
        side, digits = geometry.side, [*range(1, geometry.side + 1)]
        if alphabet is not None:
            digits = [*(spelled := [*map(_Symbol, digits)])]
            for digit, text in zip(spelled, symbols_of(alphabet), strict=False):
                digit.text = text
        self.geometry = geometry
        self.candidates: list[Candidate] = [*product(range(side), range(side), digits)]
        self.units = [*product(("box", "column", "row"), range(side))]
        self.first_unit_group = 84 if side == 9 else geometry.area

    def unit_of(self, group: int) -> Unit:
        return self.units[(group - self.first_unit_group) // self.geometry.side]

    def member(self, group: int, option: int) -> Candidate:
        side = self.geometry.side
        if group < self.first_unit_group:
            return self.candidates[side * group + option]
        cell = self.geometry.cells_of(*self.unit_of(group))[option]
        return self.candidates[side * cell + (group - self.first_unit_group) % side]


@cache
def _numbering(box_rows: int, box_columns: int, alphabet: int | None) -> Numbering:
    return Numbering(Geometry(box_rows, box_columns), alphabet)


@cache
def _digits_of_words(bit: int) -> list[int]:
    """For each word that a cell of a 9x9 can be: its digit if it has that bit, or else 0."""
    return [(word & 0x1FF).bit_length() * (word >> 9 & bit > 0) for word in range(1 << 11)]


class Position:
    """The board before a step, from its record's words."""

    def __init__(self, words: Sequence[int]) -> None:
        is_nine = words[0] != _NOTHING
        self.geometry = STANDARD if is_nine else _numbering(words[1], words[2], None).geometry
        self.alphabet = 0 if is_nine else words[3]
        self.start, self.end = (0, 81) if is_nine else (4, 4 + 2 * self.geometry.area)
        self._words = words[self.start : self.end]

    @cached_property
    def marks(self) -> list[int]:
        """Each cell's digit set."""
        all_digits = (1 << self.geometry.side) - 1
        return [word & all_digits for word in self._words[: self.geometry.area]]

    def _cells_with(self, bit: int) -> bytes:
        if not (flags := self._words[self.geometry.area :]):
            return bytes(map(_digits_of_words(bit).__getitem__, self._words))
        pairs = zip(self.marks, flags, strict=True)
        return bytes([digits.bit_length() if flag & bit else 0 for digits, flag in pairs])

    @cached_property
    def cells(self) -> bytes:
        return self._cells_with(1)

    @cached_property
    def clues(self) -> bytes:
        return self._cells_with(2)

    def digits_at(self, row: int, column: int) -> tuple[int, ...]:
        return digits_in(self.marks[self.geometry.side * row + column])


class Argument(NamedTuple):
    """A pattern, or some chains."""

    technique: str
    pattern: tuple[Candidate, ...]
    units: tuple[Unit, ...]
    chains: tuple[tuple["Link", ...], ...]


class Link(NamedTuple):
    """That a cell holds a digit, or does not, and why."""

    row: int
    column: int
    digit: int
    holds: bool
    reason: str  # "assumed"; the "cell", "box", "row" or "column"; or the technique of `support`
    parents: tuple[int, ...]  # the earlier links of its chain that it follows from
    support: Argument | None


Chain = tuple[Link, ...]


class Forms(IntEnum):
    """Of loops and BUG, as in _engines/logic/loops.pxi."""

    LONE_CELL, LONE_EXTRA, WITH_SUBSET, LOCKED_DIGIT, WITH_HIDDEN_SUBSET = range(1, 6)


class Details(NamedTuple):
    board: Position
    difficulty: float
    form: int
    placements: tuple[Candidate, ...]
    eliminations: tuple[Candidate, ...]
    helpers: tuple[Candidate, ...]
    argument: Argument


def unit_of(link: Link, geometry: Geometry) -> Unit:
    """Of a link whose reason is a kind of unit."""
    return link.reason, dict(geometry.units_of(geometry.side * link.row + link.column))[link.reason]


def digits_in(digit_set: int) -> tuple[int, ...]:
    return tuple(digit + 1 for digit in range(digit_set.bit_length()) if digit_set >> digit & 1)


def read_grade(record: bytes) -> tuple[str, float]:
    """The technique and the rating alone."""
    words = memoryview(record).cast("H")
    start = 81 if words[0] != _NOTHING else Position(words).end
    return TECHNIQUES[words[start]], words[start + 1] / 10


def effect_key(record: bytes) -> bytes:
    """The same for steps that agree in their size, technique, rating, placement and removals."""
    is_nine = record[1] != 0xFF
    at = 162 if is_nine else 2 * Position(memoryview(record).cast("H")).end
    end = at + 10 + 2 * int.from_bytes(record[at + 8 : at + 10], "little")
    return record[: 6 * (not is_nine)] + record[at:end]


def read_step(record: bytes, is_for_words: bool = False) -> Details:
    board = Position(all_words := memoryview(record).cast("H"))
    geometry, words = board.geometry, iter(all_words[board.end :])
    alphabet = board.alphabet if is_for_words and geometry.side != 9 else None
    numbering = _numbering(geometry.box_rows, geometry.box_columns, alphabet)
    technique, tenths, form, placement = islice(words, 4)
    removals, pattern, helpers = (
        tuple([numbering.candidates[number] for number in _read_list(words)]) for _ in range(3)
    )
    units = tuple([numbering.units[unit] for unit in _read_list(words)])
    argument = Argument(TECHNIQUES[technique], pattern, units, ())
    if next(words, None) is not None:
        argument = _read_proof(argument.technique, words, numbering)
    placements = () if placement == _NOTHING else (numbering.candidates[placement],)
    return Details(board, tenths / 10, form, placements, tuple(sorted(removals)), helpers, argument)


def with_more(record: bytes, on_board: set[Candidate], in_pattern: set[Candidate]) -> bytes:
    """The same step, where some candidates have not been struck after all."""
    board = Position(words := array("H", record))
    side = board.geometry.side
    for row, column, digit in on_board:
        words[board.start + side * row + column] |= 1 << digit - 1
    if in_pattern:
        at = board.end + 5 + words[board.end + 4]
        numbers = [side * (side * row + column) + digit - 1 for row, column, digit in in_pattern]
        numbers = sorted([*words[at + 1 : at + 1 + words[at]], *numbers])
        words[at : at + 1 + words[at]] = array("H", [len(numbers), *numbers])
    return words.tobytes()


def _read_list(words: Iterator[int]) -> list[int]:
    return list(islice(words, next(words)))


def _read_pattern(technique: str, words: Iterator[int], numbering: Numbering) -> Argument:
    bases, options, covers = zip(*[[*islice(words, 3)] for _ in range(next(words))], strict=True)
    pattern = [
        numbering.member(base, option - 1)
        for base, mask in zip(bases, options, strict=True)
        for option in digits_in(mask)
    ]
    units = [numbering.unit_of(one) for one in bases + covers if one >= numbering.first_unit_group]
    return Argument(technique, tuple(sorted(pattern)), tuple(dict.fromkeys(units)), ())


def _read_proof(technique: str, words: Iterator[int], numbering: Numbering) -> Argument:
    key, start = islice(words, 2)
    branches = [
        [_read_link(words, numbering) for _ in range(next(words))] for _ in range(next(words))
    ]
    if len(branches) == 2 and branches[0][0].holds != branches[1][0].holds:
        chains = [_in_order(branches)]  # the two sides of one contradiction
    else:
        chains = [_in_order([branch]) for branch in branches]
    units = (numbering.unit_of(start),) if key == _WHOLE_UNIT else ()
    return Argument(technique, (), units, tuple(chains))


def _read_link(words: Iterator[int], numbering: Numbering) -> Link:
    node, code = islice(words, 2)
    parents, support = tuple(_read_list(words)), None
    if code in (_BY_PATTERN, _BY_CHAIN):
        read = _read_pattern if code == _BY_PATTERN else _read_proof
        support = read(TECHNIQUES[next(words)], words, numbering)
        reason = support.technique
    elif code == _NOTHING:
        reason = "assumed"
    else:
        reason = "cell" if code < numbering.first_unit_group else numbering.unit_of(code)[0]
    return Link(*numbering.candidates[node >> 1], bool(node & 1), reason, parents, support)


def _in_order(branches: list[list[Link]]) -> Chain:
    """Each link once, after its parents, with one line of thought finished before the next."""
    chain: list[Link] = []
    numbers: dict[object, int] = {}

    def name(link: Link) -> object:
        return link[:5]  # The reason tells a cycle's end from its start.

    for branch in branches:
        waiting = [branch[0]]
        while waiting:
            parents = [branch[place] for place in waiting[-1].parents]
            if missing := [parent for parent in parents if name(parent) not in numbers]:
                waiting.append(missing[0])
            elif name(link := waiting.pop()) not in numbers:
                numbers[name(link)] = len(chain)
                chain.append(link._replace(parents=tuple(numbers[name(one)] for one in parents)))
    return tuple(chain)
