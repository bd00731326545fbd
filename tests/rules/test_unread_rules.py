"""A puzzle whose rules cannot be read is never solved as a plain one."""

import io
import json

import pytest

import cydoku
from tests.rules.samples import KILLER, RECORD, as_csv, read
from tests.samples import EMPTY, OTHER, PUZZLE, SOLUTION, block, lines, run


@pytest.mark.parametrize("before", [1, 5000])
def test_a_record_among_plain_lines_is_not_solved_without_its_rules(before):
    *plain, record, last = read(lines([*[PUZZLE] * before, KILLER, OTHER]))
    assert (plain, last) == ([PUZZLE] * before, OTHER)
    assert record.startswith(f"<file>:{before + 1}: these rules are JSON among plain text")


def test_json_after_a_grid_on_its_line_does_not_lose_its_rules():
    notes = [*["easy"] * 1000, json.dumps({"rules": ["diagonal"]})]
    *plain, last = read(lines(f"{PUZZLE} {note}" for note in notes))
    assert (plain, "these rules are JSON" in last) == ([PUZZLE] * 1000, True)


@pytest.mark.parametrize(
    "told",
    [
        "Rules: anti-knight",
        "**Rules:** Diagonal and anti-king",
        "variant = windoku",
        'rules = ["diagonal"]',
        "rules:\n  - diagonal",
        "rules:\n  - rule: cage",
        "cages:",
        "anti-knight: true",
        "Diagonal: yes",
        "Sudoku-type: Killer",
        "Rules: normal Sudoku + anti-knight",
        "Variants: diagonal, anti-king",
    ],
)
@pytest.mark.parametrize("puzzle", [PUZZLE, block(PUZZLE), f"id,puzzle\n1,{PUZZLE}"])
def test_rules_that_are_told_in_text_are_not_dropped(told, puzzle):
    text, line = f"My puzzle\n{told}\n{puzzle}\n", 2 + told.count("\n")
    with pytest.raises(cydoku.UnreadableInput, match=f":{line}: rules in plain text"):
        next(cydoku.read(io.StringIO(text)))
    with pytest.raises(cydoku.InvalidPuzzle, match="rules in plain text"):
        cydoku.solve(text)


def test_rules_that_are_told_above_a_sheets_header(tmp_path):
    book = pytest.importorskip("openpyxl").Workbook()
    for row in ["Rules:", "diagonal"], ["id", "puzzle"], [1, PUZZLE]:
        book.active.append(row)
    book.save(path := tmp_path / "told.xlsx")
    with pytest.raises(cydoku.UnreadableInput, match=":1: rules in plain text"):
        next(cydoku.read(path))


def test_rules_that_are_told_may_be_given_with_the_call():
    text, solution = f"Rules: diagonal\n{EMPTY}", cydoku.solve(EMPTY, rules=["diagonal"])
    assert cydoku.solve(text, rules=["diagonal"]) == solution
    assert run("solve", "--rule", "diagonal", input=text).stdout == f"{solution}\n"


@pytest.mark.parametrize(
    "words",
    [
        "Rules:\n- Each row has distinct digits.\n- So has each column.",
        "Rules: the usual ones, with no diagonal",
        "Regions: 3x3 boxes",
        "Variant: classic",
        "Name: Arrow",
        "Diagonal",
        "# Rules: diagonal",
        "cages: []",
        "Cages: -",
        "anti-knight: false",
    ],
)
def test_other_words_tell_no_rules(words):
    assert read(f"{words}\n{PUZZLE}\n") == [PUZZLE]
    assert cydoku.solve(f"{words}\n{PUZZLE}") == SOLUTION


def test_a_table_may_say_that_a_row_has_no_rules():
    header = ["puzzle", "cages", "anti_knight", "num_cages"]
    plain, other = read(as_csv([header, [PUZZLE, "[]", "False", 7], [OTHER, "[]", "True", 0]]))
    assert (plain, "'anti_knight' has rules" in other) == (PUZZLE, True)


def as_table(records):
    return as_csv([records[0], *(record.values() for record in records)])


def as_json_lines(records):
    return lines(map(json.dumps, records))


