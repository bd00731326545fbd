"""Checks what `generate` is asked for, and finds the bundled puzzles that could lead there."""

from __future__ import annotations

import os
from collections.abc import Sequence
from functools import cache
from math import ceil, floor
from operator import index as as_integer
from typing import Any, get_args

from cydoku._core.errors import Unattainable, require_choice
from cydoku._core.techniques import RATINGS, TECHNIQUES
from cydoku._core.types import LEVELS, Symmetry, Variant

SYMMETRIES: tuple[str, ...] = get_args(Symmetry)
VARIANTS: tuple[str, ...] = get_args(Variant)
REQUESTABLE = TECHNIQUES[:-1]  # No grid of clues is known to need a trial.
SPECIMENS = os.path.join(os.path.dirname(__file__), "specimens.txt")
_ANY_RATING = 0, 200  # in tenths
_BEYOND_CHANCE = 94
_FEWEST_CLUES = {4: 4, 6: 8, 9: 17}  # as proved by exhaustive searches
# The clues, in percent, at which a large board stops; a minimal puzzle could take hours.
_FLOORS = {18: 42, 20: 45, 21: 48, 22: 50, 24: 49, 25: 50}
_USUAL_CLUES = {"simple": (40, 46), "easy": (34, 38), "medium": (28, 32)}  # of 81
_USUAL_FOR_HARD = 3.6, 6.6
_CLUES_FOR_FULL_HOUSES = 66, 72  # No minimal puzzle can do with those alone.

# The effort for one puzzle. The docs state all but the moves.
_ATTEMPTS = {6: 100_000, 8: 20_000, 9: 200_000, 10: 10_000, 12: 3000, 14: 1000, 15: 500, 16: 300}
_ATTEMPTS |= dict.fromkeys(_FLOORS, 30)
_FEW_ATTEMPTS = 2000  # with rules, or before mutations
_MUTATIONS = 12
_MOVES, _COSTLY_MOVES = 16, 2  # The latter, where each takes ratings of over 9.
# These come first for such ratings. The very hardest puzzles have too few neighbours for them.
_FAR_MUTATIONS = 48
_ROUNDS_IN_LANES, _ROUNDS_TIMES_CELLS = 50_000, 200_000  # for a pattern


