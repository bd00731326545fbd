"""A puzzle whose rules cannot be read is never solved as a plain one."""

import io
import json

import pytest

import cydoku
from tests.samples import EMPTY, INPUTS, OTHER, PUZZLE, SOLUTION, block, lines, run
from tests.variants.samples import JIGSAW, KILLER, RECORD, SOLVED, as_csv, read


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
    "stated",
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
        "Rules: the digits on both diagonals differ.",
    ],
)
@pytest.mark.parametrize("puzzle", [PUZZLE, block(PUZZLE), f"id,puzzle\n1,{PUZZLE}"])
def test_rules_that_are_stated_in_text_are_not_dropped(stated, puzzle):
    text, line = f"My puzzle\n{stated}\n{puzzle}\n", 2 + stated.count("\n")
    with pytest.raises(cydoku.UnreadableInput, match=f":{line}: rules in plain text"):
        next(cydoku.read(io.StringIO(text)))
    with pytest.raises(cydoku.InvalidPuzzle, match="rules in plain text"):
        cydoku.solve(text)


@pytest.mark.parametrize(
    "title",
    [
        "Type: killer",
        "Sudoku X",
        "X-Sudoku no. 12",
        "Diagonal",
        "Anti Knight 3 (hard)",
        "Please solve this Killer Sudoku for me, and show how",
    ],
)
def test_a_title_that_names_a_variant_needs_its_rules(title):
    for puzzle in PUZZLE, block(PUZZLE):
        with pytest.raises(cydoku.UnreadableInput, match=":1: rules in plain text"):
            read(f"{title}\n{puzzle}")
        assert "rules in plain text" in read(json.dumps({"prompt": f"{title}\n{puzzle}"}))[0]
    assert "'title' has rules" in read(f"{title}\n" + as_table([{"id": 1, "puzzle": PUZZLE}]))[0]
    assert read(f"{title}\n" + as_table([{"id": 1, "puzzle": KILLER}])) == [KILLER]
    pointers = (INPUTS / "killer-pointers-down.txt").read_text()
    assert read(f"{title}\n{pointers}") == read(f"{title}: {pointers}") == read(pointers)


@pytest.mark.parametrize("before", [0, 3000])
@pytest.mark.parametrize(
    ("plain", "variant"),
    [
        ("{} 7.2 by someone", "{} 7.2 rules: diagonal"),
        ("{} hard", "{} Sudoku X"),
        ("{},17,easy", "{},17,anti-knight"),
        ("a1 {}", "killer {}"),
        ("{};none", '{};"[{{""rule"":""cage"",""cells"":[""r1c1""]}}]"'),
    ],
)
def test_rules_on_a_puzzles_line_make_it_invalid(plain, variant, before):
    found = read(
        lines([*[plain.format(OTHER)] * before, variant.format(PUZZLE), plain.format(OTHER)])
    )
    assert found[:before] + found[before + 1 :] == [OTHER] * (before + 1)
    assert f":{before + 1}: " in found[before]
    assert "rules" in found[before]


@pytest.mark.parametrize("before", [0, 3000, 4095, 4096])
@pytest.mark.parametrize("write", ["{}\n".format, block])
@pytest.mark.parametrize("below", ["rules: diagonal", "\nRules:\n  - windoku", "cages:"])
def test_rules_under_a_puzzle_make_it_invalid(below, write, before):
    found, text = [], write(OTHER) * before + write(PUZZLE) + below
    with pytest.raises(cydoku.UnreadableInput, match="rules in plain text"):
        found.extend(cydoku.read(io.StringIO(text)))
    assert found[:-1] == [OTHER] * before
    assert "rules in plain text" in found[-1]


@pytest.mark.parametrize("between", ["", "\n"])
@pytest.mark.parametrize("labels", ["123456789", "012345678", "abcdefghi"])
def test_regions_under_the_clues_make_them_invalid(labels, between):
    record = json.loads(JIGSAW)
    regions = record["rules"][0]["regions"].translate(str.maketrans("abcdefghi", labels))
    text = block(PUZZLE, " ") + between + block(regions, " ")
    assert "regions" in read(text)[0]
    assert "regions" in read(json.dumps({"problem": text}))[0]
    with pytest.raises(cydoku.InvalidPuzzle, match="regions"):
        cydoku.solve(text)


