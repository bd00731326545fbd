"""Fills in the same templates as `Writer`, for values that are spelled in Python."""

from __future__ import annotations

from cydoku._core.status import STATUS_WORDS
from cydoku._io.formats import GAP, GAP_IF_APART, LINE, PUZZLE, STATUS, VALUE
from cydoku._io.symbols import as_strings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from cydoku._core.puzzles import Puzzles
    from cydoku._core.results import Results

    Speller = Callable[[Puzzles, Results], Iterator[str | None]]

_FIELDS = (VALUE, PUZZLE, LINE, STATUS, GAP, GAP_IF_APART)
_AS_FORMAT = str.maketrans(
    {"{": "{{", "}": "}}"} | {field: f"{{{number}}}" for number, field in enumerate(_FIELDS)}
)


class TemplateWriter:
    def __init__(self, templates: list[str], spell: Speller) -> None:
        """Three templates: for a value, for none, and for damage."""
        self._templates = [template.translate(_AS_FORMAT) for template in templates]
        self._spell = spell
        self._gap = ""

    def write(self, puzzles: Puzzles, results: Results) -> bytes:
        pieces = []
        rows = self._spell(puzzles, results), as_strings(puzzles), puzzles.lines(), results.status
        for index, (value, puzzle, line, status) in enumerate(zip(*rows, strict=True)):
            template = self._templates[0 if value is not None else 1 if type(puzzle) is str else 2]
            gaps = self._gap, self._gap * puzzles.spelling(index)[1]
            pieces.append(template.format(value, puzzle, line, STATUS_WORDS[status], *gaps))
            self._gap = "\n"
        return "".join(pieces).encode()
