"""A grid of any size is framed by its boxes."""

import re

import cydoku
from tests.boards import FOUR, pair
from tests.samples import run


def test_render():
    assert cydoku.render(FOUR, "spaced") == "3 4 . .\n2 . . .\n1 . . 2\n. . . 3"
    assert cydoku.render("." * 36, box=(3, 2)).splitlines()[3:5] == [
        "│ . . │ . . │ . . │",
        "├─────┼─────┼─────┤",
    ]
    puzzle, solution = pair(16)
    coloured = cydoku.render(solution, puzzle=puzzle, color=True)
    assert "".join(re.findall(r"\033\[1m(.)", coloured)) == puzzle.replace(".", "")
    clues, filled = re.findall(
        r'<g font-size="36".*?</g>', cydoku.render(solution, "svg", puzzle=puzzle)
    )
    assert "".join(re.findall(r">(.)</text>", clues)) == puzzle.replace(".", "")
    assert filled.count("<text") == puzzle.count(".")
    assert run("generate", 3, "--size", 6, "--format", "html").stdout.count("<svg") == 6
