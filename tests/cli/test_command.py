"""What each command prints."""

import csv
import json
import re

import pytest

import cydoku
from cydoku._cli.arguments import COMMANDS, parse
from tests.samples import (
    CLASHING,
    EMPTY,
    OTHER,
    OTHER_SOLUTION,
    PUZZLE,
    SEVERAL,
    SMALLEST,
    SOLUTION,
    UNSOLVABLE,
    block,
    hard,
    pencil_marks,
    run,
)
from tools.puzzles import to_strings

MIXED = f"{PUZZLE} =cmd()\n{UNSOLVABLE}\n{PUZZLE[1:]}\n{CLASHING}\n"


def lines(*items):
    return "".join(f"{item}\n" for item in items)


@pytest.mark.parametrize("engine", ["auto", "classic"])
@pytest.mark.parametrize("shape", [lines, block, lambda p: block(p, " ")])
def test_answer_has_the_shape_of_the_input(shape, engine):
    result = run("solve", "--engine", engine, input=shape(SEVERAL.replace(".", "0")))
    assert (result.returncode, result.stdout) == (0, shape(SMALLEST))
    assert result.stderr == "cydoku: 1 puzzle has several solutions; the smallest is given\n"


@pytest.mark.parametrize("between", ["", "\n"])
def test_blocks_stand_apart_as_in_the_input(between):
    result = run("solve", input=block(PUZZLE) + between + block(OTHER))
    assert result.stdout == block(SOLUTION) + between + block(OTHER_SOLUTION)


def test_failures_keep_their_places():
    result = run("solve", input=MIXED)
    assert (result.returncode, result.stdout) == (
        2,
        lines(SOLUTION, "no-solution", *["invalid"] * 2),
    )
    assert result.stderr.splitlines() == [
        "<stdin>:2: the puzzle has no solution",
        "<stdin>:3: the puzzle has 80 cells, not 81",
        "<stdin>:4: row 1 has two 1s (row 1, column 1 and row 1, column 2)",
    ]


def test_unique_mode():
    result = run("solve", "--mode", "unique", SEVERAL, PUZZLE)
    assert (result.returncode, result.stdout) == (1, lines("multiple", SOLUTION))


def test_only_the_first_messages_are_shown():
    result = run("solve", "--stats", input=lines(*[CLASHING, PUZZLE] * 500))
    assert result.stdout == lines(*["invalid", SOLUTION] * 500)
    *messages, more, _, stats = result.stderr.splitlines()
    assert [message.split(":")[1] for message in messages] == [str(n) for n in range(1, 40, 2)]
    assert "480 more" in more
    assert stats.endswith("puzzles/s: 500 unique, 500 invalid")


def test_tables():
    rows = [
        {"line": 1, "puzzle": PUZZLE, "solution": SOLUTION, "status": "unique"},
        {"line": 2, "puzzle": UNSOLVABLE, "solution": None, "status": "no-solution"},
        {"line": 3, "puzzle": None, "solution": None, "status": "invalid"},
        {"line": 4, "puzzle": CLASHING, "solution": None, "status": "invalid"},
    ]
    as_json = run("solve", "--format", "jsonl", input=MIXED).stdout
    assert list(map(json.loads, as_json.splitlines())) == rows
    as_csv = run("solve", "--format", "csv", input=MIXED).stdout
    assert list(csv.DictReader(as_csv.splitlines())) == [
        {key: str(value or "") for key, value in row.items()} for row in rows
    ]
    for table in as_json, as_csv:
        assert run("check", input=table).stdout == lines("ok", "wrong", "invalid", "invalid")


PRETTY = """\
┌───────┬───────┬───────┐
│ 5 6 4 │ 3 1 2 │ 9 7 8 │
│ 2 3 9 │ 8 4 7 │ 6 1 5 │
│ 8 1 7 │ 6 5 9 │ 4 3 2 │
├───────┼───────┼───────┤
│ 3 4 5 │ 1 6 8 │ 7 2 9 │
│ 7 9 8 │ 2 3 5 │ 1 6 4 │
│ 6 2 1 │ 9 7 4 │ 5 8 3 │
├───────┼───────┼───────┤
│ 9 7 6 │ 4 8 3 │ 2 5 1 │
│ 1 8 2 │ 5 9 6 │ 3 4 7 │
│ 4 5 3 │ 7 2 1 │ 8 9 6 │
└───────┴───────┴───────┘
"""
FORMATTED = {
    "line": lines(SOLUTION),
    "grid": block(SOLUTION),
    "spaced": block(SOLUTION, " "),
    "pretty": PRETTY,
    "csv": f"1,{PUZZLE},{SOLUTION},unique\n",
    "jsonl": f'{{"line":1,"puzzle":"{PUZZLE}","solution":"{SOLUTION}","status":"unique"}}\n',
}


@pytest.mark.parametrize(("format", "text"), FORMATTED.items(), ids=FORMATTED)
def test_formats_of_the_command_and_of_render(format, text):
    assert cydoku.render(SOLUTION, format, puzzle=PUZZLE, status=cydoku.Status.UNIQUE) == text[:-1]
    header = "line,puzzle,solution,status\n" * (format == "csv")
    assert run("solve", "--format", format, PUZZLE).stdout == header + text


