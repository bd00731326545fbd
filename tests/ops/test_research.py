"""For researchers: scores, brief traces and progress bars."""

import csv
import inspect
import io
import json

import numpy as np
import pyarrow.parquet as pq
import pytest

import cydoku
from cydoku import Status
from tests.boards import numbers, pair
from tests.samples import (
    CLASHING,
    EMPTY,
    OTHER,
    OTHER_SOLUTION,
    PUZZLE,
    SOLUTION,
    UNSOLVABLE,
    block,
    lines,
    run,
)

BLANKS = PUZZLE.count(".")
ONE_WRONG = SOLUTION[:2] + "9" + SOLUTION[3:]
ANSWERS = {
    SOLUTION: 1.0,
    f"A draft: {ONE_WRONG}\nBut really:\n<answer>\n{block(SOLUTION, ' ')}</answer>": 1.0,
    ONE_WRONG: (BLANKS - 1) / BLANKS,
    SOLUTION[:9] + PUZZLE[9:]: PUZZLE[:9].count(".") / BLANKS,
    "9" + SOLUTION[1:]: 0.0,
    "." + SOLUTION[1:]: 0.0,
    PUZZLE: 0.0,
    SOLUTION[:80]: 0.0,
    "no idea": 0.0,
    None: 0.0,
}


def test_a_score_is_the_share_of_the_blanks_that_are_right():
    assert [cydoku.score(PUZZLE, answer) for answer in ANSWERS] == [*ANSWERS.values()]
    assert cydoku.score_many([PUZZLE] * len(ANSWERS), [*ANSWERS]).values == [*ANSWERS.values()]
    assert cydoku.score(EMPTY, OTHER_SOLUTION) == cydoku.score(SOLUTION, SOLUTION) == 1.0
    assert cydoku.score(*pair(16)) == 1.0
    assert 0 <= cydoku.score(EMPTY, SOLUTION, rules=["diagonal"]) < 1


def test_a_puzzle_without_a_solution_has_no_score():
    puzzles = np.array([*map(numbers, [PUZZLE, UNSOLVABLE, CLASHING])])
    values, status = cydoku.score_many(puzzles, [SOLUTION] * 3)
    assert (values[0], np.isnan(values[1:]).all()) == (1.0, True)
    assert [*status] == [Status.SOLVED, Status.NO_SOLUTION, Status.INVALID]


def test_the_command_scores(tmp_path):
    table = lines(
        ["puzzle,answer", f"{PUZZLE},{SOLUTION}", f"{CLASHING},{SOLUTION}", f"{PUZZLE},{ONE_WRONG}"]
    )
    share = ANSWERS[ONE_WRONG]
    assert run("score", input=table).stdout == f"1.0\ninvalid\n{share}\n"
    kept = run("score", "--keep", "--format", "jsonl", input=table).stdout
    assert [json.loads(line)["score"] for line in kept.splitlines()] == [1.0, None, share]
    run("score", "-o", tmp_path / "scores.npy", input=table)
    assert np.load(tmp_path / "scores.npy")[2] == share


def test_brief_traces_have_what_each_step_does(tmp_path):
    puzzles = [*cydoku.generate_many(5, seed=1, difficulty=(3, 8)).values, SOLUTION]
    puzzles += [cydoku.generate(size=size, seed=1, level="hard") for size in (6, 8, 16)]
    keys = "technique", "difficulty", "placements", "eliminations"
    wanted = [
        [{key: step.as_dict()[key] for key in keys} for step in cydoku.explain(one)]
        for one in puzzles
    ]
    wanted.append(None)

    def trace(*options):
        return run(
            "explain", "--brief", "--size", "any", *options, input=lines([*puzzles, CLASHING])
        ).stdout

    assert [json.loads(line)["steps"] for line in trace("--format", "jsonl").splitlines()] == wanted
    rows = csv.DictReader(io.StringIO(trace("--format", "csv")))
    assert [json.loads(row["steps"] or "null") for row in rows] == wanted
    trace("-o", tmp_path / "traces.parquet")
    stored = pq.read_table(tmp_path / "traces.parquet")["steps"].to_pylist()
    for step in [step for steps in stored for step in steps or ()]:
        step |= {key: [[*place.values()] for place in step[key]] for key in keys[2:]}
    assert stored == wanted
    assert run("explain", "--brief", PUZZLE).stdout.startswith("hidden-single 1.2 r1c4=3\n")


@pytest.mark.parametrize("name", [name for name in cydoku.__all__ if name.endswith("_many")])
def test_every_batch_function_can_show_progress(name, capsys):
    function, puzzles = getattr(cydoku, name), [PUZZLE, OTHER, CLASHING] * 50
    known = {
        "n": 150,
        "puzzles": puzzles,
        "boards": puzzles,
        "answers": [SOLUTION] * 150,
        "limit": 5,
        "seed": 1,
    }
    arguments = {key: known[key] for key in known.keys() & inspect.signature(function).parameters}
    quiet = function(**arguments)
    assert capsys.readouterr().err == ""
    assert function(**arguments, progress=True) == quiet
    assert "150/150" in capsys.readouterr().err
