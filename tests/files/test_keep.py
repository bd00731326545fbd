"""--keep harms no column."""

import csv
import io
import json

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

import cydoku
from tests.samples import INPUTS, PUZZLE, SOLUTION, lines, run

KEEP = INPUTS / "keep"
FIELDS = {
    "bars.csv": [{"id": "1", "note": "x"}, {"id": "", "note": "y"}],
    "empty-first-cell.md": [{"id": "1", "note": "x"}, {"id": "", "note": "y"}],
    "six-comment.jsonl": [{"id": "0"}, {"id": "1"}],
    "cp1251.csv": [{"id": "1", "author": "Иван"}],
}


def strict_json(line):
    return json.loads(line, parse_constant=lambda word: pytest.fail(f"{word} is no JSON"))


def records_in(text, format):
    if format == "csv":
        return [*csv.DictReader(io.StringIO(text), strict=True)]
    return [*map(strict_json, text.splitlines())]


@pytest.mark.parametrize("format", ["csv", "jsonl"])
@pytest.mark.parametrize("name", FIELDS)
def test_each_field_stays_under_its_heading(name, format, tmp_path):
    out, encoding = tmp_path / "out", "cp1251" if "1251" in name else "utf-8"
    run("count", "--keep", KEEP / name, "--format", format, "--encoding", encoding, "-o", out)
    records = records_in(out.read_text(encoding if format == "csv" else "utf-8"), format)
    assert [record["puzzle"] for record in records] == [*cydoku.read(KEEP / name)]
    for record, fields in zip(records, FIELDS[name], strict=True):
        assert {key: str(record[key]) for key in [*fields, "count"]} == fields | {"count": "1"}


@pytest.mark.parametrize("name", ["cp1251.csv", "same-names.csv", "bars.csv"])
def test_a_table_in_its_own_format_stays_byte_for_byte(name, tmp_path):
    run("count", "--keep", KEEP / name, "-o", tmp_path / "out")
    given, written = (path.read_bytes().splitlines() for path in (KEEP / name, tmp_path / "out"))
    assert [new[: len(old)] for old, new in zip(given, written, strict=True)] == given


def test_twin_columns_stay_apart():
    kept = run("count", "--keep", "--format", "jsonl", KEEP / "same-names.csv").stdout
    assert [strict_json(kept)[key] for key in ("note", "note_2")] == ["A", "B"]


@pytest.mark.parametrize(
    ("name", "format", "cause"),
    [
        ("cp1251.csv", "jsonl", ":2: the row is not UTF-8; give its --encoding"),
        ("long-row.csv", "csv", ":3: "),
        ("long-row.csv", "jsonl", ":3: "),
    ],
)
def test_what_cannot_come_through_is_refused(name, format, cause):
    result = run("count", "--keep", "--format", format, KEEP / name)
    assert (result.returncode, cause in result.stderr) == (2, True)


@pytest.mark.parametrize("kind", ["jsonl", "parquet"])
def test_values_stay_harmless(kind, tmp_path):
    record = {"puzzle": PUZZLE, "x": float("nan"), "=a": "=1+1", "b": "@b", "n": -5, "t": "-1.5"}
    path = tmp_path / f"in.{kind}"
    if kind == "jsonl":
        path.write_text(json.dumps(record))
    else:
        pq.write_table(pa.Table.from_pylist([record]), path)
    kept = strict_json(run("count", "--keep", "--format", "jsonl", path).stdout)
    assert {key: kept[key] for key in record} == record | {"x": None}
    (row,) = records_in(run("count", "--keep", "--format", "csv", path).stdout, "csv")
    assert [row[key] for key in ("'=a", "b", "n", "t")] == ["'=1+1", "'@b", "-5", "-1.5"]


def test_a_formula_in_csv_stays_as_it_was():
    kept = run("count", "--keep", input=f"puzzle,a\n{PUZZLE},=1+1\n").stdout
    assert kept == f"puzzle,a,count,status\n{PUZZLE},=1+1,1,unique\n"


def test_shuffle_transforms_every_grid_of_a_row():
    given = records_in((KEEP / "three-grids.csv").read_text(), "csv")
    kept = records_in(run("shuffle", "--keep", "--seed", 3, KEEP / "three-grids.csv").stdout, "csv")
    for name in "puzzle", "progress", "solution":
        shuffled = cydoku.shuffle_many([row[name] for row in given], seed=3).values
        assert [row[name] for row in kept] == shuffled != [row[name] for row in given]


def test_shuffle_refuses_steps_that_it_would_make_stale():
    table = lines(["puzzle,solution", f"{PUZZLE},{SOLUTION}"])
    for format in "csv", "jsonl":
        explained = run("explain", "--keep", "--format", format, input=table).stdout
        result = run("shuffle", "--keep", input=explained)
        assert (result.returncode, result.stdout, "stale" in result.stderr) == (2, "", True)


@pytest.mark.parametrize(
    ("note", "cause"),
    [
        ("so r1c3 is 9", "names the cell 'r1c3'"),
        ("Row 1, column 3 is 9.", "names the cell"),
        (f"The top row starts with 5: {PUZZLE}", "within prose"),
    ],
)
def test_text_that_a_shuffle_would_make_false_is_refused(note, cause):
    result = run("shuffle", "--keep", input=json.dumps({"puzzle": PUZZLE, "note": note}))
    assert (result.returncode, result.stdout, cause in result.stderr) == (2, "", True)


def test_other_text_stays_beside_a_shuffled_grid():
    record = {
        "puzzle": PUZZLE,
        "note": "from row 7 of cr1c3d",
        "answer": f"<answer>{SOLUTION}</answer>",
    }
    shuffled = json.loads(run("shuffle", "--keep", "--seed", "1", input=json.dumps(record)).stdout)
    assert (shuffled["puzzle"] != PUZZLE, shuffled["note"]) == (True, record["note"])
    assert cydoku.check(shuffled["puzzle"], shuffled["answer"])


def test_a_heading_that_is_not_utf8_needs_its_encoding_for_parquet(tmp_path):
    result = run("solve", "--keep", KEEP / "latin1-header.csv", "-o", tmp_path / "x.parquet")
    assert (result.returncode, "--encoding" in result.stderr) == (2, True)


def test_a_shuffle_keeps_each_row_s_blanks_whatever_its_layout():
    puzzles = cydoku.generate_many(60, seed=3).values
    writers = [str, lambda one: one.replace(".", "0"), " ".join]
    rows = [f"{n},{writers[n % 3](one)},{cydoku.solve(one)}" for n, one in enumerate(puzzles)]
    result = run("shuffle", "--keep", "--seed", "5", input=lines(["id,puzzle,solution", *rows]))
    shuffled = cydoku.shuffle_many(puzzles, seed=5).values
    assert result.stdout.splitlines()[1:] == [
        f"{n},{writers[n % 3](one)},{cydoku.solve(one)}" for n, one in enumerate(shuffled)
    ]


@pytest.mark.parametrize("extension", ["csv", "jsonl", "parquet"])
def test_a_second_run_adds_a_status_only_if_it_says_something_new(extension, tmp_path):
    def columns(*puzzles):
        first, second = tmp_path / f"1.{extension}", tmp_path / f"2.{extension}"
        run("solve", "--size", "any", "-o", first, *puzzles)
        run("difficulty", "--size", "any", "--keep", first, "-o", second)
        return b"status_2" in second.read_bytes(), b"difficulty" in second.read_bytes()

    assert columns(PUZZLE, "." * 81) == (False, True)
    assert columns(cydoku.generate(size=6, seed=1), PUZZLE) == (True, True)