@pytest.mark.parametrize(
    ("text", "is_plain"),
    [
        ("Normal sudoku rules apply.", True),
        ("Fill each row, column and 3x3 box with the digits 1 to 9. Digits do not repeat.", True),
        ("Normal sudoku rules do not apply.", False),
        ("Sudoku X rules apply.", False),
        ("Place the digits 1-9 once in each row and column.", False),
        ("Normal sudoku rules apply. Digits on a line add up to 10.", False),
    ],
)
def test_rules_in_words_are_taken_only_if_they_are_the_plain_ones(text, is_plain):
    record = {"puzzle": PUZZLE, "rules": text}
    for written in as_table([record]), json.dumps(record):
        assert (read(written) == [PUZZLE]) == is_plain
    assert cydoku.solve_many([record, OTHER]).values[0] == (SOLUTION if is_plain else None)


def test_a_text_with_a_rules_column_is_solved_with_them():
    assert cydoku.solve(as_table([{"puzzle": EMPTY, "rules": "diagonal"}])) == cydoku.solve(
        EMPTY, rules=["diagonal"]
    )
    assert cydoku.solve(as_table([RECORD | {"rules": json.dumps(RECORD["rules"])}])) == SOLVED


def test_the_rules_of_a_set_and_of_its_puzzle_both_count():
    text = json.dumps({"rules": ["diagonal"], "puzzles": [{"puzzle": EMPTY, "rules": ["windoku"]}]})
    assert cydoku.solve(read(text)[0]) == cydoku.solve(EMPTY, rules=["diagonal", "windoku"])


def test_rules_in_a_record_without_a_puzzle_are_not_dropped():
    with pytest.raises(cydoku.UnreadableInput, match=":1: this record has rules but no puzzle"):
        read(as_json_lines([{"rules": ["diagonal"]}, *[{"puzzle": PUZZLE}] * 2]))


def test_a_literal_of_python_may_have_rules():
    assert read(f"{RECORD!r}\n{RECORD!r}\n") == [KILLER] * 2


def test_rules_that_are_stated_above_a_sheets_header(tmp_path):
    book = pytest.importorskip("openpyxl").Workbook()
    for row in ["Rules:", "diagonal"], ["id", "puzzle"], [1, PUZZLE]:
        book.active.append(row)
    book.save(path := tmp_path / "told.xlsx")
    with pytest.raises(cydoku.UnreadableInput, match=":1: rules in plain text"):
        next(cydoku.read(path))


def test_rules_that_are_stated_may_be_given_with_the_call():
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
        "Symmetry: diagonal",
        "Sudoku 9 x 9",
        "In this sudoku x marks a blank",
        "# Sudoku X",
        "# Rules: diagonal",
        "cages: []",
        "Cages: -",
        "anti-knight: false",
    ],
)
@pytest.mark.guess
def test_other_words_state_no_rules(words):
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
        ("type", "classic", "killer"),
        ("title", "Monday", "Monday's Jigsaw Sudoku"),
        ("tags", ["easy"], ["windoku"]),
        ("rulez", ["none"], ["diagonal"]),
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
@pytest.mark.guess
def test_another_variant_is_no_rule(value):
    record = {"puzzle": PUZZLE, "variant": value}
    assert read(as_table([record])) == read(json.dumps([record])) == [PUZZLE]
    assert cydoku.solve(record) == SOLUTION


def test_variants_may_be_the_puzzles():
    assert read(json.dumps({"variants": [PUZZLE, OTHER]})) == [PUZZLE, OTHER]
    assert read(json.dumps({"variants": [{"puzzle": PUZZLE}, RECORD]})) == [PUZZLE, KILLER]


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(KILLER),
        json.dumps(json.dumps(KILLER)),
        json.dumps({"puzzle": json.dumps(KILLER)}),
        f"INFO got {json.dumps(KILLER)}",
    ],
    ids=["twice", "three times", "within a record", "in a log"],
)
def test_a_record_with_escaped_quotes_is_not_solved_without_its_rules(text):
    assert all(one.startswith("<file>:") and "JSON" in one for one in read(lines([text, text])))
    with pytest.raises(cydoku.InvalidPuzzle, match="JSON"):
        cydoku.solve(text)
