"""The reading rules, on the files in inputs/ and on others of their kinds."""

import gzip
import io
import json
import re

import numpy as np
import pandas as pd
import pytest

import cydoku
from tests.files.samples import read
from tests.samples import (
    INPUTS,
    OTHER,
    OTHER_SOLUTION,
    PUZZLE,
    SOLUTION,
    block,
    lines,
    pencil_marks,
    rows_of,
    run,
)
from tools.puzzles import to_array

EXPECTED = json.loads((INPUTS / "expected.json").read_text())
TEXT_FILES = [
    n
    for n, e in EXPECTED.items()
    if e["stdout"] and not n.endswith((".gz", ".zip", ".npy", ".xlsx", ".parquet"))
]
P, Q, S, T = PUZZLE, OTHER, SOLUTION, OTHER_SOLUTION
BOARD_P, BOARD_Q = to_array([P, Q]).reshape(2, 9, 9)

SAVED_AS = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 without bom": lambda text: ("\n\n" + text).encode("utf-16-be"),
    "gzip": lambda text: gzip.compress(text[:50].encode()) + gzip.compress(text[50:].encode()),
    "legacy title": lambda text: "# 스도쿠\n".encode("cp949") + text.encode(),
    "no last newline": lambda text: text.rstrip("\n").encode(),
    "ctrl-z": lambda text: text.encode() + b"\x1a",
}


def text_of_sample(name):
    encodings = {"utf16.txt": "utf-16", "declared-encoding.xml": "latin-1"}
    return (INPUTS / name).read_text(encodings.get(name, "utf-8-sig"))


def options_of_sample(name):
    words = EXPECTED[name].get("args", [])
    return {name.lstrip("-"): value for name, value in zip(words[::2], words[1::2], strict=True)}


@pytest.mark.parametrize("name", EXPECTED)
def test_sample_file(name):
    result = run("solve", "--format", "line", *EXPECTED[name].get("args", ()), INPUTS / name)
    assert result.stdout.splitlines() == EXPECTED[name]["stdout"]
    assert result.returncode == EXPECTED[name]["exit"]
    for pattern in EXPECTED[name]["stderr"]:
        assert re.search(pattern, result.stderr.replace(str(INPUTS), ""), re.I)


@pytest.mark.parametrize(
    ("content", "answer"),
    [
        (block(P, " "), block(S, " ")),
        (block(P, ","), block(S)),
        (cydoku.render(P), block(S)),
        (json.dumps([BOARD_P.tolist()] * 2), block(S) * 2),
        (json.dumps([block(P)] * 2), f"{S}\n{S}\n"),
    ],
)
def test_the_answer_has_the_shape_of_the_puzzle(content, answer):
    assert run("solve", input=content).stdout == answer


@pytest.mark.parametrize("record", ["{}", "1,{}", '{{"puzzle": "{}"}}'])
def test_grids_on_one_line_are_answered_line_by_line(record):
    content = "id,puzzle\n" * ("," in record) + lines(map(record.format, [P, Q] * 200))
    assert run("solve", input=content).stdout == lines([S, T] * 200)


@pytest.mark.filterwarnings("ignore:.*count at the top", "ignore:every puzzle")
@pytest.mark.parametrize("save", SAVED_AS.values(), ids=SAVED_AS)
@pytest.mark.parametrize("name", TEXT_FILES)
def test_sample_file_saved_another_way(name, save):
    text, options = text_of_sample(name), options_of_sample(name)
    found = cydoku.read(io.BytesIO(save(text)), **options)
    batches = [cydoku.solve_many([one], **options) for one in found]
    words = [
        "".join(v.split()) if v else s.name.lower().replace("_", "-") for (v,), (s,) in batches
    ]
    assert words == [line.replace(" ", "") for line in EXPECTED[name]["stdout"]]


