"""Decodes a step as an engine wrote it. Users pickle steps, so this encoding must stay.

An encoded step is little-endian words of 16 bits; a list is its length and its items.

    step     board, technique, tenths, loop type, placement, the lists of removals, pattern,
             helpers and units; for chains, a proof
    board    81 cells, each a digit set below the bits for filled and for a clue; or at other sizes
             0xFFFF, a box's rows and columns, the alphabet, the digit sets, and each's two bits
    proof    technique, key, start, the list of branches
    branch   the list of links, the last first
    link     node, reason, the list of its parents' places; then any pattern or proof
    pattern  technique, the list of (base group, its options, cover group)

_engines/logic/board.pxi says how candidates, units and groups are numbered, and for other sizes
_engines/deduction/position.pxi. A variant's step has only the board in common; see rule_steps.py.
"""

from array import array
from collections.abc import Iterator, Sequence
from enum import IntEnum
from functools import cache, cached_property
from itertools import islice, product
from typing import Any, NamedTuple

from cydoku._core.alphabets import symbols_of
from cydoku._core.geometry import STANDARD, Candidate, Geometry, digits_in
from cydoku._core.techniques import RULE_STEPS, TECHNIQUES

Unit = tuple[str, int]

NOTHING, _BY_PATTERN, _BY_CHAIN = 0xFFFF, 0xFFFE, 0xFFFD
_WHOLE_UNIT = 6
FIRST_RULE_STEP = 0x100  # the number of the first technique for variants


class _Symbol(int):
    """A digit that prints as its puzzle's symbol for it."""

    text: str

    def __str__(self) -> str:
        return self.text

    def __format__(self, _: str) -> str:
        return self.text


class Numbering:
    """How an engine numbers the candidates, units and groups of one geometry."""

    def __init__(self, geometry: Geometry, alphabet: int | None) -> None:
        """Give an `alphabet` for digits that are to stand in words."""
        side, digits = geometry.side, [*range(1, geometry.side + 1)]
        if alphabet is not None:
            digits = [*(symbols := [*map(_Symbol, digits)])]
            for digit, text in zip(symbols, symbols_of(alphabet), strict=False):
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
    """Return for each word of a 9x9's cell its digit if it has that flag, and otherwise 0."""
    return [(word & 0x1FF).bit_length() if word >> 9 & bit else 0 for word in range(1 << 11)]


class Position:
    """The board before a step, from the encoded step's words."""

    def __init__(self, words: Sequence[int]) -> None:
        is_nine = words[0] != NOTHING
        self.geometry = STANDARD if is_nine else _numbering(words[1], words[2], None).geometry
        self.alphabet = 0 if is_nine else words[3]
        self.start, self.end = (0, 81) if is_nine else (4, 4 + 2 * self.geometry.area)
        self._words = words[self.start : self.end]

    @cached_property
    def marks(self) -> list[int]:
        """Return each cell's digit set."""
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
    """The reason for a step: a pattern, or some chains."""

    technique: str
    pattern: tuple[Candidate, ...]
    units: tuple[Unit, ...]
    chains: tuple[tuple["Link", ...], ...]


class Link(NamedTuple):
    """A claim that a cell holds a digit, or does not, with its reason."""

    row: int
    column: int
    digit: int
    holds: bool
    reason: str  # "assumed"; the "cell", "box", "row" or "column"; or the technique of `support`
    parents: tuple[int, ...]  # the earlier links of its chain that it follows from
    support: Argument | None


Chain = tuple[Link, ...]


class LoopType(IntEnum):
    """The types of unique loop and of BUG, as in _engines/logic/loops.pxi."""

    LONE_CELL, LONE_EXTRA, WITH_SUBSET, LOCKED_DIGIT, WITH_HIDDEN_SUBSET = range(1, 6)


class DecodedStep(NamedTuple):
    """All that an encoded step says."""

    board: Position
    difficulty: float
    loop_type: int
    placements: tuple[Candidate, ...]
    eliminations: tuple[Candidate, ...]
    helpers: tuple[Candidate, ...]
    argument: Argument
    variant: Any = None  # for a step of a variant, its `VariantReason`


