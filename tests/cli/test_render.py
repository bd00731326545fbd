"""`cydoku render` shows or converts a puzzle, and drops no part of it."""

import json

import pytest

import cydoku
from tests.samples import PUZZLE, SEVERAL, SOLUTION, lines, run
from tests.variants.samples import JIGSAW, KILLER


@pytest.mark.parametrize("format", ["line", "grid", "spaced", "pretty", "svg"])
def test_it_shows_what_python_shows(format):
    for puzzle in PUZZLE, SEVERAL, "11" + "." * 79:
        result = run("render", "--format", format, puzzle)
        assert (result.stdout, result.returncode) == (cydoku.render(puzzle, format) + "\n", 0)


@pytest.mark.parametrize("extension", ["csv", "tsv", "jsonl", "parquet", "npy"])
def test_it_converts(extension, tmp_path):
    puzzles, path = (
        [PUZZLE] if extension == "npy" else [KILLER, JIGSAW],
        tmp_path / f"a.{extension}",
    )
    assert run("render", "-o", path, input=lines(puzzles)).returncode == 0
    assert cydoku.solve_many(cydoku.read(path)).values == cydoku.solve_many(puzzles).values


def test_a_picture_holds_one_grid(tmp_path):
    path = tmp_path / "x.svg"
    run("render", "-o", path, input=KILLER)
    assert path.read_text("utf-8") == cydoku.render(KILLER, "svg") + "\n"
    assert "one grid" in run("render", "-o", path, PUZZLE, PUZZLE).stderr
    assert path.read_text("utf-8") == cydoku.render(KILLER, "svg") + "\n"
    run("solve", "-o", path, PUZZLE)
    assert path.read_text("utf-8") == cydoku.render(SOLUTION, "svg", puzzle=PUZZLE) + "\n"


def test_rules_are_never_dropped():
    assert "cannot hold its rules" in run("render", "--format", "grid", input=KILLER).stderr
    assert json.loads(run("render", "--format", "line", input=KILLER).stdout) == json.loads(KILLER)
    for kind in "killer", "jigsaw", "whisper", "even-odd":
        with pytest.raises(cydoku.InvalidPuzzle, match="rules in plain text"):
            cydoku.solve(cydoku.render(cydoku.generate(variant=kind, seed=1)))
    assert cydoku.render(KILLER).endswith("\nUndrawn rules: cage")


def test_a_frame_has_a_jigsaws_regions():
    rules = [{"rule": "jigsaw", "regions": "aaabcabbccdbcddd"}]
    assert cydoku.render("1234341221434321", puzzle="." * 16, rules=rules).splitlines()[:5] == [
        "┌───────────┬───┐",
        "│ 1   2   3 │ 4 │",
        "├───┐   ┌───┘   │",
        "│ 3 │ 4 │ 1   2 │",
        "│   └───┼───┐   │",
    ]
    for jigsaw in [JIGSAW, *cydoku.generate_many(30, variant="jigsaw", seed=2).values]:
        assert cydoku.check(jigsaw, cydoku.render(cydoku.solve(jigsaw), puzzle=jigsaw))
