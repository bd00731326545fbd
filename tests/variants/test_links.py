"""`render` writes f-puzzles JSON and links that hold the whole puzzle."""

import json
import random
from typing import get_args

import pytest

import cydoku
from cydoku._variants.catalogue import RULES
from cydoku._variants.lz_string import compress, decompress
from tests.boards import pair
from tests.samples import PUZZLE, SEVERAL, SOLUTION, lines, run
from tests.variants.checker import Board
from tests.variants.samples import JIGSAW, KILLER, RECORD, REGION_RULES, any_rule, open_puzzle

# The keys that SudokuPad draws, and the cosmetic ones.
DRAWN = {"thermometer", "arrow", "killercage", "difference", "ratio", "xv", "odd", "even"}
DRAWN |= {"palindrome", "betweenline", "quadruple", "littlekillersum", "sandwichsum", "extraregion"}
DRAWN |= {"diagonal+", "diagonal-", "line", "circle", "rectangle", "text", "cage"}


def test_compression_is_undone():
    rng = random.Random(1)
    for _ in range(300):
        text = "".join(rng.choices("ab{}:"[: rng.randint(1, 5)], k=rng.randint(1, 200)))
        assert decompress(compress(text)) == text


@pytest.mark.parametrize("kind", sorted({*RULES} - REGION_RULES))
def test_each_rule_is_drawn_and_reads_back(kind):
    rng, (puzzle, grids) = random.Random(kind), open_puzzle(9, 0)
    for _ in range(15):
        kinds = [kind, kind, rng.choice(["white-dot", "sandwich", "candidates"])]
        rules = [any_rule(rng, one, Board(rng.choice(grids))) for one in kinds[: rng.randint(1, 3)]]
        file = json.loads(cydoku.render(puzzle, "fpuzzles", rules=rules))
        assert "\n" in file.pop("ruleset")
        has_marks = any("centerPencilMarks" in cell for row in file["grid"] for cell in row)
        assert file.keys() & DRAWN or has_marks or not rules[0].keys() & {"cells", "groups"}
        assert [*cydoku.solutions(file)] == [*cydoku.solutions(puzzle, rules=rules)], rules


@pytest.mark.parametrize("kind", get_args(cydoku.Variant))
def test_a_link_is_the_same_puzzle(kind):
    made = cydoku.generate(variant=kind, seed=1)
    link = cydoku.render(made, "link")
    assert link.startswith("https://sudokupad.app/fpuzzles")
    assert cydoku.solve(link, mode="unique") == cydoku.solve(made)
    assert run("generate", "--variant", kind, "--seed", 1, "--format", "link").stdout == f"{link}\n"


def test_other_boards():
    unusual = cydoku.generate(box=(3, 2), seed=1)
    latin = cydoku.generate(rules=["no-boxes"], size=5, seed=1)
    for puzzle, options in (
        (unusual, {"box": (3, 2)}),
        (latin, {"rules": ["no-boxes"]}),
        (JIGSAW, {}),
    ):
        assert cydoku.solve(cydoku.render(puzzle, "link", **options)) == cydoku.solve(
            puzzle, **options
        )
    assert cydoku.solve(cydoku.render(pair(16)[0], "link")) == pair(16)[1]
    with pytest.raises(cydoku.InvalidPuzzle, match="up to 16x16"):
        cydoku.render(pair(25)[0], "link")


def test_the_title_the_author_and_the_solution_go_in():
    record = RECORD | {"title": "Caf\xe9 \U0001f600", "author": "Z"}
    for given in record, json.dumps(record), cydoku.render(record, "link"):
        file = json.loads(cydoku.render(given, "fpuzzles"))
        assert (file["title"], file["author"]) == (record["title"], "Z")
        assert "".join(map(str, file["solution"])) == cydoku.solve(KILLER)
    assert "solution" not in json.loads(cydoku.render(SEVERAL, "fpuzzles"))
    table = lines(["puzzle,Title", *[f"{PUZZLE},No. {number}" for number in range(30)]])
    written = run("render", "--format", "fpuzzles", "--author", "Y", input=table).stdout
    files = [*map(json.loads, written.splitlines())]
    assert [(one["title"], one["author"]) for one in files] == [
        (f"No. {n}", "Y") for n in range(30)
    ]
    assert cydoku.solve(files[0]) == SOLUTION
    assert "cannot write the format link" in run("solve", "--format", "link", PUZZLE).stderr
