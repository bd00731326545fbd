"""Boards as text, each in its puzzle's own symbols."""

from __future__ import annotations

from cydoku._core.alphabets import NUMBERS
from cydoku._core.errors import Unreadable
from cydoku._core.kinds import Count, Grid, Word
from cydoku._core.puzzles import BLOCK, ONE_LINE, SPACED_BLOCK
from cydoku._io.formats import boxed
from cydoku._io.sizes.spelling import spell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from cydoku._core.puzzles import Puzzles
    from cydoku._core.results import Results

_SHAPES = {"line": ONE_LINE, "grid": BLOCK, "spaced": SPACED_BLOCK}


def on_one_line(symbols: list[str], alphabet: int) -> str:
    return (" " if alphabet & NUMBERS else "").join(symbols)


def lay_out(symbols: list[str], alphabet: int, shape: int, side: int) -> str:
    if shape == ONE_LINE:
        return on_one_line(symbols, alphabet)
    space = " " if shape == SPACED_BLOCK or alphabet & NUMBERS else ""
    symbols = [symbol.rjust(2) for symbol in symbols] if alphabet & NUMBERS else symbols
    return "\n".join(space.join(symbols[at : at + side]) for at in range(0, len(symbols), side))


def texts_of(puzzles: Puzzles) -> Iterator[str]:
    """On one line each; or why one is damaged."""
    cells, area, side = bytes(puzzles), puzzles.geometry.area, puzzles.geometry.side
    for index in range(puzzles.size):
        grid = cells[area * index : area * (index + 1)]
        _, _, blank, alphabet = puzzles.spelling(index)
        if max(grid) > side:
            yield Unreadable(puzzles.why_invalid(index))
        else:
            yield on_one_line(spell(grid, blank, alphabet), alphabet)


def values_of(
    puzzles: Puzzles, results: Results, format: str = "line", marks_limit: bool = True
) -> Iterator[str | None]:
    """format: "auto" for the shape of each puzzle."""
    kind, geometry = results.kind, puzzles.geometry
    counts = kind.decode(results.values) if isinstance(kind, Count) else []
    for index, has_value in enumerate(results.present):
        if not has_value:
            yield None
        elif isinstance(kind, Word):
            yield kind.words[results.values[index]]
        elif isinstance(kind, Count):
            yield f"{counts[index]}{'+' * (marks_limit and counts[index] == kind.limit)}"
        else:
            assert isinstance(kind, Grid)
            shape, _, blank, alphabet = puzzles.spelling(index)
            grid = bytes(results.values[kind.width * index : kind.width * (index + 1)])
            symbols = spell(grid, blank, alphabet)
            if format == "pretty":
                yield boxed(
                    [one.rjust(2 if alphabet & NUMBERS else 1) for one in symbols], geometry
                )
            else:
                yield lay_out(symbols, alphabet, _SHAPES.get(format, shape), geometry.side)
