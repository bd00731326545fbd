"""Our own records with rules, in files and on the command line."""

import json
import re

import pytest

import cydoku
from tests.samples import EMPTY, OTHER, OTHER_SOLUTION, PUZZLE, lines, run
from tests.variants.samples import JIGSAW, KILLER, RECORD, SOLVED, as_csv, read

SEVEN = cydoku.generate(variant="jigsaw", size=7, seed=1)


def test_records_keep_their_rules_and_places():
    plain = json.dumps({"puzzle": PUZZLE, "rules": []})
    bad = json.dumps({"puzzle": PUZZLE, "rules": ["nothing"]})
    found = read(lines([*[plain] * 300, KILLER, plain, SEVEN, bad, *[plain] * 300, JIGSAW]))
    assert found[303].startswith("<file>:304: rule 1: there is no rule 'nothing'")
    assert found == [*[PUZZLE] * 300, KILLER, PUZZLE, SEVEN, found[303], *[PUZZLE] * 300, JIGSAW]


@pytest.mark.parametrize("record", [KILLER, SEVEN])
def test_a_record_in_any_layout(record):
    fields = json.loads(record)
    for text in [
        json.dumps(fields, indent=2),
        json.dumps([fields | {"name": "a", "solution": cydoku.solve(record)}], indent=1),
        json.dumps({"title": "a book", "puzzles": [fields]}),
        as_csv([["id", "puzzle"], [1, record]]),
        as_csv([["Rules", "Puzzle"], [json.dumps(fields["rules"]), fields["puzzle"]]]),
    ]:
        assert read(text) == [record], text
    assert read(record, column="puzzle") == [record]


@pytest.mark.parametrize("frame", ["```json\n{}\n```\n", "Killers of the week\n\n{}\n", "[{}]"])
@pytest.mark.parametrize("indent", [None, 2])
def test_text_round_a_record_does_not_cost_its_rules(frame, indent):
    text = frame.format(json.dumps(json.loads(KILLER), indent=indent))
    assert read(text) == [KILLER]
    assert cydoku.solve(text) == cydoku.solve(KILLER)


def test_records_in_a_fence():
    assert read(lines(["```jsonl", KILLER, JIGSAW, "```"])) == [KILLER, JIGSAW]


def test_json_lines_keep_the_rules_of_the_call():
    jigsaw = json.dumps(json.loads(JIGSAW)["rules"][0])
    made = run("generate", "--rule", jigsaw, "--seed", "1", "--format", "jsonl").stdout
    solution = json.loads(made)["solution"]
    assert run("solve", "--mode", "unique", input=made).stdout == f"{solution}\n"
    again = run("solve", "--rule", jigsaw, "--format", "jsonl", input=made).stdout
    assert json.loads(again) == json.loads(made)


@pytest.mark.parametrize("start", ['<set rules="diagonal">', "<set><rules>diagonal</rules>"])
@pytest.mark.parametrize("game", ['<game data="{}"/>', "<game>{}</game>", "<a><b>{}</b></a>"])
def test_the_rules_of_an_xml_element_hold_for_all_within_it(start, game):
    text = f"<all>{start}{game.format(EMPTY) * 2}</set>{game.format(PUZZLE)}</all>"
    record = json.dumps({"puzzle": EMPTY, "rules": [{"rule": "diagonal"}]}, separators=",:")
    assert read(text) == [record, record, PUZZLE]


def test_a_sum_may_have_a_decimal_point():
    text = re.sub(r'"sum": ?\d+', r"\g<0>.0", KILLER)
    assert text != KILLER
    assert cydoku.solve(text) == cydoku.solve(KILLER)


def test_rules_by_name_in_a_table():
    table = as_csv(
        [["puzzle", "rules"], [PUZZLE, ""], [EMPTY, "diagonal, anti-king"], [OTHER, "?"]]
    )
    plain, named, other = read(table)
    assert (plain, json.loads(named)["rules"][1]) == (PUZZLE, {"rule": "anti-king"})
    assert "'rules' has rules in another form" in other
    assert read(table, column="puzzle") == [plain, named, OTHER]


@pytest.mark.parametrize("ending", ["csv", "tsv", "jsonl", "parquet"])
def test_what_is_written_can_be_read_and_checked(ending, tmp_path):
    if ending == "parquet":
        pytest.importorskip("pyarrow")
    given, path = [KILLER, json.dumps({"puzzle": PUZZLE}), JIGSAW, SEVEN], tmp_path / f"a.{ending}"
    assert run("solve", "-o", path, input=lines(given)).returncode == 0
    assert [*cydoku.read(path)] == [KILLER, PUZZLE, JIGSAW, SEVEN]
    assert run("check", path).stdout == "ok\n" * 4
    assert run("generate", "2", "--variant", "killer", "--seed", "1", "-o", path).returncode == 0
    assert next(cydoku.read(path)) == KILLER
    assert run("check", path).stdout == "ok\n" * 2


def test_the_command_line():
    clues = cydoku.generate(rules=["diagonal"], seed=1)
    odd = json.dumps({"rule": "odd", "cells": ["r1c1"]})
    assert run("generate", "--rule", "diagonal", "--seed", "1").stdout == f"{clues}\n"
    assert run("generate", "--variant", "killer", "--seed", "1").stdout == f"{KILLER}\n"
    assert run("count", "--rule", "diagonal", clues).stdout == "1\n"
    assert run("count", "--rule", odd, input=lines([PUZZLE, OTHER])).stdout == "1\n0\n"
    assert run("solve", KILLER).stdout == run("solve", "--all", KILLER).stdout == f"{SOLVED}\n"
    assert run("minimize", input=json.dumps(RECORD | {"puzzle": SOLVED})).stdout == f"{KILLER}\n"
    assert run("check", "--rule", "diagonal", OTHER, OTHER_SOLUTION).stdout == "wrong\n"
    result = run("solve", "--rule", "diagonl", PUZZLE)
    assert (result.returncode, result.stdout) == (2, "")
    assert result.stderr.endswith("did you mean 'diagonal'?\n")
    assert "Traceback" not in result.stderr
    assert "cannot hold" in run("generate", "--variant", "killer", "--format", "pretty").stderr
