"""Steps as the command line's text and tables."""

from __future__ import annotations

import json
from collections.abc import Callable

from cydoku._core.puzzles import Puzzles
from cydoku._core.results import Results
from cydoku._core.status import STATUS_WORDS
from cydoku._io.formats import GAP, LINE, PUZZLE, STATUS, VALUE
from cydoku._io.steps.records import FILLED, digits_in
from cydoku._io.steps.step import Step, steps_of
from cydoku._io.symbols import as_strings

NOTHING_TO_DO = "The grid is full."


class StepWriter:
    """Fills in the same three templates as `Writer`."""

    def __init__(self, templates: list[str], spell: Callable[[list[Step]], str]) -> None:
        self._templates = templates
        self._spell = spell
        self._gap = ""

    def write(self, puzzles: Puzzles, results: Results) -> bytes:
        pieces = []
        # One puzzle's steps at a time, since they take far more room once unpacked.
        all_steps = map(steps_of, results.records or [])
        for steps, puzzle, line, status in zip(
            all_steps, as_strings(puzzles), puzzles.lines(), results.status, strict=True
        ):
            template = self._templates[0 if steps is not None else 1 if type(puzzle) is str else 2]
            fields = {
                VALUE: "" if steps is None else self._spell(steps),
                PUZZLE: puzzle,
                LINE: str(line),
                STATUS: STATUS_WORDS[status],
                GAP: self._gap,
            }
            pieces.append(template.translate(str.maketrans(fields)).encode())
            self._gap = "\n"
        return b"".join(pieces)


def as_json_text(steps: list[Step]) -> str:
    return json.dumps([step.as_dict() for step in steps], separators=(",", ":"))


def as_field(steps: list[Step]) -> str:
    """JSON, quoted as in CSV."""
    return '"' + as_json_text(steps).replace('"', '""') + '"'


def _numbered(steps: list[Step]) -> str:
    return "\n".join(f"{number}. {step}" for number, step in enumerate(steps, 1)) or NOTHING_TO_DO


def _on_one_line(steps: list[Step]) -> str:
    return " ".join(" ".join(map(str, steps)).split()) or NOTHING_TO_DO


def _with_boards(steps: list[Step]) -> str:
    """The candidates stand before each step that a player could hardly check without them."""
    lines = []
    for number, step in enumerate(steps, 1):
        if number == 1 or step.difficulty > 1.5:
            lines.append(_candidate_grid(step._details.board))
        lines.append(f"{number}. {step}")
    return "\n".join(lines) or NOTHING_TO_DO


def _candidate_grid(board: tuple[int, ...]) -> str:
    texts = [
        ("{}" if word & FILLED else "({})").format("".join(map(str, digits_in(word))))
        for word in board
    ]
    widths = [max(map(len, texts[column::9])) for column in range(9)]

    def across(pieces: list[str], space: str, bars: str) -> str:
        thirds = [space + space.join(pieces[start : start + 3]) + space for start in (0, 3, 6)]
        return bars[0] + bars[1].join(thirds) + bars[2]

    rules = ["─" * width for width in widths]
    lines = []
    for row in range(9):
        if row % 3 == 0:
            lines.append(across(rules, "─", "├┼┤" if row else "┌┬┐"))
        padded = [texts[9 * row + column].center(widths[column]) for column in range(9)]
        lines.append(across(padded, " ", "│││"))
    return "\n".join([*lines, across(rules, "─", "└┴┘")])


PROSE = {"auto": _numbered, "line": _on_one_line, "pretty": _with_boards}
