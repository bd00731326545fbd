"""Reads a step as the logic engine wrote it. Users pickle steps, so this layout must stay.

A record is little-endian words of 16 bits; a list is its length and its items.

    step     81 cells, technique, tenths, form, placement, the lists of removals, pattern, helpers
             and units; for chains, a proof
    proof    technique, key, start, the list of branches
    branch   the list of links, the last first
    link     node, reason, the list of its parents' places; then any pattern or proof
    pattern  technique, the list of (base group, its options, cover group)

_engines/logic/board.pxi says how candidates, units and groups are numbered.
"""

from collections.abc import Iterator
from itertools import islice, product
from typing import NamedTuple

from cydoku._core.techniques import TECHNIQUES

Candidate = tuple[int, int, int]  # row, column, digit
Unit = tuple[str, int]

FILLED, CLUE = 1 << 9, 1 << 10  # in a cell's word, above its digit set
_NOTHING, _BY_PATTERN, _BY_CHAIN = 0xFFFF, 0xFFFE, 0xFFFD
_UNIT_GROUPS = 84
_WHOLE_UNIT = 6
_UNITS = [(kind, number) for kind in ("box", "column", "row") for number in range(9)]
_CANDIDATES = [*product(range(9), range(9), range(1, 10))]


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


class Details(NamedTuple):
    board: tuple[int, ...]  # before the step
    difficulty: float
    form: int  # as in _engines/logic/loops.pxi
    placements: tuple[Candidate, ...]
    eliminations: tuple[Candidate, ...]
    helpers: tuple[Candidate, ...]
    argument: Argument


def digits_in(digit_set: int) -> tuple[int, ...]:
    return tuple(digit + 1 for digit in range(9) if digit_set >> digit & 1)


def read_grade(record: bytes) -> tuple[str, float]:
    """The technique and the rating alone."""
    technique, tenths = memoryview(record).cast("H")[81:83]
    return TECHNIQUES[technique], tenths / 10


def read_step(record: bytes) -> Details:
    words = iter(memoryview(record).cast("H"))
    board = tuple(islice(words, 81))
    technique, tenths, form, placement = islice(words, 4)
    removals, pattern, helpers = (
        tuple([_CANDIDATES[number] for number in _read_list(words)]) for _ in range(3)
    )
    units = tuple([_UNITS[unit] for unit in _read_list(words)])
    argument = Argument(TECHNIQUES[technique], pattern, units, ())
    if next(words, None) is not None:
        argument = _read_proof(argument.technique, words)
    placements = () if placement == _NOTHING else (_CANDIDATES[placement],)
    return Details(board, tenths / 10, form, placements, tuple(sorted(removals)), helpers, argument)


def _read_list(words: Iterator[int]) -> list[int]:
    return list(islice(words, next(words)))


def _unit_of(group: int) -> Unit:
    return _UNITS[(group - _UNIT_GROUPS) // 9]


def _member(group: int, option: int) -> Candidate:
    if group < _UNIT_GROUPS:
        return _CANDIDATES[9 * group + option]
    (kind, number), digit = _unit_of(group), (group - _UNIT_GROUPS) % 9 + 1
    if kind == "box":
        return number // 3 * 3 + option // 3, number % 3 * 3 + option % 3, digit
    return (number, option, digit) if kind == "row" else (option, number, digit)


def _read_pattern(technique: str, words: Iterator[int]) -> Argument:
    bases, options, covers = zip(*[[*islice(words, 3)] for _ in range(next(words))], strict=True)
    pattern = [
        _member(base, option - 1)
        for base, mask in zip(bases, options, strict=True)
        for option in digits_in(mask)
    ]
    units = [_unit_of(group) for group in bases + covers if group >= _UNIT_GROUPS]
    return Argument(technique, tuple(sorted(pattern)), tuple(dict.fromkeys(units)), ())


def _read_proof(technique: str, words: Iterator[int]) -> Argument:
    key, start = islice(words, 2)
    branches = [[_read_link(words) for _ in range(next(words))] for _ in range(next(words))]
    if len(branches) == 2 and branches[0][0].holds != branches[1][0].holds:
        chains = [_in_order(branches)]  # the two sides of one contradiction
    else:
        chains = [_in_order([branch]) for branch in branches]
    return Argument(technique, (), (_unit_of(start),) if key == _WHOLE_UNIT else (), tuple(chains))


def _read_link(words: Iterator[int]) -> Link:
    node, code = islice(words, 2)
    parents, support = tuple(_read_list(words)), None
    if code in (_BY_PATTERN, _BY_CHAIN):
        read = _read_pattern if code == _BY_PATTERN else _read_proof
        support = read(TECHNIQUES[next(words)], words)
        reason = support.technique
    else:
        reason = "assumed" if code == _NOTHING else "cell" if code < 81 else _unit_of(code)[0]
    return Link(*_CANDIDATES[node >> 1], bool(node & 1), reason, parents, support)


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
