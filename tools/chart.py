"""Draws the docs' pictures: the first table of performance.md as bars, and the README's step."""

from pathlib import Path

import cydoku

DOCS = Path(__file__).resolve().parent.parent / "docs"
# The table's columns to draw, their names in the chart, and their colours.
SERIES = [("batch ratio", "solve_many", "#1f6fb2"), ("loop ratio", "solve in a loop", "#e0913a")]
LEFT, TOP, WIDTH, BAR, GROUP = 100, 62, 500, 15, 42


def read_table():
    lines = (DOCS / "performance.md").read_text(encoding="utf-8").splitlines()
    start = next(index for index, line in enumerate(lines) if line.startswith("|"))
    names, _, *rows = (
        [cell.strip(" *") for cell in line.strip("|").split("|")]
        for line in lines[start : lines.index("", start)]
    )
    return [dict(zip(names, row, strict=True)) for row in rows]


def text(x, y, words, attributes=""):
    return f'<text x="{x:.0f}" y="{y:.0f}" {attributes}>{words}</text>'


def draw(rows):
    ratios = [[float(row[column][:-1]) for column, _, _ in SERIES] for row in rows]
    scale = WIDTH / max(map(max, ratios))
    bottom = TOP + GROUP * len(rows)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{LEFT + WIDTH + 60}"'
        f' height="{bottom + 26}" font-family="sans-serif" font-size="13" fill="#222">',
        '<rect width="100%" height="100%" fill="white"/>',
        text(LEFT, 22, "Speed as a multiple of tdoku's, one thread", 'font-weight="bold"'),
    ]
    for index, (_, name, colour) in enumerate(SERIES):
        x = LEFT + 120 * index
        parts.append(f'<rect x="{x}" y="35" width="12" height="12" fill="{colour}"/>')
        parts.append(text(x + 17, 46, name))
    for number, (row, values) in enumerate(zip(rows, ratios, strict=True)):
        y = TOP + GROUP * number
        parts.append(text(LEFT - 10, y + BAR + 4, row["set"], 'text-anchor="end"'))
        for index, (value, (_, _, colour)) in enumerate(zip(values, SERIES, strict=True)):
            top, width = y + BAR * index, value * scale
            parts.append(
                f'<rect x="{LEFT}" y="{top}" width="{width:.0f}" height="{BAR - 1}"'
                f' fill="{colour}"/>'
            )
            parts.append(text(LEFT + width + 5, top + 12, f"{value:g}&#215;"))
    x = LEFT + scale
    parts.append(f'<path d="M{x:.0f} {TOP - 5}V{bottom}" stroke="#222" stroke-dasharray="3"/>')
    parts.append(text(x, bottom + 15, "tdoku", 'text-anchor="middle"'))
    return "\n".join([*parts, "</svg>\n"])


def draw_step():
    puzzle = cydoku.generate(seed=1, technique="x-wing")
    step = max(cydoku.explain(puzzle), key=lambda step: step.difficulty)
    return cydoku.render(step, "svg") + "\n"


def draw_killer():
    return cydoku.render(cydoku.generate(variant="killer", seed=1), "svg") + "\n"


if __name__ == "__main__":
    (DOCS / "speed.svg").write_text(draw(read_table()), encoding="utf-8")
    (DOCS / "step.svg").write_text(draw_step(), encoding="utf-8")
    (DOCS / "variant.svg").write_text(draw_killer(), encoding="utf-8")
