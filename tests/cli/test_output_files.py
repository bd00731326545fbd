"""A name's ending picks the format, and no input is replaced by less than it held."""

import bz2
import gzip
import io
import json
import lzma
import os

import numpy as np
import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

import cydoku
from cydoku._cli import replacement
from tests.samples import (
    EMPTY,
    OTHER,
    PUZZLE,
    SOLUTION,
    UNSOLVABLE,
    block,
    peak_megabytes,
    posix_only,
    run,
)
from tools.puzzles import to_array

P, Q, S = PUZZLE, OTHER, SOLUTION
TABLE = f"id,puzzle,solution\n1,{P},{S}\n2,{P},{S}\n"


def saved(save):
    save(file := io.BytesIO())
    return file.getvalue()


def workbook():
    (book := openpyxl.Workbook()).active.append(["puzzle"])
    book.active.append([P])
    return saved(book.save)


PARQUET = saved(lambda file: pq.write_table(pa.table({"n": [1, 2], "puzzle": [P, P]}), file))
LOSSES = {
    "ratings for a table": ("difficulty", "p.csv", TABLE, "puzzles would be lost"),
    "solutions for puzzles": ("solve", "p.txt", f"{P}\n", "puzzles would be lost"),
    "fewer clues": ("minimize", "p.txt", f"{S}\n", "puzzles would be lost"),
    "ratings and credits": ("dedupe", "p.txt", f"{P}\n{Q} 7.2 by X\n", "line 2 would be lost"),
    "solutions": ("shuffle", "p.txt", f"{P} {S}\n", "line 1 would be lost"),
    "columns": ("dedupe", "p.csv", TABLE, "without --keep, line 1"),
    "a comment": ("rate --keep", "p.csv", f"{TABLE}# CC BY\n", "line 4 would be lost"),
    "a title": ("dedupe", "p.txt", f"Grid 01\n{block(P)}", "(Grid 01)"),
    "a document": ("rate --keep", "p", json.dumps({"by": "X", "all": [{"puzzle": P}]}), "line 1"),
    "another format": ("rate --keep --format jsonl", "p.csv", TABLE, "line 1"),
    "a workbook": ("rate --keep", "p", workbook(), "from xlsx or zip into text"),
    "a named workbook": ("rate --keep", "p.xlsx", workbook(), "cannot write a .xlsx"),
    "compression": ("dedupe", "p.txt", gzip.compress(P.encode(), mtime=0), "from text in gzip"),
    "parquet's columns": ("dedupe", "p.parquet", PARQUET, "columns would be lost"),
    "an array's type": (
        "shuffle",
        "p.npy",
        saved(lambda file: np.save(file, to_array([P]).astype("i8"))),
        "type or shape",
    ),
    "--against": (f"dedupe {Q} --against", "p.txt", f"{P}\n", "only for reference"),
    "--solution": ("generate --solution", "p.txt", f"{S}\n", "only for reference"),
    "--pattern": ("generate --pattern", "p.txt", f"{P}\n", "only for reference"),
    "--answers": (f"check {P} --answers", "p.txt", f"{S}\n", "only for reference"),
}


def write(path, content):
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path.read_bytes()


@pytest.mark.parametrize(("words", "name", "content", "cause"), LOSSES.values(), ids=LOSSES)
def test_an_input_is_not_replaced_by_less(tmp_path, words, name, content, cause):
    before = write(path := tmp_path / name, content)
    result = run(*words.split(), path, "-o", path)
    assert (result.returncode, cause in result.stderr) == (2, True), result.stderr
    assert (os.listdir(tmp_path), path.read_bytes()) == ([name], before)


@posix_only
@pytest.mark.parametrize("link", [os.link, os.symlink])
def test_under_any_name(tmp_path, link):
    before = write(path := tmp_path / "p.txt", f"{P}\n")
    link(path, other := tmp_path / "other")
    with path.open() as file:
        for source, target in (path, other), (other, path), ("-", other):
            assert run("solve", source, "-o", target, input=None, stdin=file).returncode == 2
    assert path.read_bytes() == before


WHOLE = {
    "lines": ("dedupe", "p.txt", f"{P}\r\n\r\n{P}\r\n{Q}", f"{P}\n{Q}\n"),
    "blocks": ("dedupe", "p.txt", f"{block(P)}\n{block(P)}", block(P)),
    "shuffled": ("shuffle --seed 1", "p.txt", P, f"{cydoku.shuffle(P, seed=1)}\n"),
    "ratings": ("dedupe --keep", "p.txt", f"{P} 7.2 by X\n{P} 1\n", f"{P} 7.2 by X\n"),
    "semicolons": (
        "count --keep",
        "p.csv",
        f"n;puzzle\n1;{P}",
        f"n;puzzle;count;status\n1;{P};1;unique\n",
    ),
    "json lines": (
        "dedupe --keep",
        "p.jsonl",
        f'{{"puzzle": "{P}"}}\n' * 2,
        f'{{"puzzle": "{P}"}}\n',
    ),
}


