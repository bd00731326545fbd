"""Parquet, Arrow, xlsx, .npy and compressed files."""

import bz2
import gzip
import io
import lzma
import os
import random
import re
import zipfile

import numpy as np
import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

import cydoku
from tests.files.samples import read
from tests.samples import (
    OTHER,
    OTHER_SOLUTION,
    PUZZLE,
    ROOT,
    SOLUTION,
    SlowFile,
    rows_of,
    run,
    saved,
)
from tools.puzzles import to_array

P, Q, S, T = PUZZLE, OTHER, SOLUTION, OTHER_SOLUTION
CSV = f"id,puzzle,solution\n1,{P},{S}\n2,{Q},{T}\n".encode()
BOARDS = to_array([P, Q])
TABLE = pa.table({"solution": [S, T], "puzzle": [P, Q], "level": [1.5, None]})


def parquet(table, **options):
    return saved(lambda file: pq.write_table(pa.table(table), file, **options))


def arrow(open_writer):
    with open_writer(file := io.BytesIO(), TABLE.schema) as writer:
        writer.write_table(TABLE, 1)
    return file.getvalue()


def zipped(members):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return file.getvalue()


def workbook(**sheets):
    book = openpyxl.Workbook(write_only=True)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    return saved(book.save)


def cells(puzzle, margin=0):
    return [
        [None] * margin + [None if c == "." else int(c) for c in row] for row in rows_of(puzzle)
    ]


FILES = {
    "parquet": parquet(TABLE, row_group_size=1),
    "parquet without names": parquet({"n": [1, 2], "a": [S, T], "b": [P, Q]}, compression="zstd"),
    "parquet of lists": parquet({"question": BOARDS.reshape(2, 9, 9).tolist()}),
    "parquet of categories": parquet({"puzzle": pa.array([P, Q]).dictionary_encode()}),
    "parquet of cells": parquet({"id": [7, 8], **{f"c{n}": BOARDS[:, n] for n in range(81)}}),
    "arrow file": arrow(pa.ipc.new_file),
    "arrow stream": arrow(pa.ipc.new_stream),
    "xlsx table": workbook(data=[["id", "puzzle", "note"], [1, P], [], [2.5, Q, 'a "b",\nc']]),
    "xlsx grids": workbook(grids=[*cells(P), [], *cells(Q)]),
    "xlsx grids off the corner": workbook(grids=[[], *cells(P, 2), [], *cells(Q, 2)]),
    "xlsx sheets": workbook(one=cells(P), notes=[["words"]], Solutions=cells(S), two=[[Q]]),
    "npy": saved(np.save, BOARDS),
    "npy boards": saved(
        np.save, np.where(BOARDS, BOARDS.astype(int), -1).reshape(2, 9, 9).astype(">i4")
    ),
    "npy fortran": saved(np.save, np.asfortranarray(BOARDS.astype("i2").reshape(2, 9, 9))),
    "npy fortran rows": saved(np.save, np.asfortranarray(BOARDS)),
    "npy strings": saved(np.save, np.array([P, Q], "U90")),
    "npy bytes": saved(np.save, np.array([P, Q], "S81")),
    "npz": saved(np.savez_compressed, BOARDS),
    "zip": zipped({"README.md": "words", "__MACOSX/._a.csv": "", "set/": "", "set/a.csv": CSV}),
    "zip of parquet": zipped({"a.parquet": parquet(TABLE)}),
    "bzip2": bz2.compress(CSV[:99]) + bz2.compress(CSV[99:], 1),
    "xz": lzma.compress(CSV[:99]) + lzma.compress(CSV[99:]),
    "gzip of npy": gzip.compress(saved(np.save, BOARDS)),
}


