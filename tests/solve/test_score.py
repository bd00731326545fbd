"""A score is the share of the blanks that an answer has right."""

import json

import numpy as np

import cydoku
from cydoku import Status
from tests.boards import numbers, pair
from tests.samples import (
    CLASHING,
    EMPTY,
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