@pytest.mark.filterwarnings("ignore:every puzzle")
@pytest.mark.parametrize(
    "name", [name for name in TEXT_FILES if len(EXPECTED[name]["stdout"]) == 1]
)
def test_the_text_of_a_file_is_solved_as_the_file_is(name):
    (value,), (status,) = cydoku.solve_many([text_of_sample(name)], **options_of_sample(name))
    word = "".join(value.split()) if value else status.name.lower().replace("_", "-")
    assert [word] == [line.replace(" ", "") for line in EXPECTED[name]["stdout"]]


def sheet(puzzle, delimiter=","):
    return block(puzzle, delimiter).replace(".", "")


def banded(puzzle):
    return "".join(row + "\n" * (1 + number % 3 // 2) for number, row in enumerate(rows_of(puzzle)))


def lettered(puzzle):
    return "".join(map("{} {}".format, "ABCDEFGHI", block(puzzle, " ").splitlines(True)))


def framed(puzzle):
    rule = "+---" * 9 + "+\n"
    rows = ("| " + " | ".join(row.replace(".", " ")) + " |\n" for row in rows_of(puzzle))
    return rule + rule.join(rows) + rule


def saved_by_numpy(array, **options):
    np.savetxt(file := io.StringIO(), array, **options)
    return file.getvalue()


WHOLE = {
    "other blanks": f"{P.replace('.', 'x')}\n{Q.replace('.', '_')}\n",
    "full-width digits": f"{P}\n{Q}\n".translate({ord(d): ord(d) + 0xFEE0 for d in "123456789"}),
    "separator lines": f"{'-' * 81}\n{P}\n{'=' * 40}\n{Q}\n{'*' * 81}\n",
    "numbered": f"#1 {P}\n# {S}\n#2 {Q}\n",
    "titles": f"Puzzle 1\n{P}\nPuzzle 2\n{Q}\n",
    "title like a header": f"Puzzle\n{block(P)}Sudoku, puzzle\n{block(Q)}",
    "title that names a column": f"Hard puzzle\n{P} {S}\n{Q} {T}\n",
    "sha-256 first": f"{'1234' * 16} {P}\n{'0' * 64} {Q}\n",
    "grouped rows": f"{' '.join(rows_of(P))}\n{'/'.join(rows_of(Q))}\n",
    "81 fields after an id": f"id7,{','.join(P)}\nid8,{','.join(Q).replace('.', '')}\n",
    "81 fields under numbers": f"{','.join(map(str, range(81)))}\n{','.join(P)}\n{','.join(Q)}\n",
    "81 fields after an index": pd.DataFrame(to_array([P, Q])).to_csv(),
    "sheet with an index": pd.DataFrame(BOARD_P).to_csv() + "\n" + pd.DataFrame(BOARD_Q).to_csv(),
    "lettered rows": f"  1 2 3 4 5 6 7 8 9\n{lettered(P)}\n{lettered(Q)}",
    "xml on one line": f"<all><game data='{P}' solved='{S}'/><game data='{Q}'/></all>",
    "162 fields": f"{','.join(P + S)}\n{','.join(Q + T)}\n",
    "header with tabs": f"Solution\tPUZZLE\n{S}\t{P}\n\t\n{T}\t{Q}\n",
    "header with spaces": f"solution puzzle\n{S} {P}\n{T}  {Q}\n",
    "header after a hash": f"#,solution,puzzle\n1,{S},{P}\n2,{T},{Q}\n",
    "padded title": f"Puzzles,,\n,,\nid,puzzle,n\n1,{P},1\n2,{Q},2\n",
    "two rows of headings": f"Details,,Values\nid,grid,n\n1,{P},1\n2,{Q},2\n",
    "table in a fence": f"```csv\nid,puzzle\n1,{P}\n2,{Q}\n```\n",
    "sheet with a comma after each cell": (sheet(P) + sheet(Q)).replace("\n", ",\n"),
    "header twice": f"puzzle,solution\n{P},{S}\nsolution,puzzle\n{T},{Q}\n",
    "markdown": f"| solution | puzzle |\n|---|---|\n| {S} | {P} |\n| {T} | {Q} |\n",
    "quoted commas": f'note,puzzle\n"a, ""b""",{P}\n"{S},",{Q}\n',
    "line break in a field": f'note,puzzle\n"two\nlines",{P}\nx,{Q}\n',
    "stray quote": f'puzzle,note\n{P},"oops\n{Q},x\n',
    "text formulas": f'puzzle,n\n="{P}",1\n\'{Q},2\n',
    "list in a field": f'n,puzzle\n1,"{BOARD_P.tolist()}"\n2,"{BOARD_Q.ravel().tolist()}"\n',
    "json strings": json.dumps([P, Q]),
    "json boards": json.dumps([BOARD_P.tolist(), BOARD_Q.tolist()], indent=1),
    "json flat": json.dumps([BOARD_P.ravel().tolist(), BOARD_Q.ravel().tolist()]),
    "json rows": json.dumps([rows_of(P), rows_of(Q)], indent=1),
    "json nulls": json.dumps([BOARD_P.tolist(), BOARD_Q.tolist()]).replace("0", "null"),
    "json objects": json.dumps({"n": 2, "all": [{"solution": S, "puzzle": P}, {"puzzle": Q}]}),
    "json by id": json.dumps({"a": P, "b": Q, "tags": [1, 2, 3]}),
    "json lines": f'{{"solution": "{S}", "puzzle": "{P}"}}\n{{"puzzle": "{Q}", "n": 1}}\n',
    "python": f"board = {BOARD_P.tolist()}\nother = {[list(row) for row in rows_of(Q)]}\n",
    "numpy print": f"{BOARD_P}\n{BOARD_Q!r}\n",
    "numpy savetxt": saved_by_numpy(np.vstack([BOARD_P, BOARD_Q])),
    "numpy savetxt of records": saved_by_numpy(to_array([P, Q]), delimiter=","),
    "rows in brackets": "".join(f"{row}\n" for row in [*BOARD_P.tolist(), *BOARD_Q.tolist()]),
    "gaps between bands": banded(P) + banded(Q),
    "double spacing": (block(P) + block(Q)).replace("\n", "\n\n"),
    "dates and numbers": f"2024-01-31\n{block(P)}\n2\n{block(Q)}",
    "nine dashes between": f"{block(P)}---------\n{block(Q)}",
    "frame round each cell": framed(P) + framed(Q),
    "sheets with an empty row between": f"Title,,,,,,,,\n{sheet(P)},,,,,,,,\n{sheet(Q)}",
    "sheets with tabs": sheet(P, "\t") + "\n" + sheet(Q, "\t"),
    "sheet with headings": f"0,1,2,3,4,5,6,7,8\n{sheet(P)}\n{sheet(Q)}",
    "pandas without names": pd.DataFrame([[P, S], [Q, T]]).to_csv(),
    "pandas printed": pd.DataFrame({"puzzle": [P, Q], "solution": [S, T]}).to_string(),
    "pandas html": pd.DataFrame({"puzzle": [P, Q], "solution": [S, T]}).to_html(),
    "psql": f" id | puzzle\n----+----\n  1 | {P}\n  2 | {Q}\n(2 rows)\n",
    "solution first, no header": f"{S} {P}\n{T} {Q}\n",
    "hash in a record, no header": f"a,{P}\n#b,{Q}\n",
    "titles that name answers": f"Puzzle\n{P}\nSolution\n{S}\nPuzzle\n{Q}\nSolution\n{T}\n",
    "blocks under labels": f"Puzzle:\n{block(P)}Answer 1:\n{block(S)}Puzzle:\n{block(Q)}",
    "a solver's remarks": f"{P}\nSolutions: 1\n{Q}\nSolved\n",
    "solutions at the end": f"{P}\n{Q}\nSolutions\n{S}\n{T}\n",
    "yaml": f'- puzzle: "{P}"\n  solution: "{S}"\n- puzzle: "{Q}"\n',
    "html that is no xml": f"<html><pre>\n{block(P)}</pre><br><p>{Q}</p></html>",
    "python with comments": f"puzzles = [\n  '{P}',  # it's easy\n  '{Q}',\n]\n",
    "arrays in a list": repr([BOARD_P, BOARD_Q]),
    "javascript": f"const all = [{{ id: 1, puzzle: '{P}' }}, {{ id: 2, puzzle: '{Q}' }}];",
    "a judge's example": f"Input: a = {rows_of(P)}\nOutput: {rows_of(S)}\nInput: {rows_of(Q)}",
    "json numbers": json.dumps([int(P.replace(".", "0")), int(Q.replace(".", "0"))]),
    "json with masks": json.dumps(
        [{"a": b.tolist(), "b": (b > 0).astype(int).tolist()} for b in (BOARD_P, BOARD_Q)]
    ),
    "json lines with a heading": f'{{"meta": 1}}\n{{"puzzle": "{P}"}}\n{{"puzzle": "{Q}"}}\n',
    "json numbered puzzles": json.dumps([{"puzzle": 1, "grid": P}, {"puzzle": 2, "grid": Q}]),
    "chats": "".join(
        json.dumps(
            {"messages": [{"content": text} for text in ("Be brief.", f"Solve:\n{block(p)}", s)]}
        )
        + "\n"
        for p, s in [(P, S), (Q, T)]
    ),
    "latex table": "".join(
        " & ".join(row).replace(".", "") + " \\\\ \\hline\n" for row in rows_of(P) + rows_of(Q)
    ),
    "our own pretty": f"{cydoku.render(P)}\n\n{cydoku.render(Q)}\n",
}

DAMAGED = {
    "cut before its solution": (f"{P[:40]},{S}\n{Q},{T}\n", ":1: .*40 cells"),
    "lost leading zeros": (f"{'00' + P[4:].replace('.', '0')} {S}\n{Q} {T}\n", ":1: .*79 cells"),
    "empty field": (f"puzzle,solution\n,{S}\n{Q},{T}\n", ":2: .*empty"),
    "missing value in one column": (f'puzzle\n""\n{Q}\n', ":2: .*empty"),
    "spreadsheet error": (f"puzzle,n\n#DIV/0!,1\n{Q},2\n", ":2: "),
    "decimal comma": (f"puzzle;n\n4,3E+78;1\n{Q};2\n", ":2: .*spreadsheet"),
    "two kinds of blank": (f"{P.replace('.', 'x', 1)}\n{Q}\n", ":1: row 1, column 3"),
    "spaces for blanks": (f"{P.replace('.', ' ')}\n{Q}\n", ":1: "),
    "80 fields": (f"{','.join(P[1:])}\n{','.join(Q)}\n", ":1: .*80 cells"),
    "short row": (block(P).replace(".39.4....", ".39") + block(Q), ":2: row 2 has 3 cells"),
    "letter in a row": (block(P).replace(".39.", ".3o.") + block(Q), ":2: row 2, column 3"),
    "ten in a row": (block(P, " ").replace("3 9", "3 10") + block(Q), ":2: .*'10'"),
    "missing row, nothing between": (block(P)[:-10] + block(Q), ":1: .*8 rows"),
    "missing row between bands": (banded(P)[10:] + banded(Q), ":1: .*8 rows"),
    "ten rows": (f"{block(P)}.........\n\n{block(Q)}", ":1: .*10 rows"),
    "16x16 on a line": (f"{'1..2' * 64}\n{Q}\n", ":1: .*16x16"),
    "candidates": ("| 12 345 6 | 78 9 -12 | 3 45 678 |\n" * 9 + f"\n{Q}", ":1: .*holds"),
    "json null": (json.dumps([None, Q]), ":1: "),
    "json short row": (json.dumps([[[0] * 8] + [[0] * 9] * 8, BOARD_Q.tolist()]), ":1: .*8 cells"),
    "cut json line": (f'{{"puzzle": "{P[:50]}\n{{"puzzle": "{Q}"}}\n', ":1: .*50 cells"),
    "cut with plus marks": (f":0000:1:+5{P[1:60]}:::\n:0000:1:{Q}:::\n", ":1: .*cells"),
    "eliminated nowhere": (f":0000:1:{P}:410::\n{Q}\n", ":1: .*'410'"),
    "row of a table cut short": (f"id,puzzle\n12\n13,{Q}\n", ":2: .*1 field, not 2"),
    "fields that have shifted": (f"id,puzzle,solution\n{P},{S}\n2,{Q},{T}\n", ":2: .*2 fields"),
    "indented null": (json.dumps({"puzzles": [None, Q]}, indent=1), ":3: "),
    "short attribute": (f"<all>\n<game data='56'/><game data='{Q}'/></all>", ":2: .*2 cells"),
    "pencil mark out of place": (f"2{pencil_marks(P)[1:]}\n{Q}\n", ":1: .*pencil mark"),
}


# The manual does not say how these are read.
GUESSES = {
    *("title like a header", "title that names a column", "sha-256 first", "162 fields"),
    *("81 fields after an index", "sheet with an index", "header after a hash", "padded title"),
    *("two rows of headings", "table in a fence", "sheet with a comma after each cell"),
    *("text formulas", "numpy savetxt of records", "dates and numbers", "pandas without names"),
    *("pandas printed", "pandas html", "psql", "solution first, no header", "yaml"),
    *("hash in a record, no header", "a solver's remarks", "html that is no xml"),
    *("a judge's example", "json numbers", "json with masks", "json lines with a heading"),
    *("json numbered puzzles", "latex table"),
}


@pytest.mark.filterwarnings("ignore:.*went unread")
@pytest.mark.parametrize(
    "content",
    [
        pytest.param(content, id=name, marks=[pytest.mark.guess] if name in GUESSES else [])
        for name, content in WHOLE.items()
    ],
)
def test_kind_of_file(content):
    assert read(content) == [P, Q]


@pytest.mark.parametrize(("content", "message"), DAMAGED.values(), ids=DAMAGED)
def test_damaged_puzzle_keeps_its_place(content, message):
    damaged, whole = cydoku.read(io.StringIO(content))
    assert whole.replace("0", ".") == Q
    with pytest.raises(cydoku.InvalidPuzzle, match=message):
        cydoku.solve(damaged)


def test_a_solution_never_stands_in_for_a_missing_puzzle():
    first, second, third = read(f"1,{P},{S}\n2,,{S}\n3,{Q},{T}\n")
    assert (first, third) == (P, Q)
    assert second.startswith("<file>:2: ")


def test_ambiguous_sheet_is_refused():
    rows = ["", "1", "", "", ",,,,2", "", "", "", ",,,,,,,,3", ""]
    (message,) = read("".join(row + "," * (8 - row.count(",")) + "\n" for row in rows))
    assert "where the grid starts" in message


def test_a_missing_row_shifts_nothing_in_a_long_run():
    puzzles = cydoku.generate_many(2500, seed=1, clues=36).values
    lines = "".join(map(block, puzzles)).splitlines()
    del lines[9 * 700 + 4]
    found = read("\n".join(lines))
    assert len(found) == len(puzzles)
    wrong = [index for index, puzzle in enumerate(found) if puzzle != puzzles[index]]
    assert 700 in wrong
    assert len(wrong) <= 2
    assert all("8 rows" in found[index] for index in wrong)


@pytest.mark.parametrize("column", ["Grid", 3])
def test_column_overrides(column):
    assert read(f"puzzle,x,grid\n{S},,{P}\n{T},,{Q}\n", column=column) == [P, Q]


@pytest.mark.parametrize("column", ["grid", 5])
def test_missing_column(column):
    with pytest.raises(cydoku.InvalidPuzzle, match="no column"):
        read(f"puzzle,solution\n{P},{S}\n", column=column)


def test_pencil_marks_are_given_as_they_are():
    assert read(f"{P}\n{pencil_marks(Q)} rated 9\n") == [P, pencil_marks(Q)]


def test_candidates_and_eliminations_are_pencil_marks():
    marks = pencil_marks(P)
    groups = [marks[start : start + 9].replace(".", "") for start in range(0, 729, 9)]
    assert read("".join(" ".join(row) + "\n" for row in rows_of(groups))) == [marks]
    left = [[set(digits) for digits in row] for row in cydoku.candidates(P)]
    left[0][2].remove(2)
    (eliminated,) = read(f":0100:1:+5{P[1:]}:213:::\n")
    assert [[set(digits) for digits in row] for row in cydoku.candidates(eliminated)] == left


def test_prose_between_puzzles_gets_one_note():
    with pytest.warns(UserWarning, match="2 lines hold no puzzle.* line 3$") as notes:
        assert read(f"Title\n{P}\nwords\n# comment\n{Q}\nmore words\nend\n") == [P, Q]
    assert len(notes) == 1


@pytest.mark.parametrize("content", [f"solution\n{S}\n{T}\n", f"id,answer\n1,{S}\n2,{T}\n"])
def test_answers_are_read_only_on_request(content):
    with pytest.raises(cydoku.InvalidPuzzle, match="answer"):
        read(content)
    assert read(content, column=content.split()[0].split(",")[-1]) == [S, T]


@pytest.mark.parametrize(
    ("format", "content"),
    [
        ("text", f"puzzle,n\n{P},1\nTotal,1\n{Q},2\n"),
        ("text", f"<a>{P}\n{Q}"),
        ("csv", f'"a\n{S}",{P}\nb,{Q}\n'.replace('"a', 'x y,z w\n"a')),
        ("tsv", f"my id\tmy grid\n1\t{P}\n#2\t{Q}\n"),
        ("markdown", f"| my id | my grid |\n|-|-|\n| 1 | {P} |\n| 2 | {Q} |\n"),
        ("json", f'{{"a": "{P}"}}\n{{"a":\n"{Q}"}}'),
        ("jsonl", f'"{P}"\n["{Q}", "{T}"]\n'),
        ("xml", f"Title <a b='{P}'/><a b='{Q}'/>"),
    ],
)
@pytest.mark.filterwarnings("ignore:.*went unread")
def test_format_overrides(format, content):
    assert read(content, format=format) == [P, Q]
    assert run("solve", "--input-format", format, input=content).stdout.split() == [S, T]


def test_wrong_count_warns():
    with pytest.warns(UserWarning, match="says 3"):
        assert list(cydoku.read(INPUTS / "count-too-high.txt")) == [P, Q]


@pytest.mark.parametrize("header", ["puzzle,n\n", ""])
@pytest.mark.parametrize("rows_before", [0, 300])
def test_fifteen_digits_and_zeros_are_a_spreadsheets_damage(header, rows_before):
    whole, rounded = P.replace(".", "0"), P.replace(".", "0")[:15].ljust(81, "0")
    *_, damaged, last = read(header + f"{whole},1\n" * rows_before + f"{rounded},1\n{whole},1\n")
    assert ("only 15" in damaged, last) == (True, P)


@pytest.mark.parametrize("field", ["cages", "Regions", "constraints", "killer_cages", "antiKnight"])
def test_rules_are_never_dropped(field):
    records = [{"puzzle": P, field: []}, {"puzzle": Q, field: [{"cells": ["r1c1"], "sum": 4}]}]
    content = "".join(json.dumps(record) + "\n" for record in records * 200)
    found = read(content)
    assert found[::2] == [P] * 200
    assert all(f"the field {field!r} has rules" in text for text in found[1::2])
    assert read(content, column="puzzle") == [P, Q] * 200


def test_an_encoding_can_be_named(tmp_path):
    (path := tmp_path / "ebcdic").write_bytes(f"id,puzzle\n1,{P}\n".encode("cp500"))
    assert [*cydoku.read(path, encoding="cp500")] == [P]
    assert run("solve", "--encoding", "cp500", path).stdout == f"{S}\n"
    refused = run("solve", "--encoding", "klingon", path)
    assert (refused.returncode, "klingon" in refused.stderr) == (2, True)