@pytest.mark.filterwarnings("ignore:.*went unread")
@pytest.mark.parametrize("content", FILES.values(), ids=FILES)
def test_from_a_file_and_from_a_stream(content, tmp_path):
    (tmp_path / "file").write_bytes(content)
    assert read(tmp_path / "file") == read(SlowFile(content, random.Random(1))) == [P, Q]


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("name", FILES)
def test_damage_gives_an_error_of_our_own(name):
    content, rng, refused = FILES[name], random.Random(name), 0
    for _ in range(40):
        at = rng.randrange(4, len(content))
        damaged = rng.choice([content[:at], content[:at] + rng.randbytes(3) + content[at + 3 :]])
        try:
            read(io.BytesIO(damaged))
        except cydoku.InvalidPuzzle as error:
            refused += "\n" not in str(error)
    assert refused >= 5


def test_a_row_keeps_its_number():
    content = parquet({"puzzle": [P, None, P[1:]] * 2}, row_group_size=2)
    assert [text.partition(": ")[0] for text in read(io.BytesIO(content))] == [
        *(P, "<file>:2", "<file>:3"),
        *(P, "<file>:5", "<file>:6"),
    ]


MB = 1 << 20
REFUSED = {
    "two data files": (
        lambda: zipped({"a.csv": CSV, "b.csv": CSV}),
        "2 data files, not one: 'a.csv'",
    ),
    "nested zips": (lambda: zipped({"a": zipped({"b": zipped({"c": CSV})})}), "nested"),
    "floats in npy": (lambda: saved(np.save, BOARDS.astype(float)), "astype"),
    "objects in npy": (lambda: saved(np.save, np.array([P], object)), "Python objects"),
    "floats in parquet": (lambda: parquet({"puzzle": [1e80]}), "dtype=str"),
    "no grids in parquet": (lambda: parquet({"a": [1], "b": ["c"]}), "columns 'a', 'b'"),
    "zip bomb": (lambda: zipped({"a": b"\n" * 300 * MB}), "absurd size, 300 MB"),
    "xlsx bomb": (lambda: zipped({"xl/workbook.xml": b" " * 300 * MB}), "absurd size"),
    "xz bomb": (
        lambda: lzma.compress((b"#" * 999 + b"\n") * 1000, preset=0) * 10_000,
        "absurd size",
    ),
    "parquet bomb": (
        lambda: parquet({"puzzle": ["1" * 300 * MB]}, compression="zstd", write_statistics=False),
        "absurd size",
    ),
    "dictionary bomb": (
        lambda: parquet(
            {"puzzle": pa.DictionaryArray.from_arrays([0] * MB, ["1" * 500_000])},
            store_schema=False,
        ),
        "absurd size",
    ),
}


@pytest.mark.unsanitized
@pytest.mark.parametrize(("make", "cause"), REFUSED.values(), ids=REFUSED)
def test_what_is_refused(make, cause):
    with pytest.raises(cydoku.InvalidPuzzle, match=cause):
        read(io.BytesIO(make()))


@pytest.mark.parametrize(
    ("name", "more"),
    [("parquet", []), ("xlsx table", []), ("npy", []), ("zip", ["-o", "out.parquet"])],
)
def test_a_missing_library_gets_a_hint(name, more, tmp_path):
    for library in "pyarrow", "openpyxl", "numpy":
        (tmp_path / f"{library}.py").write_text("raise ImportError")
    (tmp_path / "file").write_bytes(FILES[name])
    options = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(tmp_path)}}
    result = run("solve", "file", *more, **options)
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert result.stderr.endswith("install cydoku[files]\n")
    assert not more or run("solve", "file", **options).stdout.split() == [S, T]


