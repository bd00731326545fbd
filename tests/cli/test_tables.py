"""--keep, --answers, --answer-column, --against and --stats."""

import csv
import io
import json

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

import cydoku
from tests.samples import OTHER, OTHER_SOLUTION, PUZZLE, SOLUTION, block, hard, rows_of, run
from tools.puzzles import to_array, to_strings

P, Q, S, T = PUZZLE, OTHER, SOLUTION, OTHER_SOLUTION
BOARD = to_array([P]).reshape(9, 9).tolist()

KEPT = {
    "csv": (
        f'id,puzzle,Solution,note\r\n007, {P},x,"a,""\nb"\r\n#8,{P[1:]},,é\r\n9\r\n'
        f'1,{Q},,"oops\r\n',
        f'id,puzzle,Solution,note,solution_2,status\n007, {P},x,"a,""\nb",{S},unique\n'
        f'#8,{P[1:]},,é,,invalid\n9,,,,,invalid\n1,{Q},,"""oops",{T},unique\n',
    ),
    "tsv": (
        f"status\tquiz\n1.10\t{P}\n",
        f"status\tquiz\tsolution\tstatus_2\n1.10\t{P}\t{S}\tunique\n",
    ),
    "one column": (f"puzzle\n{P}\n", f"puzzle,solution,status\n{P},{S},unique\n"),
    "no header": (f"7;{P}\n8;{Q}\n", f"7;{P};{S};unique\n8;{Q};{T};unique\n"),
    "lines": (f"{P} “7.2”\n# note\n{Q[1:]} 3\n", f"{P} “7.2” {S} unique\n{Q[1:]} 3 - invalid\n"),
    "blocks": (block(P), f"{P},{S},unique\n"),
    "markdown": (
        f"| n | puzzle |\n|-|-|\n| 1 | {P} |\n",
        f"| n | puzzle | solution | status |\n|---|---|---|---|\n| 1 | {P} | {S} | unique |\n",
    ),
    "json lines": (
        f'{{"n":1.10, "puzzle":"{P}"}}\n{{"puzzle": "5\n',
        f'{{"n":1.10, "puzzle":"{P}", "solution": "{S}", "status": "unique"}}\n'
        '{"puzzle": "{\\"puzzle\\": \\"5", "solution": null, "status": "invalid"}\n',
    ),
    "json": (
        json.dumps({"all": [{"n": 1, "a": {"b": BOARD}}]}, indent=1),
        f'{{"n": 1, "a": {{"b": {BOARD}}}, "solution": "{S}", "status": "unique"}}\n',
    ),
}


@pytest.mark.parametrize(("given", "expected"), KEPT.values(), ids=KEPT)
def test_keep(given, expected):
    assert run("solve", "--keep", input=given).stdout == expected


@pytest.mark.parametrize(
    ("words", "ending"), [("count", "count,status\n1,unique"), ("check", "check,status\nok,solved")]
)
def test_the_new_column_is_named_as_in_csv(words, ending):
    lines = run(words, "--keep", input=f"puzzle,answer\n{P},{S}\n").stdout.splitlines()
    assert [line.split(",", 2)[2] for line in lines] == ending.split()


def write_table(path, records):
    if path.suffix == ".parquet":
        pq.write_table(pa.Table.from_pylist(records), path, row_group_size=9999)
    elif path.suffix == ".jsonl":
        path.write_text("".join(json.dumps(record) + "\n" for record in records))
    else:
        with path.open("w", newline="") as file:
            writer = csv.DictWriter(file, records[0])
            writer.writeheader()
            writer.writerows(records)
    return path


def read_table(path):
    if path.suffix == ".parquet":
        return pq.read_table(path).to_pylist()
    if path.suffix == ".jsonl":
        return list(map(json.loads, path.read_text().splitlines()))
    return list(csv.DictReader(io.StringIO(path.read_text())))


def run_keeping(tmp_path, records, source, target, *words):
    given, out = write_table(tmp_path / f"in.{source}", records), tmp_path / f"out.{target}"
    format = ["--format", target] * (target not in ("parquet", source))
    run(*words, given, "--keep", "--threads", 1, "-o", out, *format)
    return read_table(out)


KINDS = ["csv", "jsonl", "parquet"]


@pytest.mark.parametrize("source", KINDS)
@pytest.mark.parametrize("target", KINDS)
def test_keep_from_any_format_to_any(source, target, tmp_path):
    records = [{"id": f"0{n}", "puzzle": [P, Q][n % 2], "note": 'a,"\nb'} for n in range(40_000)]
    assert run_keeping(tmp_path, records, source, target, "solve") == [
        record | {"solution": [S, T][n % 2], "status": "unique"} for n, record in enumerate(records)
    ]


def test_parquet_keeps_its_types(tmp_path):
    table = pa.table(
        {"n": pa.array([1, None], pa.int8()), "puzzle": [BOARD, None]}, metadata={"a": "b"}
    )
    pq.write_table(table, tmp_path / "in.parquet")
    run("count", "--keep", "in.parquet", "-o", "out.parquet", cwd=tmp_path)
    written = pq.read_table(tmp_path / "out.parquet")
    assert written.select([0, 1]).equals(
        pq.read_table(tmp_path / "in.parquet"), check_metadata=True
    )
    assert written["count"].to_pylist() == [1, None]


