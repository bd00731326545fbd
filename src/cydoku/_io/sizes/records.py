"""Finds boards of a known size, and their answers, in the values that JSON is parsed to."""

from __future__ import annotations

import json
from typing import Any

from cydoku._core.errors import Unreadable
from cydoku._io.collector import Collector
from cydoku._io.header import no_such_column
from cydoku._io.names import PUZZLE_NAMES, names_answer
from cydoku._io.records import line_of
from cydoku._io.sizes.values import read_grid

_MOST_HELD = 100  # boards' worth of loose rows or cells


def _is_row(item: Any) -> bool:
    return isinstance(item, (str, list)) and len(item) > 2


def _may_be_board(item: Any, side: int) -> bool:
    """Or else it is a row or a cell."""
    has_rows = isinstance(item, list) and any(map(_is_row, item))
    return has_rows or (_is_row(item) and len(item) >= min(4 * side, side * side - side))


class Finder:
    def __init__(self, collector: Collector, keeps_records: bool = False) -> None:
        assert collector.form.geometry
        self.collector = collector
        self.side = collector.form.geometry.side
        self._keeps_records = keeps_records

    def add(self, value: Any, line: int, label: int, answer: Any = None) -> None:
        form = self.collector.form
        grid, shape = read_grid(value, form.for_answers() if label else form, True)
        answered = answer and read_grid(answer, form.for_answers(), True)[0]
        self.collector.add_sized(grid, line, answered, shape, label)

    def add_record(self, record: Any, line: int, habit: None = None, label: int = 0) -> bool:
        """Collect the puzzles of a record, and say whether it had any."""
        if not isinstance(record, dict):
            return False
        puzzle, answer = self._keys_of(record)
        if puzzle is not None and not self._holds_several(record[puzzle]):
            self.add(record[puzzle], line_of(record, puzzle, line), label, record.get(answer))
            if self._keeps_records:
                self.collector.keep(json.dumps(record).encode())
            return True
        before = self.collector.puzzles.size
        for key, value in record.items() if puzzle is None else [(puzzle, record[puzzle])]:
            if self._holds_several(value) and not names_answer(str(key)):
                Items(self).add_all(value, line_of(record, key, line), label)
            elif not names_answer(str(key)):
                self.add_record(value, line_of(record, key, line), None, label)
        return self.collector.puzzles.size > before

    def finish(self) -> None:
        if (column := self.collector.request.column) and not (
            self.collector.given + self.collector.puzzles.size
        ):
            raise no_such_column(column, [])

    def _cells_of(self, value: Any) -> bytes | None:
        if not isinstance(value, (str, list)) or len(value) < self.side:
            return None
        grid = read_grid(value, self.collector.form, True)[0]
        return None if isinstance(grid, Unreadable) else grid[0]

    def _holds_several(self, value: Any) -> bool:
        return isinstance(value, list) and any(
            isinstance(item, dict) or self._cells_of(item) for item in value[:10]
        )

    def _keys_of(self, record: dict[Any, Any]) -> tuple[Any, Any]:
        """Those of the puzzle and of its answer; None for what it lacks."""
        request, keys = self.collector.request, {str(key).lower(): key for key in record}
        answers = [key for key in record if names_answer(str(key))]
        if request.answer_column is not None:
            answers = [keys.get(str(request.answer_column).lower())]
        names = [str(request.column).lower()] if request.column else PUZZLE_NAMES
        puzzles = answers * request.only_answers + [keys[name] for name in names if name in keys]
        if not (puzzles and (answers or not request.with_answers)) and not request.column:
            grids = {key: self._cells_of(record[key]) for key in record if key not in answers}
            found = sorted(filter(grids.get, grids), key=lambda key: all(grids[key] or ()))
            puzzles = puzzles or found
            answers = answers or [key for key in found if key != puzzles[0]]
        return [*puzzles, None][0], [*answers, None][0]


class Items:
    """The entries of a list: one for each item, unless they are the rows or cells of one board."""

    def __init__(self, finder: Finder, is_top: bool = False) -> None:
        self._finder = finder
        self._held: list[Any] = []
        self._line = 0  # of the first of those
        self._label = 0
        self._has_puzzles = False

    def add(self, item: Any, line: int) -> None:
        side = self._finder.side
        is_part = not isinstance(item, dict) and not _may_be_board(item, side)
        if is_part and not self._has_puzzles:
            self._line = self._line if self._held else line
            self._held.append(item)
            if len(self._held) == _MOST_HELD * side * side:
                self._add_held()
            return
        self._has_puzzles = True
        for part in self._held:
            self._finder.add(part, self._line, self._label)
        self._held = []
        if not isinstance(item, dict):
            self._finder.add(item, line, self._label)
        elif not self._finder.add_record(item, line, None, self._label):
            self._finder.add(Unreadable("the record holds no puzzle"), line, self._label)

    def add_all(self, items: list[Any], line: int, label: int) -> None:
        self._label = label
        for index, item in enumerate(items):
            self.add(item, line_of(items, index, line))
        self._add_held()

    def flush(self, label: int = 0, opening_line: int | None = None) -> None:
        """Given the line where the list opened, it has ended."""
        self._label = label
        if opening_line is not None:
            self._add_held()

    def _add_held(self) -> None:
        held, self._held, side = self._held, [], self._finder.side
        step = side if any(map(_is_row, held)) and len(held) % side == 0 else len(held)
        for start in range(0, len(held), step or 1):
            self._finder.add(held[start : start + step], self._line, self._label)