@pytest.mark.parametrize("version", ["9.0.0", "18.1.0", "19.0.0"])
def test_a_pyarrow_below_the_floor_is_refused_by_name(version, monkeypatch):
    floor = re.search(r'files = .*"pyarrow>=([\d.]+)"', (ROOT / "pyproject.toml").read_text())[1]
    monkeypatch.setattr(pa, "__version__", version)
    with pytest.raises(cydoku.UnreadableInput, match=f"pyarrow {floor} or later, not {version}"):
        list(cydoku.read(io.BytesIO(FILES["parquet"])))
    monkeypatch.setattr(pa, "__version__", floor)
    assert len(list(cydoku.read(io.BytesIO(FILES["parquet"])))) == 2


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("solve", to_array([S, "." * 81, T])),
        ("dedupe", to_array([P, "." * 81, Q])),
        ("count", np.array([1, 0, 1], "u8")),
        ("check", np.array([True, False, False])),
        ("rate", np.array([cydoku.rate(P), "", cydoku.rate(Q)], "U7")),
    ],
)
def test_writing_npy(words, expected, tmp_path):
    run(words, "-o", tmp_path / "out.npy", input=f"{P} {S}\n{P[1:]}\n{Q} {S}\n")
    written = np.load(tmp_path / "out.npy")
    assert (written.dtype, written.tolist()) == (expected.dtype, expected.tolist())


def test_writing_parquet(tmp_path):
    run("solve", "-o", out := tmp_path / "out.parquet", input=f"{P}\n" * 139_999 + f"\n{P[1:]}")
    table = pq.read_table(out)
    assert (len(table), pq.read_metadata(out).num_row_groups) == (140_000, 2)
    assert table[-2:].to_pylist() == [
        {"line": 139_999, "puzzle": P, "solution": S, "status": "unique"},
        {"line": 140_001, "puzzle": None, "solution": None, "status": "invalid"},
    ]
    run("generate", 3, "--seed", 1, "-o", out)
    assert pq.read_table(out)["puzzle"].to_pylist() == cydoku.generate_many(3, seed=1).values
    assert run("check", out).stdout == "ok\n" * 3


AWKWARD_PARQUET = {
    "delta strings": lambda: parquet(
        TABLE, use_dictionary=False, column_encoding={"puzzle": "DELTA_LENGTH_BYTE_ARRAY"}
    ),
    "json": lambda: parquet({"note": pa.array(["{}", "1"], pa.json_()), "puzzle": [P, Q]}),
    "nanoseconds": lambda: parquet({"at": pa.array([1, 2], pa.time64("ns")), "puzzle": [P, Q]}),
    "twins": lambda: parquet(pa.table([["a", "b"], [P, Q], [1, 2]], ["n", "puzzle", "n"])),
    "a bad cell": lambda: parquet(
        {"note": pa.array([b"\xff", b"a"]).view(pa.string()), "puzzle": [P, Q]}
    ),
}


@pytest.mark.parametrize("make", AWKWARD_PARQUET.values(), ids=AWKWARD_PARQUET)
def test_valid_parquet_is_not_called_damaged(make, tmp_path):
    (path := tmp_path / "in.parquet").write_bytes(make())
    assert read(path) == [P, Q]
    assert run("solve", "--keep", path, "-o", tmp_path / "out.parquet").returncode == 0
    assert pq.ParquetFile(tmp_path / "out.parquet").read().column(-2).to_pylist() == [S, T]


def test_a_puzzle_that_is_not_utf8_costs_only_its_row():
    column = pa.array([b"\xff" + P[1:].encode(), Q.encode()]).view(pa.string())
    damaged, whole = read(io.BytesIO(parquet({"puzzle": column})))
    assert (damaged.startswith("<file>:1: row 1, column 1"), whole) == (True, Q)


def test_a_formula_without_a_value_is_no_blank():
    board = cells(P)
    board[0][0] = "=2+3"
    with pytest.raises(cydoku.UnreadableInput, match=r":1: .*no stored value"):
        read(io.BytesIO(workbook(grid=board)))
    damaged, whole = read(io.BytesIO(workbook(data=[["puzzle", "n"], ["=B2", 1], [Q, "=1"]])))
    assert (damaged.startswith("<file>:2: "), whole) == (True, Q)


@pytest.mark.guess
def test_a_small_board_in_a_sheet_is_not_padded():
    puzzle = cydoku.generate(size=6, seed=1)
    board = [
        [None if cell == "." else int(cell) for cell in puzzle[at:][:6]] for at in range(0, 36, 6)
    ]
    assert ["".join(text.split()) for text in read(io.BytesIO(workbook(grid=board)))] == [puzzle]
