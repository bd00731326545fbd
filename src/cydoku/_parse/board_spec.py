"""What is known of a board beforehand: its size and boxes, its symbols, and any rules."""

from collections.abc import Container, Mapping, Sequence
from math import inf, isqrt
from operator import index as as_integer
from typing import Any, NamedTuple

from cydoku._core.alphabets import NAMES
from cydoku._core.errors import Unattainable, require_choice
from cydoku._core.geometry import USUAL, VARIANT_SIDES, Geometry, why_unsupported
from cydoku._core.puzzles import FROM_ZERO, LETTERS, Puzzles


class BoardSpec(NamedTuple):
    """What the caller has said of a board. Whatever is 0 or None is left for each grid to show."""

    side: int = 0  # of a grid on one line
    is_strict: bool = False  # A board in rows must have that side too.
    box: Geometry | None = None
    alphabet: int | None = None
    is_answer: bool = False  # Of the grids in a text, the last is meant.
    has_counts: bool = False  # after a colon, where HoDoKu would have candidates
    rules: Sequence[Any] = ()  # for every puzzle, beside its own; not checked yet
    takes_any_size: bool = False  # Each grid on one line has the size that its length gives.
    has_own_rules: bool = False  # The puzzle's record has some.
    keeps_credits: bool = False  # Any title and author of a record are wanted.
    deadline: float = inf  # for compiling rules, on the monotonic clock

    def geometry(self, side: int = 0, boxes_in_a_row: int = 0) -> Geometry:
        """Return the geometry for a supported side, whose rows may be drawn with their boxes."""
        side = side or self.side or 9
        if self.box and self.box.side == side:
            return self.box
        if 1 < boxes_in_a_row < side and side % boxes_in_a_row == 0:
            return Geometry(boxes_in_a_row, side // boxes_in_a_row)
        return USUAL.get(side) or Geometry(1, side)

    def fixed_to(self, geometry: Geometry) -> "BoardSpec":
        """Return a spec that accepts boards of this geometry alone."""
        return self._replace(side=geometry.side, is_strict=True, box=geometry)


UNKNOWN = BoardSpec()


def spec_of(
    box: Sequence[int] | None,
    symbols: str | None,
    rules: Any = None,
    size: int | str | None = None,
    sides: Container[int] = USUAL,
) -> BoardSpec:
    """Check the options of a call, and return them as a spec.

    Raises ValueError for a size or a box that no board has.
    """
    if box is None and symbols is None and size is None and rules is None:
        return UNKNOWN
    if isinstance(size, str):
        if size != "any":
            raise ValueError(f"size must be a number or 'any', not {size!r}")
        spec = spec_of(box, symbols, rules, None, sides)
        return spec._replace(takes_any_size=not spec.is_strict)
    rules = [rules] if isinstance(rules, (str, Mapping)) else [*(rules or ())]
    if side := _side_of_jigsaw(rules):
        size, sides = size or side, VARIANT_SIDES
    elif has_no_boxes(rules):
        sides = VARIANT_SIDES
    if symbols is not None:
        require_choice("symbols", symbols, NAMES)
    geometry = None
    if box is not None:
        if isinstance(box, (int, str)) or len(box) != 2:
            raise TypeError(f"box must be a pair (rows, columns), not {box!r}")
        geometry = Geometry(*map(as_integer, box))
        if min(box) < 2:
            raise Unattainable(f"a box has at least 2 rows and 2 columns, not {box[0]}x{box[1]}")
        if size not in (None, geometry.side):
            raise Unattainable(f"boxes of {box[0]}x{box[1]} do not make a board of size {size}")
        size = geometry.side
    if size is not None and (size := as_integer(size)) not in sides:
        raise Unattainable(why_unsupported(size))
    return BoardSpec(size or 0, size is not None, geometry, NAMES.get(symbols or ""), rules=rules)


def has_no_boxes(rules: Sequence[Any]) -> bool:
    """Say whether some rules, which are not checked yet, allow sides such as 5 and 7."""
    names = [rule.get("rule") if isinstance(rule, Mapping) else rule for rule in rules]
    return any(isinstance(name, str) and name.lower() == "no-boxes" for name in names)


def _side_of_jigsaw(rules: list[Any]) -> int:
    """Return the side that a jigsaw's regions show, or 0 if no rule does."""
    for rule in rules:
        if isinstance(rule, Mapping) and isinstance(regions := rule.get("regions"), str):
            side = isqrt(len(regions))
            return side if side * side == len(regions) and side in VARIANT_SIDES else 0
    return 0


def spec_like(puzzles: Puzzles, spec: BoardSpec, is_answer: bool = False) -> BoardSpec:
    """Return the spec for grids that go with these puzzles: answers, or a game's board."""
    alphabet = spec.alphabet
    if alphabet is None and puzzles.size:
        alphabet = puzzles.style_of(0)[3] & (FROM_ZERO if is_answer else FROM_ZERO | LETTERS)
    return BoardSpec(puzzles.geometry.side, True, puzzles.geometry, alphabet, is_answer)


def geometry_of(shape: tuple[int, ...], spec: BoardSpec) -> Geometry | None:
    """Return the geometry of an array of one board's cells or rows, or None."""
    sides = [spec.side] if spec.is_strict else USUAL
    return next(
        (spec.geometry(side) for side in sides if shape in [(side**2,), (side, side)]), None
    )