class PuzzleRequest:
    """The options of `generate`, checked and turned into the numbers that its job needs.

    Raises ValueError for a request that makes no sense, or that no puzzle can meet.
    """

    def __init__(
        self,
        symmetry: str,
        clues: Any,
        level: str | None,
        difficulty: Any,
        technique: str | None,
        side: int,
        has_rules: bool = False,
        variant: str | Sequence[str] | None = None,
        pattern: bytes = b"",
        solution: bytes = b"",
    ) -> None:
        self.side, self.pattern, self.solution = side, pattern, solution
        self.kinds = kinds_of(variant)
        self.has_rules = has_rules or bool(self.kinds)
        is_minimal = isinstance(clues, str) and clues == "minimal"
        self.is_level_optional = False
        if self.kinds and level is None and not is_minimal:
            level, self.is_level_optional = "medium", clues is not None or side < 6
        self.level_name = level
        self.symmetry = _place_among(SYMMETRIES, "symmetry", symmetry)
        self.level = 0 if level is None else 1 + _place_among(LEVELS, "level", level)
        self.techniques = 0  # as a set
        if technique is not None:
            self.techniques = 1 << _place_among(REQUESTABLE, "technique", technique)
        _check_grades(level, difficulty, technique, side, self.has_rules)
        if pattern and (clues, symmetry, self.kinds) != (None, "none", ()):
            raise Unattainable("a pattern leaves no choice of clues, symmetry or variant")
        self.floor = _FLOORS.get(side, 0) * side * side // 100  # if no number is asked for
        if is_minimal:
            if self.floor or (self.has_rules and side > 9):
                raise Unattainable("a minimal puzzle of this size could take hours; see `minimize`")
            clues = None
        elif level and not technique and not self.has_rules:
            clues, difficulty = self._as_in_a_newspaper(level, clues, difficulty)
        self._set_ranges(pattern.count(1) if pattern else clues, difficulty, symmetry, technique)
        self._plan_effort(level, difficulty, technique)

    def _as_in_a_newspaper(self, level: str, clues: Any, difficulty: Any) -> tuple[Any, Any]:
        """Return the clues and the rating that are usual for a level, unless they are given."""
        if level == "hard" and self.side != 9:
            self.floor = self.side**2  # It stops as soon as it is hard.
        elif level == "hard" and difficulty is None:
            difficulty = _USUAL_FOR_HARD
        return _usual_clues(level, self.side) if clues is None else clues, difficulty

    def _set_ranges(
        self, clues: Any, difficulty: Any, symmetry: str, technique: str | None
    ) -> None:
        """Set the ranges of clues and of ratings, and the salt that is mixed into the seed."""
        side, pattern, solution = self.side, self.pattern, self.solution
        fewest = 0 if self.has_rules else _FEWEST_CLUES.get(side, side - 1)
        needs_no_clues = self._is_a_pure_killer() and side <= 9 and self.level_name != "simple"
        usual = (0, 0) if needs_no_clues else (0, side * side)
        self.clues = usual if clues is None else _range_of_clues(clues, symmetry, side, fewest)
        if self.symmetry and not self.clues[1]:
            raise Unattainable("a symmetry is that of the clues, and this puzzle is to have none")
        self.tenths = _ANY_RATING if difficulty is None else _range_of_tenths(difficulty)
        ranges = None if clues is None else self.clues, None if difficulty is None else self.tenths
        request: tuple[Any, ...] = self.symmetry, self.level, self.techniques, *ranges
        request += (pattern, solution) if pattern or solution else ()
        if self.level or {*self.kinds} - {"killer", "jigsaw"}:  # Or their grids would be the same.
            request += self.kinds
        self.salt = _digest(request) if any(request) else 0
        self.is_hardest = False  # Is the technique to be the hardest that is needed?
        if technique and difficulty is None and self.level <= _level_of(technique):
            self.is_hardest, self.tenths = True, RATINGS[technique]
            if technique == "full-house" and clues is None:
                self.clues = _CLUES_FOR_FULL_HOUSES

    def _is_a_pure_killer(self) -> bool:
        return {*self.kinds} - {"jigsaw"} == {"killer"}

    def _plan_effort(self, level: str | None, difficulty: Any, technique: str | None) -> None:
        """Set the effort for one puzzle: attempts at random, and then mutations of specimens."""
        self.specimens, self.mutations = b"", 0
        is_costly = self.tenths[0] > 90 or technique in ("dynamic-plus", "nested-chains")
        self.moves = _COSTLY_MOVES if is_costly else _MOVES
        self.far_mutations = _FAR_MUTATIONS if is_costly else 0
        self.attempts = _ATTEMPTS.get(self.side, _ATTEMPTS[9])
        if self.has_rules:
            self.attempts = min(self.attempts, _FEW_ATTEMPTS)
        is_plain = self.side == 9 and not self.has_rules
        is_free = not (self.symmetry or self.pattern or self.solution)  # A mutation keeps none.
        self.has_few_clues = is_free and is_plain and self.clues[1] < 20
        if self.pattern:
            rounds = _ROUNDS_IN_LANES if is_plain else _ROUNDS_TIMES_CELLS // self.side**2
            self.attempts = 1 if self.solution else rounds
        if self.has_few_clues or self.pattern or self.has_rules:  # They have searches of their own.
            return
        is_extreme = level == "extreme" and self.side == 9
        if is_free and (is_extreme or technique or difficulty is not None):
            self.specimens = _specimens(level, self.tenths, technique, self.is_hardest)
        if self.specimens:
            self.attempts, self.mutations = _FEW_ATTEMPTS, _MUTATIONS
        if is_extreme or technique == "nested-chains" or self.tenths[0] >= _BEYOND_CHANCE:
            self.attempts = 0
        if not (self.attempts or self.mutations):
            why = "from bundled ones, and none fits"
            why = why if is_free else "only without a symmetry or a given solution"
            raise Unattainable(f"puzzles as hard as that are made {why}")

    def effort(self) -> str:
        """Say what has been tried in vain, and what to ask for instead."""
        if self.has_few_clues:
            return "a long search; ask for more clues, or another level or difficulty"
        if self.pattern and self.solution:
            return "the one way to give this solution this pattern"
        if self.pattern:
            advice = "ask for a pattern with more clues, or another difficulty"
            return f"{self.attempts:,} rounds; {advice}"
        efforts = {"attempts": self.attempts, "mutations of bundled puzzles": self.mutations}
        spent = " and ".join(f"{count:,} {name}" for name, count in efforts.items() if count)
        more = "; a range of difficulty lets harder techniques in" if self.is_hardest else ""
        return f"{spent}; ask for another number of clues, level, difficulty or symmetry{more}"


def kinds_of(variant: str | Sequence[str] | None) -> tuple[str, ...]:
    """Check one kind of variant or several, and return them in their usual order."""
    kinds = [variant] if isinstance(variant, str) else [*(variant or ())]
    for kind in kinds:
        require_choice("variant", kind, VARIANTS)
    return tuple([kind for kind in VARIANTS if kind in kinds])