def test_render():
    assert cydoku.render(PUZZLE).splitlines()[:2] == [
        "┌───────┬───────┬───────┐",
        "│ 5 6 . │ . 1 . │ . . 8 │",
    ]
    assert cydoku.render(None, "line", status=cydoku.Status.NO_SOLUTION) == "no-solution"
    coloured = cydoku.render(SOLUTION, puzzle=PUZZLE, color=True)
    assert coloured.count("\033[36m") == PUZZLE.count(".")
    with pytest.raises(cydoku.InvalidPuzzle):
        cydoku.render("123")


def test_pencil_marks():
    text = lines(PUZZLE, pencil_marks(SEVERAL))
    assert run("solve", input=text).stdout == lines(SOLUTION, SMALLEST)
    assert run("count", input=text).stdout == lines(1, cydoku.count(SEVERAL, None))
    assert pencil_marks(SEVERAL) in run("solve", "--format", "csv", input=text).stdout
    assert "pencil-mark grid, but rate takes only" in run("rate", input=text).stderr


def test_count():
    result = run("count", "--limit", 50, input=lines(PUZZLE, UNSOLVABLE, EMPTY))
    assert (result.returncode, result.stdout) == (0, lines(1, 0, "50+"))
    assert run("count", EMPTY).stdout == "1000000+\n"
    row = json.loads(run("count", "--limit", 5, "--format", "jsonl", EMPTY).stdout)
    assert (row["count"], row["limit"]) == (5, 5)


def test_all_solutions():
    assert run("solve", "--all", SEVERAL).stdout == lines(*cydoku.solutions(SEVERAL))
    result = run("solve", "--all", "--limit", 2, input=lines(SEVERAL, UNSOLVABLE, PUZZLE))
    first, second, *_ = cydoku.solutions(SEVERAL)
    assert result.stdout == lines(first, second, "", "no-solution", "", SOLUTION)
    assert (result.returncode, result.stderr.count("more solutions")) == (1, 1)


def test_check():
    pairs = [(PUZZLE, SOLUTION), (PUZZLE, OTHER_SOLUTION), (PUZZLE, "12"), (OTHER, OTHER_SOLUTION)]
    for text in (
        lines(*(f"{puzzle} {answer}" for puzzle, answer in pairs)),
        lines("answer,question", *(f"{answer},{puzzle}" for puzzle, answer in pairs)),
    ):
        result = run("check", input=text)
        assert (result.returncode, result.stdout) == (1, lines("ok", "wrong", "wrong", "ok"))
    assert run("check", PUZZLE, SOLUTION).returncode == 0


@pytest.mark.parametrize("command", ["minimize", "canonical", "rate", "shuffle"])
def test_each_command_matches_its_function(command):
    puzzles = [PUZZLE, SOLUTION, OTHER.replace(".", "0"), *to_strings(hard()[:200])]
    options = {"seed": 3} if command == "shuffle" else {}
    result = run(command, *(["--seed", 3] if options else []), input=lines(*puzzles))
    assert result.stdout == lines(*getattr(cydoku, f"{command}_many")(puzzles, **options).values)


def test_dedupe():
    disguises = cydoku.shuffle_many([PUZZLE, OTHER] * 100).values
    result = run("dedupe", input=lines(PUZZLE, disguises[0], CLASHING, OTHER, *disguises))
    assert result.stdout == lines(PUZZLE, "invalid", OTHER)


def test_generate():
    puzzles = cydoku.generate_many(300, seed=4, symmetry="mirror").values
    assert run("generate", 300, "--seed", 4, "--symmetry", "mirror").stdout == lines(*puzzles)
    table = run("generate", 100, "--format", "csv").stdout
    assert run("check", input=table).stdout == "ok\n" * 100
    result = run("generate", "--clues", 16)
    assert (result.returncode, result.stderr) == (
        2,
        "cydoku: a puzzle with one solution has 17 to 81 clues, not 16\n",
    )


@pytest.mark.parametrize(
    "words",
    [
        "",
        "frobnicate",
        "solve --threads 0",
        "solve --mode best",
        "solve --timeout -1",
        "solve --limit 5",
        "solve --all --mode any",
        "solve -o",
        "count --limit 0",
        "rate --seed 1",
    ],
)
def test_bad_usage(words):
    result = run(*words.split())
    assert (result.returncode, result.stdout) == (2, "")
    assert re.fullmatch(r"cydoku( \w+)?: error: .+\n", result.stderr)


def test_files_and_options_may_mix():
    options = parse(
        ["solve", "a", "--mode", "any", "-", "b", "--stats", "-o", "c", "--column", "2"]
    ).options
    assert (options.files, options.mode, options.column) == (["a", "-", "b"], "any", 2)
    assert parse(["solve", "--", "--odd"]).options.files == ["--odd"]


@pytest.mark.parametrize("command", COMMANDS)
def test_help_shows_examples(command):
    assert f"examples:\n  cydoku {command} " in run(command, "--help").stdout
