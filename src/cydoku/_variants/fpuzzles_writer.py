"""Writes a puzzle as the JSON of f-puzzles, and as a link that opens it in SudokuPad.

A rule gets its key where that means exactly the same. SudokuPad draws the keys of f-puzzles itself,
but not those of the user script, so these get cosmetic shapes too. A rule without a key goes in the
metadata, from which `fpuzzles.py` reads it back, and unless it has a shape of its own it is
outlined and spelled out.
"""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise
from math import atan2, degrees
from typing import Any

from cydoku._core.errors import InvalidPuzzle
from cydoku._core.geometry import Geometry, digits_in
from cydoku._variants import fpuzzles
from cydoku._variants.cell_groups import (
    Cells,
    boxes_of,
    diagonal_starts,
    name_cell,
    pieces_of,
    windows_of,
)
from cydoku._variants.lz_string import compress
from cydoku._variants.rules import LARGEST_SIDE, Rules
from cydoku._variants.wording import LINE_COLOURS, WORDING, missing_marks, plain_rules

ADDRESS = "https://sudokupad.app/fpuzzles"
_INK, _GREY, _WHITE = "#000000", "#A1A1A1", "#FFFFFF"
_KEY_OF = {
    name: key
    for keys in (fpuzzles.LINE_KEYS, fpuzzles.GROUP_KEYS, fpuzzles.DOT_KEYS, fpuzzles.OUTSIDE_KEYS)
    for key, name in keys.items()
}
_COLOURS = LINE_COLOURS | {
    "slow-thermo": ("pink", "#ffb8d1"),
    "double-arrow": ("brown", "#b08a5a"),
    "lockout": ("dark blue", "#5a6fc4"),
}


def as_fpuzzles(
    geometry: Geometry,
    board: tuple[bytes, Sequence[int] | None],
    rules: Rules | None,
    solution: bytes,
    credits: Mapping[str, str],
) -> str:
    """Return the JSON for a board's clues and any pencil marks. The solution may be empty."""
    if geometry.side > LARGEST_SIDE:
        raise InvalidPuzzle(f"f-puzzles is for boards up to {LARGEST_SIDE}x{LARGEST_SIDE}")
    writer = _Writer(geometry, rules, *board)
    head = {"size": geometry.side, **{name: text for name, text in credits.items() if text}}
    file = head | {"ruleset": "\n".join(writer.sentences)} | writer.file
    return json.dumps(file | ({"solution": [*solution]} if solution else {}), separators=(",", ":"))


def as_link(file: str) -> str:
    """Return the address that opens the JSON of f-puzzles in SudokuPad."""
    return ADDRESS + compress(file)