def _place_among(choices: tuple[str, ...], name: str, value: str) -> int:
    require_choice(name, value, choices)
    return choices.index(value)


def _check_grades(
    level: str | None, difficulty: Any, technique: str | None, side: int, has_rules: bool
) -> None:
    """Refuse a level, difficulty or technique that does not go with the size or the rules."""
    if isinstance(difficulty, str) and difficulty.lower() in LEVELS:
        raise ValueError(f"difficulty is a rating, such as 2.6; for {difficulty!r}, give level")
    if has_rules and (difficulty, technique) != (None, None):
        raise Unattainable("difficulty and technique are for plain Sudoku only; give a level")
    if side != 9 and (difficulty, technique) != (None, None):
        raise Unattainable("difficulty and technique are for 9x9 only; give a level")
    if level not in (None, "simple") and side == 4 and not has_rules:
        raise Unattainable("every 4x4 puzzle is simple")
    if level and side > 16 and not has_rules:
        raise Unattainable("levels go up to 16x16")


def _usual_clues(level: str, side: int) -> tuple[int, int] | None:
    """Return a level's range of clues, as the same share of the cells as on 9x9."""
    if level not in _USUAL_CLUES:
        return None
    low, high = (clues * side * side / 81 for clues in _USUAL_CLUES[level])
    return floor(low), ceil(high)


def _digest(request: object) -> int:
    """Return 64 bits for the seed, so that requests share no grids. This must never change."""
    from hashlib import sha256

    return int.from_bytes(sha256(repr(request).encode()).digest()[:8], "little")


def _level_of(technique: str) -> int:
    """Return the highest level, counting from 1, of a puzzle that needs nothing harder."""
    if technique in ("full-house", "hidden-single", "naked-single"):
        return LEVELS.index("easy") + 1
    if technique.removeprefix("direct-") in ("pointing", "claiming", "naked-pair", "hidden-pair"):
        return LEVELS.index("medium") + 1
    return LEVELS.index("extreme" if RATINGS[technique][0] >= 90 else "hard") + 1


def _ends(name: str, value: Any) -> tuple[Any, Any]:
    """Return the ends of an option that is a number or a pair."""
    ends = value if isinstance(value, (tuple, list)) else (value, value)
    are_numbers = all(hasattr(end, "__float__") or hasattr(end, "__index__") for end in ends)
    if len(ends) != 2 or not are_numbers:
        raise TypeError(f"{name} must be a number or a pair (low, high), not {value!r}")
    if not ends[0] <= ends[1]:
        raise Unattainable(f"{name} must go from low to high, not from {ends[0]} to {ends[1]}")
    return ends[0], ends[1]


def _range_of_clues(clues: Any, symmetry: str, side: int, fewest: int) -> tuple[int, int]:
    low, high = map(as_integer, _ends("clues", clues))
    asked = low if low == high else f"{low} to {high}"
    area = side * side
    low, high = max(low, fewest), min(high, area)
    if low > high:
        raise Unattainable(f"a puzzle with one solution has {fewest} to {area} clues, not {asked}")
    if symmetry == "quarter-turn" and all(n % 4 > side % 2 for n in range(low, high + 1)):
        raise Unattainable(
            f"a quarter turn moves clues in fours, apart from the centre: {asked} cannot be"
        )
    return low, high


def _range_of_tenths(difficulty: Any) -> tuple[int, int]:
    ends = _ends("difficulty", difficulty)
    low, high = (round(10 * min(max(end, 0), 20), 4) for end in ends)
    if max(ceil(low), 10) > floor(high):
        raise Unattainable(f"ratings go in tenths from 1.0, so none is from {ends[0]} to {ends[1]}")
    return ceil(low), floor(high)


@cache
def _specimens(
    level: str | None, tenths: tuple[int, int], technique: str | None, is_hardest: bool
) -> bytes:
    """Return the cells of the bundled puzzles that meet a request.

    They are labelled with rare techniques only. Any other has just one rating, which tells.
    """
    with open(SPECIMENS, encoding="ascii") as lines:
        rows = [line.split() for line in lines if not line.startswith("#")]
    grids = [
        grid
        for grid, rating, its_level, *techniques in rows
        if tenths[0] <= round(10 * float(rating)) <= tenths[1]
        and level in (None, its_level)
        and (technique in (None, *techniques) or (is_hardest and tenths[0] == tenths[1]))
    ]
    return bytes(int(symbol) for symbol in "".join(grids).replace(".", "0"))