@pytest.mark.parametrize(("words", "name", "before", "after"), WHOLE.values(), ids=WHOLE)
def test_an_input_is_replaced_by_all_that_it_held(tmp_path, words, name, before, after):
    write(path := tmp_path / name, before)
    assert run(*words.split(), path, "-o", path).returncode == 0
    assert path.read_text() == after


def test_binary_inputs_are_replaced_in_their_own_formats(tmp_path):
    write(tmp_path / "p.parquet", PARQUET)
    write(tmp_path / "p.csv.xz", lzma.compress(TABLE.encode()))
    np.save(tmp_path / "p.npy", to_array([P, P]))
    for words in ["p.parquet", "--keep"], ["p.csv.xz", "--keep"], ["p.npy"]:
        assert run("dedupe", *words, "-o", words[0], cwd=tmp_path).returncode == 0
    assert pq.read_table(tmp_path / "p.parquet").to_pylist() == [{"n": 1, "puzzle": P}]
    assert (
        lzma.decompress((tmp_path / "p.csv.xz").read_bytes()).decode().split() == TABLE.split()[:2]
    )
    assert np.array_equal(np.load(tmp_path / "p.npy"), to_array([P]))


@pytest.mark.parametrize(
    "words", [f"solve {P[1:]}", f"solve {UNSOLVABLE}", f"solve {P} --timeout 0", "generate 0"]
)
def test_a_run_that_answered_nothing_leaves_the_file(tmp_path, words):
    (path := tmp_path / "out.txt").write_text("precious")
    assert run(*words.split(), "-o", path).stderr.endswith("no puzzle got an answer\n")
    assert (os.listdir(tmp_path), path.read_text()) == ([path.name], "precious")


def test_the_content_is_on_the_disk_before_it_gets_its_name(tmp_path, monkeypatch):
    events, rename = [], os.replace
    monkeypatch.setattr(os, "fsync", lambda descriptor: events.append(os.fstat(descriptor).st_size))
    monkeypatch.setattr(os, "replace", lambda *names: events.append(rename(*names)))
    with replacement.Replacement(str(tmp_path / "out.gz")) as output:
        output.write(b"content")
    assert events == [(tmp_path / "out.gz").stat().st_size, None]


@pytest.mark.parametrize("format", ["csv", "tsv", "jsonl", "html"])
@pytest.mark.parametrize(
    ("ending", "unpack"),
    [("", bytes), (".gz", gzip.decompress), (".BZ2", bz2.decompress), (".xz", lzma.decompress)],
)
def test_the_ending_picks_format_and_compression(tmp_path, format, ending, unpack):
    run("solve", P, "-o", path := tmp_path / f"x.{format}{ending}")
    assert unpack(path.read_bytes()).decode() == run("solve", P, "--format", format).stdout


@pytest.mark.parametrize("name", ["x.csv", "x.json", "x.parquet"])
def test_format_overrules_the_ending(tmp_path, name):
    run("solve", P, "--format", "auto", "-o", tmp_path / name)
    assert (tmp_path / name).read_text() == f"{S}\n"


@pytest.mark.parametrize(
    ("words", "instead"),
    [
        ("x.pdf", ".html"),
        ("x.PDF --format html", ".html"),
        ("x.xlsx", ".csv"),
        ("x.json.gz", ".jsonl"),
        ("x.csv.zst", ".xz"),
        ("x.npy.gz", ".npy"),
    ],
)
def test_an_ending_that_cannot_be_written(tmp_path, words, instead):
    result = run("solve", P, "-o", *words.split(), cwd=tmp_path)
    assert (result.returncode, os.listdir(tmp_path)) == (2, [])
    assert instead in result.stderr.rpartition("; use")[2]


def test_a_count_at_its_limit_never_looks_exact(tmp_path):
    run("count", P, EMPTY, "-o", path := tmp_path / "x.parquet")
    assert pq.read_table(path).select(["count", "limit"]).to_pydict() == {
        "count": [1, 10**6],
        "limit": [10**6] * 2,
    }
    kept = json.loads(run("count", "--keep", input=json.dumps({"puzzle": EMPTY})).stdout)
    assert (kept["count"], kept["limit"]) == (10**6, 10**6)
    refused = run("count", P, EMPTY, "-o", path := tmp_path / "x.npy")
    assert "<argument 2>:1: the count has reached the limit" in refused.stderr
    assert (refused.returncode, path.exists()) == (2, False)
    run("count", P, EMPTY, "--limit", 2, "-o", path)
    assert np.load(path).tolist() == [1, 2]


@pytest.mark.parametrize(
    ("command", "text"),
    [("explain", f"{P}\n" * 300), ("generate 15000 --clues 70", "")],
    ids=["steps", "sheets"],
)
def test_pages_stream(command, text):
    """Each comes to over 100 MB."""
    assert peak_megabytes(*command.split(), "--format", "html", input=text.encode()) < 60
