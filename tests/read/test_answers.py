"""`check` finds the last grid in a model's reply, and takes all answers from one field."""

import json

import pytest

import cydoku
from tests.boards import numbers, pair, rows_of
from tests.samples import INPUTS, OTHER, OTHER_SOLUTION, PUZZLE, SOLUTION, lines, run

FORMS = {
    "sentence": lambda grid: f"I think that the answer is {grid}. Good luck!",
    "tags": lambda grid: f"<answer>{grid}</answer>",
    "tags round rows": lambda grid: f"<answer>\n{lines(rows_of(grid))}</answer>",
    "bold": lambda grid: f"Final answer: **{grid}**",
    "bold rows": lambda grid: "Answer:\n" + lines(f"**{row}**" for row in rows_of(grid)),
    "code": lambda grid: f"```\n{lines(' '.join(row) for row in rows_of(grid))}```",
    "latex": lambda grid: f"So $\\boxed{{{grid}}}$",
    "json": lambda grid: json.dumps({"answer": grid}),
    "json rows": lambda grid: json.dumps({"solution": rows_of(numbers(grid))}),
    "indented json": lambda grid: json.dumps({"grid": rows_of(numbers(grid))}, indent=2),
    "numbered rows": lambda grid: lines(f"Row {n}: {r}" for n, r in enumerate(rows_of(grid), 1)),
    "table": lambda grid: lines(f"| {' | '.join(row)} |" for row in rows_of(grid)),
    "frame": cydoku.render,
}


@pytest.mark.parametrize("size", [4, 6, 9, 16])
@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
def test_the_last_grid_counts(form, size):
    puzzle, right = pair(size)
    wrong = right.translate(str.maketrans("12", "21"))
    verdicts = {
        form(right): True,
        form(wrong): False,
        f"The puzzle:\n{puzzle}\n\n{form(right)}": True,
        f"{form(wrong)}\n\nWait, that is wrong.\n\n{form(right)}": True,
        f"{form(right)}\n\nWait, that is wrong.\n\n{form(wrong)}": False,
    }
    assert {reply: cydoku.check(puzzle, reply) for reply in verdicts} == verdicts
    assert cydoku.check_many([puzzle] * 5, [*verdicts]).values == [*verdicts.values()]


def test_the_command_agrees():
    replies = [
        f"Draft: {SOLUTION}\nFinal: {SOLUTION[::-1]}",
        *(f(SOLUTION) for f in FORMS.values()),
    ]
    records = lines(json.dumps({"puzzle": PUZZLE, "response": reply}) for reply in replies)
    assert run("check", input=records).stdout.split() == ["wrong"] + ["ok"] * len(FORMS)


def test_a_final_answer_that_is_cut_is_wrong():
    assert not cydoku.check(PUZZLE, f"Draft: {SOLUTION}\nFinal: {SOLUTION[:-1]}")


def test_one_field_is_the_answer_for_the_whole_file():
    path = INPUTS / "attempts-and-truth.json"
    refused = run("check", path)
    assert (refused.returncode, refused.stdout) == (2, "")
    assert "--answer-column" in refused.stderr
    verdicts = run("check", path, "--answer-column", "response").stdout.split()
    assert verdicts == ["ok", "wrong", "wrong", "wrong"]


def test_an_input_has_one_alphabet():
    result = run("check", INPUTS / "keep" / "check-hex-without-zero.csv")
    assert (result.returncode, {*result.stdout.split()}) == (0, {"ok"})


@pytest.mark.parametrize("row", ["('{p}','{s}')", "({s}, {p})"])
def test_each_pair_on_a_line_has_its_own_answer(row):
    pairs = [(PUZZLE, SOLUTION), (OTHER, SOLUTION), (OTHER, OTHER_SOLUTION)]
    line = "INSERT INTO games VALUES " + ",".join(row.format(p=p, s=s) for p, s in pairs)
    assert run("check", input=line).stdout.split() == ["ok", "wrong", "ok"]
