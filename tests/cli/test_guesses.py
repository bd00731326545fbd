"""`--stats` shows what the reader has guessed, as the options that would choose the same."""

import gzip
import io
import json
import shlex

import pytest

import cydoku
from cydoku._files.byte_source import Source
from cydoku._files.reader import Reader
from cydoku._files.request import ReadRequest
from tests.boards import FOUR, pair
from tests.samples import INPUTS, PUZZLE, SOLUTION, run

EXPECTED = json.loads((INPUTS / "expected.json").read_text())
SIXTEEN = pair(16)[0].translate(str.maketrans("123456789ABCDEFG", "0123456789ABCDEF"))


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (PUZZLE, "with --input-format text --size 9 --symbols 1-9A-G"),
        (SIXTEEN, "with --input-format text --size 16 --symbols 0-F"),
        (f"id;the board\n1;{FOUR}", "with --input-format csv --column 'the board' --size 4"),
        (f",0\n0,{PUZZLE}", "with --input-format csv --column 2 --size 9"),
        (json.dumps({"a": {"b": PUZZLE}}), "with --input-format json --column a.b --size 9"),
        (gzip.compress(PUZZLE.encode()), "as gzip, with --input-format text --size 9"),
        (PUZZLE.encode("utf-16"), "with --encoding utf-16 --input-format text --size 9"),
        ((INPUTS / "tall-boxes-6.txt").read_bytes(), "with --input-format text --size 6 --box 3x2"),
        ((INPUTS / "dataset.parquet").read_bytes(), "as Parquet, with --column"),
    ],
    ids=range(9),
)
def test_the_guesses_are_shown(content, words, tmp_path):
    (tmp_path / "in").write_bytes(content.encode() if isinstance(content, str) else content)
    assert run("solve", "--stats", "in", cwd=tmp_path).stderr.startswith(f"in: read {words}")
    assert run("solve", "in", cwd=tmp_path).stderr == ""


def test_each_input_has_its_line(tmp_path):
    (tmp_path / "a").write_text(f"quiz,guess\n{PUZZLE},{SOLUTION}\n")
    (tmp_path / "b").write_text(f"{PUZZLE} {SOLUTION}\n")
    first, second, total = run("check", "--stats", "a", "b", cwd=tmp_path).stderr.splitlines()
    assert first.startswith("a: read with --input-format csv --column quiz --answer-column guess")
    assert second.startswith("b: read with --input-format text")
    assert total.startswith("cydoku: 2 puzzles in")


def valid_puzzles(path, **options):
    return [one for one in cydoku.read(path, **options) if type(one) is str]


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("name", [name for name, case in EXPECTED.items() if case["exit"] == 0])
def test_the_options_give_the_same_puzzles(name):
    reader = Reader(name, Source(io.BytesIO((INPUTS / name).read_bytes())), 100, ReadRequest())
    assert [*reader]
    words = shlex.split(reader.guesses.describe().partition("with ")[2])
    names = [word.removeprefix("--").removeprefix("input-") for word in words[::2]]
    values = [int(word) if word.isdecimal() else word for word in words[1::2]]
    options = dict(zip(names, values, strict=True))
    if "box" in options:  # `read` gives such a board in a frame only if it has guessed the box.
        assert options.pop("box") == "3x2"
    assert valid_puzzles(INPUTS / name, **options) == valid_puzzles(INPUTS / name)