@pytest.mark.parametrize("kind", KINDS)
def test_dedupe_filters_rows(kind, tmp_path):
    grids = [P, cydoku.shuffle(P), P[1:], Q, *[P] * 70]
    records = [{"id": str(n), "puzzle": grid} for n, grid in enumerate(grids)]
    assert run_keeping(tmp_path, records, kind, kind, "dedupe") == [records[n] for n in (0, 2, 3)]


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(
    "write", [str, lambda g: g.replace(".", "0"), lambda g: " ".join(rows_of(g)) + g[81:]]
)
def test_shuffle_rewrites_puzzle_and_answer_alike(kind, write, tmp_path):
    wrong = "1" + S[1:]
    pairs = [(P, S), (S, S), (P, wrong), (P + "1", S), (P, "none")] * 20
    records = [{"id": str(n), "answer": a, "puzzle": write(p)} for n, (p, a) in enumerate(pairs)]
    written = run_keeping(tmp_path, records, kind, kind, "shuffle", "--seed", 5)
    puzzles = cydoku.shuffle_many([p for p, _ in pairs], seed=5).values
    solutions = cydoku.shuffle_many([S] * len(pairs), seed=5).values
    for n, (before, after) in enumerate(zip(records, written, strict=True)):
        if puzzles[n] is None:
            assert after == before
            continue
        assert after["puzzle"].replace(" ", "") == write(puzzles[n]).replace(" ", "")
        assert (list(after), after["id"]) == (list(before), before["id"])
        if before["answer"] == wrong:
            assert sum(a != b for a, b in zip(after["answer"], solutions[n], strict=True)) == 1
        else:
            assert after["answer"] == ("none" if before["answer"] == "none" else solutions[n])


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        (f"<game data='{P}' level='1'/>", "a row or a record for each"),
        (f"Puzzle: {P}\nSolution: {S}\n", "a row or a record for each"),
        (f"puzzle,a\n{P},1\nb,puzzle\n2,{Q}\n", "other columns"),
    ],
)
def test_keep_never_drops_data_silently(given, cause):
    result = run("solve", "--keep", input=given)
    assert (result.returncode, cause in result.stderr) == (2, True)


ANSWERS = {
    "lines": (f"{S}\nI give up\n{S}\n", []),
    "a solver's output": (f"{S}\nno-solution\n{S}\n", []),
    "blocks": (f"{block(S)}\ninvalid\n\n{block(S)}", []),
    "one column": (f"answer\n{S}\n{S[1:]}\n{S}\n", []),
    "labelled": (f"Solution: {S}\nSolution: {P}\nSolution: {S}\n", []),
    "pairs": (f"{P} {S}\n{P}\n{Q} {S}\n", []),
    "table": (f"id,answer\n1,{S}\n2,\n3,{S}\n", []),
    "table with puzzles": (f"puzzle,solution\n{P},{S}\n{P},\n{Q},{S}\n", []),
    "chosen column": (f"solution,guess\n{S},{S}\n{S},?\n{T},{S}\n", ["--answer-column", "guess"]),
    "json lines": (
        "".join(json.dumps({"completion": a}) + "\n" for a in (f"It is {S}", "?", S)),
        [],
    ),
    "json column": (
        json.dumps([{"answer": T, "g": a} for a in (S, None, S)]),
        ["--answer-column", "g"],
    ),
}


@pytest.mark.parametrize(("answers", "more"), ANSWERS.values(), ids=ANSWERS)
def test_answers_from_another_file(answers, more):
    result = run("check", P, P, Q, "--answers", "-", *more, "--stats", input=answers)
    assert (result.returncode, result.stdout.split()) == (1, ["ok", "wrong", "wrong"])
    assert result.stderr.endswith("/s: 1 ok, 2 wrong\n")


@pytest.mark.parametrize(("extra", "message"), [(0, ""), (1, "more answers"), (-1, "more puzzles")])
def test_answers_pair_up_across_chunks(extra, message, tmp_path):
    puzzles = to_strings(hard()) * 30
    answers = (cydoku.solve_many(puzzles).values * 2)[: len(puzzles) + extra]
    path = write_table(tmp_path / "answers.parquet", [{"answer": answer} for answer in answers])
    result = run("check", "--answers", path, input="\n".join(puzzles))
    assert result.stdout == "ok\n" * min(len(puzzles), len(answers))
    assert (result.returncode, message in result.stderr) == (2 * abs(extra), True)


@pytest.mark.parametrize("kind", KINDS)
def test_columns_by_name_and_number(kind, tmp_path):
    path = write_table(tmp_path / f"in.{kind}", [{"puzzle": P, "solution": S, "model": T}] * 2)
    assert run("check", path).stderr.endswith(
        "'solution' or 'model'; say which with --answer-column\n"
    )
    assert run("check", path, "--answer-column", "solution").stdout == "ok\n" * 2
    for column in "Model", 3:
        assert run("check", path, "--answer-column", column).stdout == "wrong\n" * 2
    for option in "--column", "--answer-column":
        result = run("check", path, option, "guess")
        assert (result.returncode, result.stdout) == (2, "")
        assert result.stderr.endswith("'guess'; the columns are 'puzzle', 'solution', 'model'\n")


def test_dedupe_against_other_files(tmp_path):
    first, second, third = to_strings(hard()[:3])
    (tmp_path / "train").write_text(f"puzzle,n\n{cydoku.shuffle(P)},1\n")
    against = "--against", tmp_path / "train", "--against", cydoku.shuffle(second)
    result = run("dedupe", *against, "--stats", input="\n".join([P, first, second, first, third]))
    assert (result.returncode, result.stdout.split()) == (0, [first, third])
    assert result.stderr.splitlines()[-1].startswith("cydoku: 5 puzzles in")
    assert result.stderr.endswith("/s: 2 kept, 3 dropped\n")
