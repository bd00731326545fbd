"""Rules that stand beside a grid or under it, so that the grid is no plain puzzle.

56..1...8.39.4 ... rules: diagonal     a remark on its line
rules: diagonal                        a labelled line under it
1 1 1 1 2 3 3 3 3                      a jigsaw's regions, in rows under it
"""

from collections.abc import Iterator, Sequence
from itertools import islice, takewhile

from cydoku._files.detect_variants import are_jigsaw_regions
from cydoku._files.record_template import LOOKAHEAD
from cydoku._files.rules_in_text import (
    KEYWORDS,
    UNREAD_RULES,
    expects_no_rules,
    has_keyword,
    has_labelled_rules,
    mentions_rules,
)
from cydoku._files.text.line_kinds import Line, LineKind
from cydoku._files.text.lookahead import Lookahead
from cydoku._parse.grids import ParsedGrid

_MOST_EMPTY_LINES = 3
_REGIONS = "a jigsaw's regions stand under these clues, which is not read; give it as a record"


def why_not_plain(
    ahead: Lookahead, line_count: int, grids: Sequence[ParsedGrid], text: str = ""
) -> str:
    """Say why the grids in the next lines must not be solved as they are, or return "".

    text: their line, if they stand on one.
    """
    if not expects_no_rules(ahead.spec) or not any(one.cells and not one.rules for one in grids):
        return ""
    if has_keyword(text) and mentions_rules(_without(grids, text)):
        return UNREAD_RULES
    if _have_rules_below(ahead, line_count):
        return UNREAD_RULES
    if not text and _have_regions_below(ahead, line_count, grids[0].geometry.side):
        return _REGIONS
    return ""


def _without(grids: Sequence[ParsedGrid], text: str) -> str:
    """Return a line with its grids taken out."""
    for grid in grids:
        text = text.replace("".join(grid.symbols) or "\n", "\n")
    return text


def _lines_below(ahead: Lookahead, index: int) -> Iterator[Line]:
    """Yield those that hold anything, as far as they are close together and at hand."""
    empty_lines = 0
    while empty_lines <= _MOST_EMPTY_LINES and not ahead.is_paused(index):
        if (line := ahead.line(index)) is None:
            return
        index += 1
        if line.kind in (LineKind.EMPTY, LineKind.SEPARATOR):
            empty_lines += 1
        else:
            empty_lines = 0
            yield line


def _have_rules_below(ahead: Lookahead, line_count: int) -> bool:
    """Recognise a line such as "rules: diagonal" under the next so many lines."""
    size = ahead.size_of(line_count)
    ahead.cursor.fill(size + LOOKAHEAD)
    if not KEYWORDS.occur_in(bytes(ahead.cursor.peek(size, size + LOOKAHEAD))):
        return False
    # YAML has the label on one line, and the first name on the next.
    lines = takewhile(lambda line: line.kind is not LineKind.GRIDS, _lines_below(ahead, line_count))
    return has_labelled_rules("\n".join([line.text for line in islice(lines, 2)]))


def _have_regions_below(ahead: Lookahead, line_count: int, side: int) -> bool:
    """Recognise a jigsaw's regions, in rows under the next so many lines."""
    labels: list[str] = []
    for line in islice(_lines_below(ahead, line_count), side):
        symbols = line.cells.symbols
        if len(symbols) != side or "." in symbols:
            return False
        labels += symbols
    return len(labels) == side * side and are_jigsaw_regions(labels)
