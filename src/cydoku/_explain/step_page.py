"""Steps as HTML, each with its picture and its words."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from cydoku._core.errors import counted
from cydoku._explain.common_names import name_of
from cydoku._explain.encoded_steps import DecodedStep
from cydoku._explain.phrases import NOTHING_TO_DO
from cydoku._explain.sentences import step_in_parts
from cydoku._explain.step_picture import MARKS, board_before, draw_step
from cydoku._pictures.pages import STYLE, figure


def step_fragment(step: DecodedStep) -> str:
    """Return one step with its style, for a notebook."""
    return f'<style>{STYLE}</style><div class="cydoku">{_section(step)}</div>'


def _section(step: DecodedStep, label: str = "", anchor: str = "", nav: str = "") -> str:
    heading, sentences, links = step_in_parts(step)
    lines = [
        f'<p style="padding-left:{(len(line) - len(line.lstrip())) // 2}em">{line.lstrip()}</p>'
        for line in links
    ]
    return (
        f'<section class="step"{anchor}>{draw_step(step)}<div><h3>{label}{heading}</h3>{nav}'
        f'<p>{sentences}</p><div class="links">{"".join(lines)}</div></div></section>\n'
    )


def _legend() -> str:
    keys = [
        f'<span><svg viewBox="-15 -15 30 30" width="26" height="26">{shape}</svg> {meaning}</span>'
        for shape, meaning in MARKS.values()
    ]
    return (
        f'<p class="legend">{" ".join(keys)}<br>A solid arrow forces a digit, and a dashed one'
        " rules one out. r2c5 is the cell in row 2 and column 5.</p>"
    )


def walkthrough(steps: Sequence[DecodedStep], name: str, prefix: str) -> str:
    """Return all of a puzzle's steps, with a summary and links between them.

    prefix: makes the anchors differ from those of other puzzles on the page.
    """
    if not steps:
        return f"<h1>{name}</h1>\n<p>{NOTHING_TO_DO}</p>\n"

    def link(number: int, words: str) -> str:
        return f'<a href="#{prefix}-{number}">{words}</a>' if 1 <= number <= len(steps) else ""

    techniques = [*map(name_of, steps)]
    hardest = max(range(len(steps)), key=lambda index: steps[index].difficulty)
    used = [
        f"{link(techniques.index(technique) + 1, technique)} ({count})"
        for technique, count in Counter(techniques).items()
    ]
    verdict = f"rates {steps[hardest].difficulty}"
    if steps[hardest].variant:  # The scale is for plain puzzles.
        verdict = f"is of the kind {techniques[hardest].lower()!r}"
    parts = [
        f"<h1>{name}</h1>\n<p>{counted(len(steps), 'step')}. The hardest,"
        f" {link(hardest + 1, f'step {hardest + 1}')}, {verdict}.</p>\n"
        f"<p>Techniques: {', '.join(used)}.</p>\n{_legend()}\n"
    ]
    for number, step in enumerate(steps, 1):
        nav = f"<nav>{link(number - 1, '← back')}{link(number + 1, 'next →')}</nav>"
        parts.append(_section(step, f"{number}. ", f' id="{prefix}-{number}"', nav))
    last = board_before(steps[-1])
    cells = bytearray(last.cells)
    for row, column, digit in steps[-1].placements:
        cells[last.geometry.side * row + column] = digit
    if all(cells):
        parts.append(figure(last._replace(cells=bytes(cells), marks=None), "The solution"))
    return "".join(parts)