@pytest.mark.parametrize("write", [as_table, as_json_lines, json.dumps])
@pytest.mark.parametrize(
    ("name", "none", "some"),
    [
        ("rules", "none", "diagonal"),
        ("anti_knight", 0, 1),
        ("diagonal", False, True),
        ("isDiagonal", 0, 1),
        ("cages", "[]", "[7]"),
        ("kropki_dots", [], [[1, 2]]),
        ("rule", "hidden single", "diagonal"),
        ("variantName", "classic", "Hyper"),
        ("Variant", "classic", "Sudoku X"),
        ("variant", 1, "diagonal"),
        ("variant", ["classic"], ["diagonal"]),
        ("variants", [], ["diagonal", "anti-king"]),
    ],
)
def test_rules_are_noticed_after_many_records_without(write, name, none, some):
    plain, variant = ({"puzzle": PUZZLE, name: value} for value in (none, some))
    found = read(write([*[plain] * 1000, variant, *[plain] * 1000]))
    assert [at for at, one in enumerate(found) if one != PUZZLE] == [1000]


@pytest.mark.parametrize(
    "name",
    ["Killer Sudoku", "anti_knight", "Anti King, windoku", "X-Sudoku", ["classic", "windoku"]],
)
def test_a_field_that_names_the_variant_needs_its_rules(name):
    record = {"puzzle": EMPTY, "variant": name}
    for text in [
        as_table([record]),
        json.dumps(record),
        json.dumps({"variant": name, "puzzles": [EMPTY]}),
        f'<set variant="{name}"><game data="{EMPTY}"/></set>',
        f'<set><variant>{name}</variant><game data="{EMPTY}"/></set>',
        f"<game><variant>{name}</variant><puzzle>{EMPTY}</puzzle></game>",
    ]:
        assert "'variant' has rules" in read(text)[0], text
    for puzzle in record, json.dumps(record):
        with pytest.raises(cydoku.InvalidPuzzle, match="rules"):
            cydoku.solve(puzzle)
        assert cydoku.solve(puzzle, rules=["windoku"]) == cydoku.solve(EMPTY, rules=["windoku"])
    assert read(as_table([record]), column="puzzle") == [EMPTY]
    assert read(json.dumps(RECORD | {"variant": name})) == [KILLER]
    assert read(as_table([record | {"puzzle": KILLER}])) == [KILLER]


@pytest.mark.parametrize(
    "fields",
    [{"options": {"diagonal": True}}, {"a": {"b": {"cages": [1]}}}, {"variant": {"windoku": 1}}],
)
def test_rules_deeper_in_a_record_are_not_dropped(fields):
    record = {"puzzle": PUZZLE, **fields}
    assert "has rules in another form" in read(json.dumps(record))[0]
    for puzzle in record, json.dumps(record):
        with pytest.raises(cydoku.InvalidPuzzle, match="has rules in another form"):
            cydoku.solve(puzzle)


def test_a_record_may_hold_circles_and_other_puzzles():
    other = {"puzzle": OTHER, "rules": ["windoku"]}
    record = {"puzzle": EMPTY, "about": {"rules": ["diagonal"]}, "next": other, "links": {}}
    record["links"]["links"] = record["links"]
    assert cydoku.solve(record) == cydoku.solve(EMPTY, rules=["diagonal"])


@pytest.mark.parametrize(
    "names", [["classic", "diagonal", None], [["classic"], ["diagonal", "windoku"], []]]
)
def test_parquet_may_name_the_variant(names, tmp_path):
    parquet, arrow = pytest.importorskip("pyarrow.parquet"), pytest.importorskip("pyarrow")
    columns = {"puzzle": [PUZZLE] * 3, "variant": names}
    parquet.write_table(arrow.table(columns), path := tmp_path / "mixed.parquet")
    assert run("solve", path).stdout == lines([SOLUTION, "invalid", SOLUTION])


@pytest.mark.parametrize("value", ["classic", "B", 3, OTHER])
def test_another_variant_is_no_rule(value):
    record = {"puzzle": PUZZLE, "variant": value}
    assert read(as_table([record])) == read(json.dumps([record])) == [PUZZLE]
    assert cydoku.solve(record) == SOLUTION


def test_variants_may_be_the_puzzles():
    assert read(json.dumps({"variants": [PUZZLE, OTHER]})) == [PUZZLE, OTHER]
    assert read(json.dumps({"variants": [{"puzzle": PUZZLE}, RECORD]})) == [PUZZLE, KILLER]
