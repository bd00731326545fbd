"""Whatever is written as a table reads back as the same puzzle, with its rules and its boxes."""

import json

import pytest

import cydoku
from tests.samples import PUZZLE, lines, run

ENDINGS = ["csv", "tsv", "jsonl", "parquet"]
OPTIONS = {
    "rule": "--size 6 --rule diagonal",
    "box": "--box 3x2",
    "both": "--box 3x2 --rule anti-king",
    "killer": "--box 3x2 --rule diagonal --variant killer",
}
COUNT = 12


def assert_reads_back(path, column="solution"):
    assert run("count", path).stdout == lines([1] * COUNT)
    if column:
        assert run("check", path, "--answer-column", column).stdout == lines(["ok"] * COUNT)
    assert cydoku.count_many([*cydoku.read(path)], 2).values == [1] * COUNT


@pytest.mark.parametrize("ending", ENDINGS)
@pytest.mark.parametrize("options", OPTIONS.values(), ids=OPTIONS)
def test_generated_puzzles(options, ending, tmp_path):
    run("generate", COUNT, "--seed", 1, *options.split(), "-o", path := tmp_path / f"x.{ending}")
    assert_reads_back(path)
    run("minimize", path, "-o", again := tmp_path / f"y.{ending}")
    assert run("count", again, "--column", "minimal").stdout == lines([1] * COUNT)


@pytest.mark.parametrize("ending", ENDINGS)
@pytest.mark.parametrize("header", ["", "puzzle\n"])
def test_kept_rows_get_the_options_as_columns(header, ending, tmp_path):
    options = OPTIONS["both"].split()
    text = header + run("generate", COUNT, "--seed", 1, *options).stdout
    run("solve", "--keep", *options, "-o", path := tmp_path / f"x.{ending}", input=text)
    assert_reads_back(path)
    run("count", "--keep", *options, path, "-o", again := tmp_path / f"y.{ending}")
    assert_reads_back(again)


def test_only_what_applies_is_stored():
    for options in [], ["--box", "2x3"]:
        record = json.loads(run("generate", *options, "--format", "jsonl").stdout)
        assert [*record] == ["line", "puzzle", "solution", "status"]
    assert f",{PUZZLE}," in run("solve", PUZZLE, "--format", "csv").stdout


@pytest.mark.parametrize("box", ["3x2", [3, 2]])
def test_a_record_may_give_its_boxes(box):
    grid = cydoku.generate(box=(3, 2), seed=1)
    record = {"puzzle": grid, "box": box}
    assert (
        cydoku.solve(record) == cydoku.solve(json.dumps(record)) == cydoku.solve(grid, box=(3, 2))
    )
    assert cydoku.minimize(record)["box"] == "3x2"
    with pytest.raises(cydoku.InvalidPuzzle, match="boxes are 3x2"):
        cydoku.solve(record, box=(2, 3))
    assert cydoku.solve({"puzzle": PUZZLE, "box": box}) == cydoku.solve(PUZZLE)


def test_boxes_may_change_within_a_file(tmp_path):
    boxes = [(3, 2)] * 600 + [(2, 3), (3, 2)]
    records = [{"puzzle": cydoku.generate(box=box, seed=1), "box": box} for box in boxes]
    run("count", "-o", path := tmp_path / "x.parquet", input=lines(map(json.dumps, records)))
    assert run("count", path).stdout == lines([1] * len(boxes))


def test_drawn_boxes_are_not_lost_with_keep():
    board = cydoku.render(cydoku.generate(box=(3, 2), seed=1), box=(3, 2))
    assert "give --box" in run("solve", "--keep", input=board).stderr