class _Writer:
    """Gathers a file's keys, and its rules in words.

    `_WRITERS` has the method for each rule, which says whether the rule has got its key.
    """

    def __init__(
        self, geometry: Geometry, rules: Rules | None, clues: bytes, marks: Sequence[int] | None
    ) -> None:
        self._geometry, self._side = geometry, geometry.side
        self._cells: list[dict[str, Any]] = [
            {"value": clue, "given": True} if clue else {} for clue in clues
        ]
        rows = [self._cells[at : at + self._side] for at in range(0, len(clues), self._side)]
        self.file: dict[str, Any] = {"grid": rows}
        self._checked = rules.checked if rules else []
        self._meanings: dict[str, str] = {}  # of each colour of line
        self._outside: set[str] = set()
        self._outlined = 0
        regions = rules.regions if rules else boxes_of(geometry.box_rows, geometry.box_columns)
        self._set_regions(regions)
        self.sentences = dict.fromkeys([plain_rules(self._side, rules)])
        for cell, digits in enumerate(marks or ()):
            if not clues[cell] and digits != (1 << self._side) - 1:
                self._candidates("", [cell], digits_in(digits))
                self._say("candidates", {})
        listed = json.loads(rules.as_json()) if rules else []
        for (name, fields), rule in zip(self._checked, listed, strict=True):
            self._write(name, fields, rule)
        self.sentences |= dict.fromkeys(missing_marks(self._checked))

    def _write(self, name: str, fields: dict[str, Any], rule: dict[str, Any]) -> None:
        """Write one rule, which is given both as it is checked and as users write it."""
        if name in ("jigsaw", "no-boxes"):
            return
        has_key = name in _WRITERS and _WRITERS[name](self, name, **fields)
        if not has_key:
            self.file.setdefault("metadata", {fpuzzles.FURTHER_RULES: []})
            self.file["metadata"][fpuzzles.FURTHER_RULES].append(rule)
        if name == "greater":
            self._wedge(fields["cells"])
        if has_key or name == "greater" or not {"cells", "groups"} & fields.keys():
            self._say(name, fields)
        else:
            self._spell_out(name, fields)

    def _say(self, name: str, fields: dict[str, Any]) -> None:
        """Add a rule's sentence. If its colour already means something else, spell it out."""
        key = WORDING[name].key_for(fields, self._side)
        if name not in _COLOURS:
            self.sentences[key] = None
        elif self._meanings.setdefault(name, key) == key:
            self.sentences[f"{_COLOURS[name][0].capitalize()} line: {key}"] = None
        else:
            self._spell_out(name, fields)

    def _spell_out(self, name: str, fields: dict[str, Any]) -> None:
        """Outline a rule's cells with a number, under which the words give all its fields."""
        self._outlined += 1
        label = f"#{self._outlined}"
        for cells in fields.get("groups") or [[*fields.get("circle", ()), *fields["cells"]]]:
            self._outline([*dict.fromkeys(cells)], label)
        details = "; ".join(
            f"{field} {self._in_words(field, one)}" for field, one in fields.items()
        )
        meaning = WORDING[name].meaning_for(fields, self._side)
        self.sentences[f"{label}, {WORDING[name].noun} ({details}): {meaning}."] = None

    def _in_words(self, field: str, value: Any) -> str:
        if field == "groups":
            return " and ".join([self._in_words("cells", cells) for cells in value])
        if field in ("cells", "circle"):
            return " ".join([name_cell(cell, self._side) for cell in value])
        if field in ("rows", "allowed", "moves"):
            rows = ", ".join(["-".join(map(str, row)) for row in value])
            return f"as state-digit-state {rows}" if field == "moves" else rows
        return " ".join(map(str, value)) if isinstance(value, list) else str(value)

    def _set_regions(self, regions: Sequence[Cells]) -> None:
        owners = {cell: number for number, cells in enumerate(regions) for cell in cells}
        for cell, usual in enumerate(fpuzzles.usual_boxes(self._side)):
            if owners.get(cell) != usual:
                self._cells[cell]["region"] = owners.get(cell)

    def _names(self, cells: Cells) -> list[str]:
        return [name_cell(cell, self._side).upper() for cell in cells]

    def _step(self, start: int, end: int) -> tuple[int, int]:
        """Return the rows down and the columns to the right from one cell to another."""
        return end // self._side - start // self._side, end % self._side - start % self._side

    def _before(self, cell: int, step: tuple[int, int]) -> str:
        """Name the place one step before a cell, which may be outside the board."""
        return f"R{cell // self._side + 1 - step[0]}C{cell % self._side + 1 - step[1]}"

    def _add(self, key: str, **item: Any) -> bool:
        self.file.setdefault(key, []).append(item)
        return True

    # Cosmetic shapes. They are marked as the user script marks its own, so that readers skip them.
    def _draw(self, key: str, **item: Any) -> None:
        self._add(key, **{"fromConstraint": "cydoku"} | item)

    def _stroke(self, cells: Cells, colour: str, width: float) -> None:
        self._draw("line", lines=[self._names(cells)], outlineC=colour, width=width)

    def _shape(self, key: str, name: str, size: float, colour: str = _GREY, **more: Any) -> None:
        look = {"baseC": _WHITE, "outlineC": colour, "fontC": _INK, "width": size, "height": size}
        self._draw(key, cells=[name], **look, **more)

    def _outline(self, cells: Cells, label: str, **more: str) -> None:
        self._draw("cage", cells=self._names(cells), value=label, outlineC=_INK, fontC=_INK, **more)

    def _tie(self, cells: Cells) -> None:
        """Join two cells by a thin line unless they share an edge, so that their mark is plain."""
        if sum(map(abs, self._step(*cells))) != 1:
            self._stroke(cells, _GREY, 0.05)

    def _wedge(self, cells: Cells) -> None:
        down, right = self._step(*cells)
        self._tie(cells)
        angle = round(degrees(atan2(down, right)))
        self._draw("text", cells=self._names(cells), value=">", fontC=_INK, size=0.7, angle=angle)

    # The rules that have keys.
    def _flag(self, name: str, direction: str = "both") -> bool:
        for key, rule in fpuzzles.FLAG_KEYS.items():
            if rule["rule"] == name and direction in ("both", rule.get("direction")):
                self.file[key] = True
        return True

    def _non_consecutive(self, _: str) -> bool:
        """The key exempts the pairs that have a dot."""
        if any(name in fpuzzles.DOT_KEYS.values() for name, _ in self._checked):
            return False
        self.file["nonconsecutive"] = True
        return True

    def _all_given(self, _: str, marks: list[str]) -> bool:
        ratios = {fields.get("value", 2) for name, fields in self._checked if name == "black-dot"}
        if ("x" in marks) != ("v" in marks) or ("black-dot" in marks and ratios - {2}):
            return False
        if "white-dot" in marks:
            self.file["nonconsecutive"] = True
        for mark, kind in ("black-dot", "ratio"), ("x", "xv"):
            if mark in marks:
                self.file.setdefault("negative", []).append(kind)
        return True

    def _windoku(self, _: str) -> bool:
        step, side = self._geometry.box_rows + 1, self._side
        for cells in windows_of(step - 1):
            if all(cell // side % step and cell % side % step for cell in cells):
                self._add("extraregion", cells=self._names(cells))
        return True

    def _distinct(self, name: str, cells: Cells) -> bool:
        self._outline(cells, "")  # Two shaded areas that touch would look like one.
        return self._add(_KEY_OF[name], cells=self._names(cells))

    def _index(self, name: str, cells: Cells) -> bool:
        for cell in cells:
            self._outline([cell], "↔" if name == "column-index" else "↕")
        return self._add(_KEY_OF[name], cells=self._names(cells))

    def _cage(self, _: str, cells: Cells, sum: int | None = None) -> bool:
        if sum == 0 or len(pieces_of(cells, self._side)) > 1:
            return False
        return self._add("killercage", cells=self._names(cells), **_value(sum))

    def _line(
        self, name: str, cells: Cells, difference: int | None = None, modulus: int = 3
    ) -> bool:
        is_usual = modulus == 3 and (name != "lockout" or difference == self._side // 2)
        has_repeats = name in ("renban", "nabner") and len({*cells}) < len(cells)
        if len(cells) < 2 or difference == 0 or has_repeats or not is_usual:
            return False
        names, colour = self._names(cells), _COLOURS.get(name, ("", ""))[1]
        if colour and name != "palindrome":  # SudokuPad draws that one, and those without a colour.
            self._stroke(cells, colour, 0.15 if name in ("double-arrow", "lockout") else 0.35)
        for end in {"slow-thermo": names[:1], "double-arrow": [names[0], names[-1]]}.get(name, ()):
            self._shape("circle", end, 0.8, colour)
        for end in [names[0], names[-1]] if name == "lockout" else ():
            self._shape("rectangle", end, 0.6, colour, angle=45)
        value = _value(difference) if name == "whisper" else {}
        return self._add(_KEY_OF[name], lines=[names], **value)

    def _arrow(self, _: str, circle: Cells, cells: Cells) -> bool:
        """A pill's digits must run left to right, or top to bottom."""
        if {self._step(*pair) for pair in pairwise(circle)} not in (set(), {(0, 1)}, {(1, 0)}):
            return False
        start = min(circle, key=lambda cell: sum(map(abs, self._step(cell, cells[0]))))
        if start == cells[0]:
            return False
        return self._add("arrow", cells=self._names(circle), lines=[self._names([start, *cells])])

    def _dot(self, name: str, cells: Cells, value: int | None = None) -> bool:
        self._tie(cells)
        is_usual = value == (1 if name == "white-dot" else 2)
        return self._add(
            _KEY_OF[name], cells=self._names(cells), **{} if is_usual else _value(value)
        )

    def _letter(self, name: str, cells: Cells) -> bool:
        self._tie(cells)
        return self._add("xv", cells=self._names(cells), value=name.upper())

    def _parity(self, name: str, cells: Cells) -> bool:
        return all(self._add(name, cell=cell) for cell in self._names(cells))

    def _candidates(self, _: str, cells: Cells, digits: Sequence[int]) -> bool:
        if any("givenPencilMarks" in self._cells[cell] for cell in cells):
            return False
        for cell in cells:  # SudokuPad shows only the second.
            self._cells[cell] |= {"givenPencilMarks": [*digits], "centerPencilMarks": [*digits]}
        return True

    def _quadruple(self, _: str, cells: Cells, digits: list[int]) -> bool:
        steps = sorted(self._step(min(cells), cell) for cell in cells)
        if steps != [(0, 0), (0, 1), (1, 0), (1, 1)] or len(digits) > 4:
            return False
        return self._add("quadruple", cells=self._names(cells), values=digits)

    def _take_outside(self, place: str) -> bool:
        """Take a place outside the board for a clue, and say whether it was free."""
        is_free = place not in self._outside
        self._outside.add(place)
        return is_free

    def _outside_clue(self, name: str, cells: Cells, **number: int) -> bool:
        place, value = self._before(cells[0], self._step(*cells[:2])), _value(*number.values())
        if not self._take_outside(place):
            return False
        if name != "sandwich":
            self._shape("circle" if name == "x-sum" else "rectangle", place, 0.7, _INK, **value)
        return self._add(_KEY_OF[name], cell=place, **value)

    def _little_killer(self, _: str, cells: Cells, sum: int) -> bool:
        """Its cells must be a whole diagonal, with room at one of its ends."""
        for first, direction in diagonal_starts(cells, self._side):
            place = self._before(first, direction)
            if self._take_outside(place):
                key = next(key for key, step in fpuzzles.DIRECTIONS.items() if step == direction)
                return self._add("littlekillersum", cell=place, direction=key, **_value(sum))
        return False


def _value(number: int | None) -> dict[str, str]:
    return {} if number is None else {"value": str(number)}


_WRITERS: dict[str, Callable[..., bool]] = {
    "non-consecutive": _Writer._non_consecutive,
    "all-given": _Writer._all_given,
    "windoku": _Writer._windoku,
    "distinct": _Writer._distinct,
    "cage": _Writer._cage,
    "arrow": _Writer._arrow,
    "candidates": _Writer._candidates,
    "quadruple": _Writer._quadruple,
    "little-killer": _Writer._little_killer,
    **dict.fromkeys(["diagonal", "anti-knight", "anti-king", "disjoint-groups"], _Writer._flag),
    **dict.fromkeys(["row-index", "column-index"], _Writer._index),
    **dict.fromkeys(fpuzzles.LINE_KEYS.values(), _Writer._line),
    **dict.fromkeys(fpuzzles.DOT_KEYS.values(), _Writer._dot),
    **dict.fromkeys(fpuzzles.OUTSIDE_KEYS.values(), _Writer._outside_clue),
    **dict.fromkeys(["x", "v"], _Writer._letter),
    **dict.fromkeys(["even", "odd"], _Writer._parity),
}
