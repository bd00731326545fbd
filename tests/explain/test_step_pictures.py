"""The pictures show what the board or the step has."""

import re
from xml.etree import ElementTree

import pytest

import cydoku
from cydoku._generate.puzzle_request import REQUESTABLE
from tests.explain.samples import using
from tests.samples import PUZZLE, SEVERAL, SOLUTION, run

SVG = "{http://www.w3.org/2000/svg}"


def texts(picture, **style):
    """The row, column and digit of each text in the groups with these attributes."""
    style = {name.replace("_", "-"): value for name, value in style.items()}
    return {
        (int(text.get("y")) // 60, int(text.get("x")) // 60, int(text.text))
        for group in ElementTree.fromstring(picture).iter(f"{SVG}g")
        if style.items() <= group.attrib.items()
        for text in group
    }


def marked(picture, kind):
    places = re.findall(rf'class="{kind}" transform="translate\((\d+) (\d+)\)"', picture)
    return {
        (y // 60, x // 60, 3 * (y % 60 // 20) + x % 60 // 20 + 1)
        for x, y in (map(int, place) for place in places)
    }


def filled(grid):
    return {(*divmod(n, 9), int(symbol)) for n, symbol in enumerate(grid) if symbol != "."}


def pictures_in(page):
    assert not re.search(r"src=|href=\"[^#]|url\(|@import", page)
    return re.findall(r"<svg xmlns.*?</svg>", page)


def test_clues_differ_from_filled_cells_without_colour():
    picture = cydoku.render(SOLUTION, "svg", puzzle=PUZZLE)
    assert texts(picture, font_weight="bold") == filled(PUZZLE)
    assert texts(picture, font_style="italic") == filled(SOLUTION) - filled(PUZZLE)
    assert pictures_in(cydoku.render(SOLUTION, "html", puzzle=PUZZLE)) == [picture]


def test_pencil_marks():
    board = [(1, 9), {4}, *cydoku.solve([0] * 81)[2:]]
    picture = cydoku.render(board, "svg")
    assert texts(picture, font_size="14") == {(0, 0, 1), (0, 0, 9), (0, 1, 4)}
    assert len(texts(picture, font_size="36")) == 79


@pytest.mark.parametrize(
    "technique", [one for one in REQUESTABLE if not re.search("single|house", one)]
)
def test_a_step_is_marked(technique):
    _, step = using(technique)
    picture = cydoku.render(step, "svg")
    links = [link for chain in step.chains for link in chain]
    assert marked(picture, "pattern") == set(step.pattern)
    assert marked(picture, "helper") >= set(step.helpers)
    assert marked(picture, "removed") == set(step.eliminations)
    assert marked(picture, "placed") == set(step.placements)
    assert marked(picture, "on") == {link[:3] for link in links if link.holds}
    assert picture.count('class="link"') == sum(len(link.parents) for link in links)
    assert texts(picture, font_size="14") >= {*step.pattern, *(link[:3] for link in links)}
    assert step._repr_svg_() == picture
    assert pictures_in(step._repr_html_()) == [picture]


def test_a_page_walks_through_the_solution():
    result = run("explain", "--format", "html", PUZZLE, SEVERAL)
    steps = cydoku.explain(PUZZLE)
    *pictures, solution = pictures_in(result.stdout)
    assert pictures == [cydoku.render(step, "svg") for step in steps]
    assert solution == cydoku.render(SOLUTION, "svg", puzzle=PUZZLE)
    assert pictures_in(cydoku.render(steps, "html")) == [*pictures, solution]
    assert all(str(step).partition(": ")[2] in result.stdout for step in steps if not step.chains)
    anchors = set(re.findall(r'id="(.*?)"', result.stdout))
    assert set(re.findall(r'href="#(.*?)"', result.stdout)) == anchors
    assert (result.returncode, "Puzzle 2: multiple" in result.stdout) == (1, True)


def test_steps_are_drawn_only_as_pictures():
    steps = cydoku.explain(PUZZLE)
    for shown, format in (steps[0], "line"), (steps, "svg"):
        with pytest.raises(ValueError, match="a step can be drawn as"):
            cydoku.render(shown, format)
