"""Ratings and steps reach every container and output format."""

import csv
import io
import json
import tracemalloc

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

import cydoku
from cydoku import Status
from tests.libraries import pl
from tests.samples import CLASHING, OTHER, PUZZLE, SEVERAL, SOLUTION, UNSOLVABLE, run
from tools.puzzles import to_array

BOARDS = [PUZZLE, SEVERAL, UNSOLVABLE, CLASHING, OTHER]
STATUSES = [Status.UNIQUE, Status.MULTIPLE, Status.NO_SOLUTION, Status.INVALID, Status.UNIQUE]
NAMES = ["difficulty", "explain", "hint"]


def expected(name):
    return [getattr(cydoku, name)(PUZZLE), None, None, None, getattr(cydoku, name)(OTHER)]


@pytest.mark.parametrize("name", NAMES)
def test_the_usual_errors_and_statuses(name):
    assert getattr(cydoku, f"{name}_many")(BOARDS) == (expected(name), STATUSES)
    errors = cydoku.MultipleSolutions, cydoku.NoSolution, cydoku.InvalidPuzzle
    for board, error in zip(BOARDS[1:], errors, strict=False):
        with pytest.raises(error):
            getattr(cydoku, name)(board)


def test_a_full_grid_needs_no_step():
    assert cydoku.explain(SOLUTION) == cydoku.hint(SOLUTION) == []
    assert run("hint", SOLUTION).stdout == "The grid is full.\n"


def test_ratings_in_containers():
    ratings = expected("difficulty")
    values = cydoku.difficulty_many(to_array(BOARDS)).values
    assert values.dtype == float
    np.testing.assert_array_equal(values, np.array(ratings, float))  # with NaN for None
    assert cydoku.difficulty_many(pa.array(BOARDS)).values.to_pylist() == ratings
    assert cydoku.difficulty_many(pd.Series(BOARDS)).values.equals(
        pd.Series(ratings, dtype="Float64")
    )
    assert cydoku.difficulty_many(pl.Series(BOARDS)).values.to_list() == ratings


@pytest.mark.parametrize("container", [to_array, np.array, pd.Series, pa.array, pl.Series])
def test_steps_in_containers(container):
    assert list(cydoku.hint_many(container(BOARDS)).values) == expected("hint")


def test_difficulty_command(tmp_path):
    ratings = expected("difficulty")
    words = [str(ratings[0]), "multiple", "no-solution", "invalid", str(ratings[4])]
    assert run("difficulty", *BOARDS).stdout.split() == words
    lines = run("difficulty", "--format", "jsonl", *BOARDS).stdout.splitlines()
    assert [json.loads(line)["difficulty"] for line in lines] == ratings
    run("difficulty", *BOARDS, "-o", tmp_path / "a.npy")
    np.testing.assert_array_equal(np.load(tmp_path / "a.npy"), np.array(ratings, float))
    run("difficulty", *BOARDS, "-o", tmp_path / "a.parquet")
    assert pq.read_table(tmp_path / "a.parquet")["difficulty"].to_pylist() == ratings
    kept = run("difficulty", "--keep", input=json.dumps({"id": 7, "puzzle": PUZZLE})).stdout
    assert json.loads(kept)["difficulty"] == ratings[0]


@pytest.mark.parametrize("name", ["explain", "hint"])
def test_steps_as_data(name, tmp_path):
    data = [steps and [step.as_dict() for step in steps] for steps in expected(name)]
    lines = run(name, "--format", "jsonl", *BOARDS).stdout.splitlines()
    assert [json.loads(line)["steps"] for line in lines] == data
    table = "id,puzzle\n" + "".join(f"7,{board}\n" for board in BOARDS)
    for option in "--keep", "--format=csv":
        rows = csv.DictReader(io.StringIO(run(name, option, input=table).stdout))
        assert [json.loads(row["steps"] or "null") for row in rows] == data
    run(name, *BOARDS, "-o", tmp_path / "a.parquet")
    texts = pq.read_table(tmp_path / "a.parquet")["steps"].to_pylist()
    assert [json.loads(text or "null") for text in texts] == data


@pytest.mark.unsanitized
def test_a_step_does_not_keep_what_its_words_took():
    steps = [
        step
        for puzzle in cydoku.generate_many(40, seed=1).values
        for step in cydoku.explain(puzzle)
    ]
    str(steps[0])
    tracemalloc.start()
    try:
        words = sum(len(str(step)) for step in steps)
        assert tracemalloc.get_traced_memory()[0] < words
    finally:
        tracemalloc.stop()


def test_steps_as_text():
    numbered = [f"{number}. {step}\n" for number, step in enumerate(cydoku.explain(PUZZLE), 1)]
    result = run("explain", PUZZLE, SEVERAL)
    assert (result.returncode, result.stdout) == (1, "".join(numbered) + "\nmultiple\n")
    assert len(run("explain", "--format", "line", PUZZLE, OTHER).stdout.splitlines()) == 2
    first_row = run("hint", "--format", "pretty", PUZZLE).stdout.splitlines()[1]
    assert first_row.split()[:4] == ["│", "5", "6", "(247)"]


@pytest.mark.parametrize(
    "words", [("rate", "--format", "html"), ("count", "--format", "html"), ("hint", "-o", "a.npy")]
)
def test_formats_that_do_not_apply(words, tmp_path):
    result = run(*words, PUZZLE, cwd=tmp_path)
    assert (result.returncode, "cannot write the format" in result.stderr) == (2, True)
