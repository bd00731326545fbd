"""What is known of a board beforehand: its size and boxes, and its symbols."""

from __future__ import annotations

from operator import index as as_integer

from cydoku._core.alphabets import FROM_ZERO, LETTERS, NAMES
from cydoku._core.errors import Unattainable
from cydoku._core.geometry import STANDARD, USUAL, Geometry, why_unsupported

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from cydoku._core.puzzles import Puzzles


class Form:
    """The data is to show whatever is None."""

    def __init__(
        self, geometry: Geometry | None, alphabet: int | None = None, is_answer: bool = False
    ) -> None:
        self.geometry = geometry
        self.alphabet = alphabet
        self.is_answer = is_answer  # so it should have no blanks
        self.is_standard = geometry is not None and geometry.side == 9

    def on(self, geometry: Geometry) -> Form:
        return Form(geometry, self.alphabet, self.is_answer)

    def for_answers(self) -> Form:
        return Form(self.geometry, self.alphabet, True)


_BY_SHAPE: dict[tuple[int, ...], Geometry] = {
    shape: usual for usual in USUAL.values() for shape in [(usual.area,), (usual.side, usual.side)]
}
NINE = Form(STANDARD)
UNKNOWN = Form(None)


def form_of(box: Sequence[int] | None, symbols: str | None, size: int | None = None) -> Form:
    """Raises ValueError for a board that there is not."""
    if box is None and symbols is None and size is None:
        return UNKNOWN
    if symbols is not None and symbols not in NAMES:
        raise ValueError(f"symbols must be one of {', '.join(NAMES)}, not {symbols!r}")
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
    if size is not None and (size := as_integer(size)) not in USUAL:
        raise Unattainable(why_unsupported(size))
    return Form(geometry or USUAL.get(size or 0), NAMES.get(symbols or ""))


def form_like(puzzles: Puzzles, form: Form = UNKNOWN, is_answer: bool = True) -> Form:
    """For their answers; or for a board of the first, which has its symbols."""
    if puzzles.geometry.side == 9:
        return NINE
    alphabet = form.alphabet if is_answer else puzzles.spelling(0)[3] & (FROM_ZERO | LETTERS)
    return Form(puzzles.geometry, alphabet, is_answer)


def geometry_of(shape: tuple[int, ...], form: Form) -> Geometry | None:
    """For an array of one board's cells or rows."""
    geometry = _BY_SHAPE.get(shape)
    if geometry and form.geometry:
        return form.geometry if form.geometry.side == geometry.side else None
    return geometry