def unit_of(link: Link, geometry: Geometry) -> Unit:
    """Return the unit of a link whose reason is a kind of unit."""
    return link.reason, dict(geometry.units_of(geometry.side * link.row + link.column))[link.reason]


def read_grade(encoded: bytes) -> tuple[str, float]:
    """Decode only the technique and the rating."""
    words = memoryview(encoded).cast("H")
    start = 81 if words[0] != NOTHING else Position(words).end
    technique, tenths = words[start : start + 2]
    if technique >= FIRST_RULE_STEP:
        return RULE_STEPS[technique - FIRST_RULE_STEP], tenths / 10
    return TECHNIQUES[technique], tenths / 10


def is_of_a_variant(encoded: bytes) -> bool:
    words = memoryview(encoded).cast("H")
    return words[0] == NOTHING and words[Position(words).end] >= FIRST_RULE_STEP


def effect_key(encoded: bytes) -> bytes:
    """Return bytes that are equal for steps of one size, technique, rating and effect."""
    is_nine = encoded[1] != 0xFF
    at = 162 if is_nine else 2 * Position(memoryview(encoded).cast("H")).end
    end = at + 10 + 2 * int.from_bytes(encoded[at + 8 : at + 10], "little")
    return encoded[at:end] if is_nine else encoded[:6] + encoded[at:end]


def read_board(encoded: bytes, is_for_words: bool) -> tuple[Position, Numbering]:
    """Decode a step's board, and return it with the numbering for the rest."""
    board = Position(memoryview(encoded).cast("H"))
    geometry = board.geometry
    alphabet = board.alphabet if is_for_words and geometry.side != 9 else None
    return board, _numbering(geometry.box_rows, geometry.box_columns, alphabet)


def decode_plain_step(encoded: bytes, is_for_words: bool = False) -> DecodedStep:
    """Decode a step of a puzzle without rules."""
    board, numbering = read_board(encoded, is_for_words)
    words = iter(memoryview(encoded).cast("H")[board.end :])
    technique, tenths, loop_type, placement = islice(words, 4)
    removals, pattern, helpers = (
        tuple([numbering.candidates[number] for number in read_list(words)]) for _ in range(3)
    )
    units = tuple([numbering.units[unit] for unit in read_list(words)])
    argument = Argument(TECHNIQUES[technique], pattern, units, ())
    if next(words, None) is not None:
        argument = _read_proof(argument.technique, words, numbering)
    placements = () if placement == NOTHING else (numbering.candidates[placement],)
    return DecodedStep(
        board, tenths / 10, loop_type, placements, tuple(sorted(removals)), helpers, argument
    )


def with_more(encoded: bytes, on_board: set[Candidate], in_pattern: set[Candidate]) -> bytes:
    """Return the same step on a board where some candidates have not been eliminated after all."""
    board = Position(words := array("H", encoded))
    side = board.geometry.side
    for row, column, digit in on_board:
        words[board.start + side * row + column] |= 1 << digit - 1
    if in_pattern:
        at = board.end + 5 + words[board.end + 4]
        numbers = [side * (side * row + column) + digit - 1 for row, column, digit in in_pattern]
        numbers = sorted([*words[at + 1 : at + 1 + words[at]], *numbers])
        words[at : at + 1 + words[at]] = array("H", [len(numbers), *numbers])
    return words.tobytes()


def read_list(words: Iterator[int]) -> list[int]:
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
    parents, support = tuple(read_list(words)), None
    if code in (_BY_PATTERN, _BY_CHAIN):
        read = _read_pattern if code == _BY_PATTERN else _read_proof
        support = read(TECHNIQUES[next(words)], words, numbering)
        reason = support.technique
    elif code == NOTHING:
        reason = "assumed"
    else:
        reason = "cell" if code < numbering.first_unit_group else numbering.unit_of(code)[0]
    return Link(*numbering.candidates[node >> 1], bool(node & 1), reason, parents, support)


def _in_order(branches: list[list[Link]]) -> Chain:
    """Return each link once, after its parents, with one line of thought ended before the next."""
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
