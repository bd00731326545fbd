"""`check` finds the last grid in a model's reply, and takes all answers from one field."""

import json

import pytest

import cydoku
from tests.boards import numbers, pair, rows_of
from tests.samples import INPUTS, OTHER, OTHER_SOLUTION, PUZZLE, SOLUTION, lines, run


def labelled(template, grid, between=" "):
    rows = enumerate(rows_of(grid), 1)
    return lines(template.format(n=n, cells=between.join(row)) for n, row in rows)


def headed(template, between, grid):
    side = len(rows_of(grid))
    return lines([template.format(between.join(map(str, range(1, side + 1)))), "|---" * side + "|"])


def transposed(grid):
    return "".join(map("".join, zip(*rows_of(grid), strict=True)))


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
    "ticks": lambda grid: labelled("Row {n}: {cells} \u2713", grid),
    "arrows": lambda grid: labelled("- **Row {n}** \u2192 {cells} (no repeats)", grid),
    "short labels": lambda grid: labelled("R{n} = [{cells}]", grid, ", "),
    "rows in a sentence": lambda grid: labelled("row {n}: {cells};", grid).replace("\n", " "),
    "list": lambda grid: labelled("{n}. {cells}", grid),
    "quotation": lambda grid: labelled("> {cells}", grid),
    "table with names": lambda grid: (
        headed("| | C{} |", " | C", grid) + labelled("| **R{n}** | {cells} |", grid, " | ")
    ),
    "table with numbers": lambda grid: (
        headed("| | {} |", " | ", grid) + labelled("| {n} | {cells} |", grid, " | ")
    ),
    "matrix": lambda grid: (
        "\\boxed{\\begin{bmatrix} "
        + " \\\\ ".join(" & ".join(row) for row in rows_of(grid))
        + " \\end{bmatrix}}"
    ),
    "array": lambda grid: (
        "\\[\n\\begin{array}{|cc|cc|}\n\\hline\n"
        + labelled("\\mathbf{{{cells}}} \\\\ \\hline", grid, "} & \\textcolor{red}{")
        + "\\end{array}\n\\]"
    ),
    "keys for rows": lambda grid: json.dumps(
        {f"row{n}": row for n, row in enumerate(rows_of(numbers(grid)), 1)}
    ),
    "html": lambda grid: (
        f"<table>{labelled('<tr><td>{cells}</td></tr>', grid, '</td><td>')}</table>"
    ),
    "columns checked": lambda grid: (
        labelled("{cells}", grid) + "\nCheck:\n" + labelled("Column {n}: {cells}", transposed(grid))
    ),
    "tags mentioned": lambda grid: f"I will use <answer></answer> tags.\n{lines(rows_of(grid))}",
    "thought first": lambda grid: f"<think>Maybe {grid[::-1]}?</think>\n{grid}",
    "long prose": lambda grid: "Let me look at the next box, and then at its row.\n" * 300 + grid,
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
@pytest.mark.guess
def test_each_pair_on_a_line_has_its_own_answer(row):
    pairs = [(PUZZLE, SOLUTION), (OTHER, SOLUTION), (OTHER, OTHER_SOLUTION)]
    line = "INSERT INTO games VALUES " + ",".join(row.format(p=p, s=s) for p, s in pairs)
    assert run("check", input=line).stdout.split() == ["ok", "wrong", "ok"]


REPLIES = [*map(json.loads, (INPUTS / "check" / "replies.jsonl").read_text("utf-8").splitlines())]


@pytest.mark.parametrize("row", REPLIES, ids=lambda row: row["name"])
def test_replies_that_models_have_written(row):
    assert cydoku.score(row["puzzle"], row["reply"]) == row["score"]


@pytest.mark.parametrize(
    "reply",
    [
        f"<think><answer>{SOLUTION}</answer></think> I give up.",
        f"So it is {SOLUTION}</think>I give up.",
        f"<think>It could be {SOLUTION}, but",
        f"Draft: {SOLUTION} <answer>There is none.</answer>",
        [{"role": "user", "content": SOLUTION}],
        [{"role": "assistant", "content": SOLUTION}, {"role": "assistant", "content": "No."}],
    ],
)
def test_a_grid_that_is_not_given_as_the_answer_earns_nothing(reply):
    assert cydoku.score(PUZZLE, reply) == 0


def test_a_chat_is_a_reply():
    question = {"role": "user", "content": f"Solve {PUZZLE}"}
    replies = [
        [question, {"role": "assistant", "content": SOLUTION}],
        [question, {"role": "assistant", "content": [{"type": "text", "text": SOLUTION}]}],
        [{"from": "gpt", "value": SOLUTION}],
        {"role": "assistant", "content": SOLUTION},
        {"solution": SOLUTION},
    ]
    assert cydoku.score_many([PUZZLE] * len(replies), replies).values == [1.0] * len(replies)


@pytest.mark.parametrize("write", ["{}\n".format, lambda grid: lines([*rows_of(grid), ""])])
def test_a_full_grid_is_the_answer_of_the_puzzle_before_it_or_else_its_own(write):
    grids = [SOLUTION, PUZZLE, SOLUTION, OTHER, SOLUTION, OTHER, PUZZLE, SOLUTION, OTHER_SOLUTION]
    verdicts = run("check", input="".join(map(write, grids))).stdout.split()
    assert verdicts == ["ok", "ok", "wrong", "wrong", "ok", "ok"]


def test_finished_grids_in_an_array_are_their_own_answers(tmp_path):
    run("solve", PUZZLE, OTHER, "-o", path := tmp_path / "solved.npy")
    assert run("check", path).stdout.split() == ["ok", "ok"]
