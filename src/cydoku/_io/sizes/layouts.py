"""Decides the size of an input that may not be 9x9, and then its layout."""

from __future__ import annotations

import re
from contextlib import suppress
from copy import copy

from cydoku._core.errors import UnreadableInput
from cydoku._core.geometry import STANDARD, USUAL
from cydoku._io.characters import decode, plain, plain_bytes
from cydoku._io.collector import Collector
from cydoku._io.header import found_columns, named_columns, no_such_column
from cydoku._io.layouts import DELIMITERS, ONE_COLUMN, read_whole
from cydoku._io.sizes.spelling import shows_size
from cydoku._io.sizes.text import TextReader, sides_for
from cydoku._io.table import TableReader, split_fields
from cydoku._io.text import kind_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cydoku._core.geometry import Geometry
    from cydoku._core.puzzles import Puzzles
    from cydoku._io.layouts import Layout
    from cydoku._io.request import Request

SAMPLE_LINES = 200
SAMPLE_BYTES = 1 << 15  # of JSON
_VALID, _CLASHING = 4, 2  # points for a grid; a damaged one gets 1 if it shows its size
_HEADERS = 5  # lines that may be one
_ROWS = 20  # that show what the columns hold
_JSON = re.compile(rb"(?:\xef\xbb\xbf)?\s*(?:\w+\s*=\s*)?(?:array\()?(?:\{|\[\s*[\[{\"'\n])")


def find_geometry(head: bytes, request: Request) -> Geometry:
    """The size in which the most cells at the start make sense; but 9x9 if any puzzle is."""
    # 1. The sizes that the lines could have at all.
    sample, sides = head[:SAMPLE_BYTES], USUAL.keys() - {9}
    if not _JSON.match(head) and request.format not in ("json", "jsonl"):
        sample = b"\n".join(head.split(b"\n", SAMPLE_LINES)[:SAMPLE_LINES]) + b"\n"
        sides &= {side for line in plain(decode(sample)).split("\n") for side in sides_for(line)}
    if not sides:
        return STANDARD

    # 2. Does it read as 9x9?
    nines = read_sample(sample, request, STANDARD)
    problems = [*map(nines.problem, range(nines.size))]
    if len(problems) > 1 and not any(problems[:-1]):  # The sample may have cut the last.
        return STANDARD

    # 3. Read it as each other size, and take the one that scores best.
    points = {}
    for side in sides:
        puzzles = read_sample(sample, request, USUAL[side])
        points[side] = [_points_for(puzzles, index) for index in range(puzzles.size)]
    # Sixteen lines of 4x4 are also a 16x16, but its clues clash.
    side = max(points, key=lambda side: (sum(points[side]) * side**2, side))
    best = points[side]
    if not best or 2 * best.count(0) > len(best):
        return STANDARD

    # 4. That one, or a damaged 9x9? A larger sheet with empty last cells passes for 9x9 too.
    if side > 9 and any(problems) and set(best) == {_VALID}:
        return USUAL[side]
    rows = [line for line in sample.splitlines() if kind_of(plain_bytes(line)) == "row"]
    is_9x9 = not all(problems) or (len(rows) > 2 and (side < 9 or _VALID not in best))
    return STANDARD if is_9x9 else USUAL[side]


def _points_for(puzzles: Puzzles, index: int) -> int:
    if problem := puzzles.problem(index):
        return shows_size(problem)
    cells, geometry = puzzles.board(index)[0], puzzles.geometry
    if not geometry.find_clash(cells):
        return _VALID
    may_be_9x9 = geometry.side >= 8 and max(cells) <= 9
    return 0 if may_be_9x9 else _CLASHING


def read_sample(sample: bytes, request: Request, geometry: Geometry) -> Puzzles:
    request = copy(request)
    request.form, request.keeps_rows = request.form.on(geometry), False
    collector = Collector(request)
    with suppress(UnreadableInput):
        read_whole(sample, collector)
    return collector.puzzles


def layout_for(head: bytes, collector: Collector) -> Layout:
    """The collector has the size."""
    request, format = collector.request, collector.request.format
    if format in ("json", "jsonl") or (format == "auto" and _JSON.match(head)):
        from cydoku._io.json_document import JsonReader
        from cydoku._io.json_lines import JsonLinesReader
        from cydoku._io.sizes.records import Finder, Items

        if format == "jsonl" or (format == "auto" and _is_json_lines(head)):
            return JsonLinesReader(collector, Finder, Items)
        return JsonReader(collector, Finder, Items, TextReader)
    if format in DELIMITERS and (table := _find_table(head, collector)):
        return table
    if column := request.column or request.answer_column:
        splits = [split_fields(head.partition(b"\n")[0], by) for by in "\t;,|"]
        raise no_such_column(column, max(splits, key=len))
    return TextReader(collector)


def _is_json_lines(head: bytes) -> bool:
    """The first line closes all that it opens, and another value follows."""
    first, _, rest = head.lstrip().partition(b"\n")
    is_closed = sum(map(first.count, b"[{")) == sum(map(first.count, b"]}"))
    return is_closed and rest.lstrip().startswith((b"{", b"["))


def _find_table(head: bytes, collector: Collector) -> Layout | None:
    request = copy(collector.request)
    request.form = collector.form
    lines = [
        (number, line.rstrip(b"\r"))
        for number, line in enumerate(head.split(b"\n", 10 * _ROWS)[:-1], 1)
        if line.strip() and not line.startswith((b"# ", b"//"))
    ]
    for find_columns in named_columns, found_columns:
        for index, (number, header) in enumerate(lines[:_HEADERS]):
            for delimiter in DELIMITERS[request.format].replace(" ", "") + ONE_COLUMN:
                names, first = split_fields(header, delimiter), number + 1
                rows = [split_fields(line, delimiter) for _, line in lines[index + 1 :][:_ROWS]]
                if (len(names) == 1) != (delimiter == ONE_COLUMN):
                    continue
                if find_columns is found_columns and not _is_header(names):
                    if index or not (request.column or request.answer_column):
                        continue
                    names, first, rows = [""] * len(names), number, [names, *rows]
                if not any(len(row) == len(names) for row in rows) or (
                    len(names) == 1 and not _has_whole_grid(rows, collector)
                ):
                    continue
                if columns := find_columns(names, rows, request):
                    collector.delimiter = delimiter.replace(ONE_COLUMN, ",")
                    collector.header = header if first > number else None
                    return TableReader(collector, delimiter, columns, first)
    return None


def _is_header(names: list[str]) -> bool:
    words = [re.fullmatch(r"\s*(?:[^\W\d][\w ]{0,13}[\w ]?)?\s*", name) for name in names]
    return len(names) > 1 and all(words) and max(map(len, names)) > 2


def _has_whole_grid(rows: list[list[str]], collector: Collector) -> bool:
    """Or else a lone "Puzzle" is the title of a block."""
    assert collector.form.geometry
    return len(rows[0][0]) >= collector.form.geometry.area
