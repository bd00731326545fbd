"""Steps as the command line's text and tables."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator

from cydoku._core.alphabets import symbols_of
from cydoku._core.geometry import Candidate, digits_in
from cydoku._core.results import Results
from cydoku._explain.brief import CachedFormatter, as_fields, as_line
from cydoku._explain.encoded_steps import Position, is_of_a_variant
from cydoku._explain.jobs import cover_by_blockers
from cydoku._explain.phrases import NOTHING_TO_DO
from cydoku._explain.premises import relied_on
from cydoku._explain.step import Step
from cydoku._format.frames import boxed
from cydoku._format.output_templates import quoted

_SINGLES = ("full-house", "hidden-single", "naked-single")
_compact = json.JSONEncoder(separators=(",", ":")).encode
# The JSON before and after the blockers, and what they may block. A candidate has a few singles.
_known_singles: dict[tuple[bytes, bytes], tuple[str, list[Candidate], str]] = {}


def step_formatter(format: str, is_brief: bool = False) -> Callable[[Results], Iterator[str]]:
    """Return a function that yields a text for each puzzle that has steps."""

    def in_full(encoded_steps: list[bytes]) -> str:
        return _FORMATTERS.get(format, _numbered)([*map(Step, encoded_steps)])

    format_steps = _brief_formatter(format) if is_brief else in_full
    return lambda results: (
        format_steps(steps) for steps in results.objects or [] if steps is not None
    )


def _brief_formatter(format: str) -> Callable[[list[bytes]], str]:
    as_json = CachedFormatter(lambda step: _compact(as_fields(step)))
    line, between = CachedFormatter(as_line), "; " if format == "line" else "\n"
    if format == "jsonl":
        return lambda encoded_steps: f"[{','.join(map(as_json, encoded_steps))}]"
    if format in ("csv", "tsv"):
        return lambda encoded_steps: quoted(f"[{','.join(map(as_json, encoded_steps))}]")
    return lambda encoded_steps: between.join(map(line, encoded_steps)) or NOTHING_TO_DO


def as_json_text(steps: list[Step]) -> str:
    return f"[{','.join(map(_as_json, steps))}]"


def _as_json(step: Step) -> str:
    """Return a step as JSON. Of a single, only the blockers depend on the rest of the board."""
    if step.technique not in _SINGLES or is_of_a_variant(step._encoded):
        return _compact(step.as_dict())
    board = Position(memoryview(step._encoded).cast("H"))
    key = step._encoded[: 2 * board.start], step._encoded[2 * board.end :]
    if key not in _known_singles:
        before, _, after = _compact(step.as_dict() | {"blockers": None}).partition("null")
        _known_singles[key] = before, relied_on(step._details), after
    before, candidates, after = _known_singles[key]
    blockers = cover_by_blockers(board.geometry, board.cells, candidates)
    return f"{before}[{','.join(['[%d,%d,%d]' % one for one in blockers])}]{after}"  # noqa: UP031


def as_field(steps: list[Step]) -> str:
    return quoted(as_json_text(steps))


def _numbered(steps: list[Step]) -> str:
    return "\n".join(f"{number}. {step}" for number, step in enumerate(steps, 1)) or NOTHING_TO_DO


def _on_one_line(steps: list[Step]) -> str:
    return " ".join(" ".join(map(str, steps)).split()) or NOTHING_TO_DO


def _with_boards(steps: list[Step]) -> str:
    """Number the steps, with the candidates before each that a player needs them to check."""
    lines = []
    for number, step in enumerate(steps, 1):
        if number == 1 or step.difficulty > 1.5:
            lines.append(_candidate_grid(step._details.board))
        lines.append(f"{number}. {step}")
    return "\n".join(lines) or NOTHING_TO_DO


def _candidate_grid(board: Position) -> str:
    symbols = symbols_of(board.alphabet)
    between = "," if len(symbols[board.geometry.side - 1]) > 1 else ""
    texts = [
        ("{}" if is_filled else "({})").format(
            between.join([symbols[one - 1] for one in digits_in(marks)])
        )
        for is_filled, marks in zip(board.cells, board.marks, strict=True)
    ]
    return boxed(texts, board.geometry)


_FORMATTERS = {
    "csv": as_field,
    "tsv": as_field,
    "jsonl": as_json_text,
    "line": _on_one_line,
    "pretty": _with_boards,
}
