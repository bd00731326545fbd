"""What ends the reading of a file: the limits that docs/input.md states, and damaged data."""

import bz2
import gzip
import io
import json
import lzma
import tracemalloc

import pytest

import cydoku
from tests.files.samples import read
from tests.samples import OTHER, PUZZLE

P, Q, MB = PUZZLE, OTHER, 1 << 20

LIMITS = {
    "line": (lambda n: f"{P}\n{Q.ljust(n)}\n", MB - 1, "line is over 1 MB"),
    "item": (lambda n: f'["{P}",' + f'{{"puzzle": "{Q}"'.ljust(n) + "}]", MB - 9, "over 1 MB"),
    "depth": (lambda n: f'["{P}", {"[" * n}"{Q}"{"]" * n}]', 90, "nested"),
    "lines": (lambda n: f"{P}\n" + "words\n" * n + Q, 100_000, "100,000 lines in a row"),
    "records": (lambda n: '{"a": 1}\n' * n + json.dumps([P, Q]), 9_000, "no puzzles"),
}


@pytest.mark.filterwarnings("ignore:.*went unread")
@pytest.mark.parametrize(("write", "most", "cause"), LIMITS.values(), ids=LIMITS)
def test_limit(write, most, cause):
    assert P in [*cydoku.read(io.StringIO(write(most)))]
    with pytest.raises(cydoku.InvalidPuzzle, match=cause):
        [*cydoku.read(io.StringIO(write(most + most // 4)))]


@pytest.mark.parametrize("pack", [gzip.compress, bz2.compress, lzma.compress])
@pytest.mark.parametrize("at", [0, 1, 12])
def test_a_later_member_that_is_damaged(pack, at):
    first, second, found = pack(f"{P}\n".encode()), bytearray(pack(Q.encode())), []
    assert read(first + second) == [P, Q]
    second[at] ^= 0xFF
    with pytest.raises(cydoku.UnreadableInput, match=r"data is (damaged|cut off)"):
        found.extend(cydoku.read(io.BytesIO(first + second)))
    assert found[:1] == [P]


def test_gzip_with_a_bad_checksum_keeps_its_lines():
    packed, found = gzip.compress(f"{P}\n{Q}\n".encode() * 5000), []
    with pytest.raises(cydoku.InvalidPuzzle, match="gzip data is damaged"):
        found.extend(cydoku.read(io.BytesIO(packed[:-8] + bytes(4) + packed[-4:])))
    assert found == [P, Q] * 5000


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "no puzzles"),
        (b"PK\3\4rest", "zip file is damaged"),
        (bytes(range(256)), "binary"),
        (gzip.compress(bytes(1000), mtime=0), "binary"),
        (b"\x1f\x8bnonsense", "gzip data is damaged"),
        (b"[" * 500, "nested"),
        (b'<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>', "entity"),
        (b"words\n" * 1000 + b"a\0b\n", "line 1001 holds binary"),
    ],
)
def test_what_is_refused(content, cause):
    with pytest.raises(cydoku.InvalidPuzzle, match=cause):
        read(content)


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_long_line_is_refused_in_bounded_memory(pack):
    puzzles = cydoku.read(io.BytesIO(pack(f"{P}\n".encode() + b"1" * 50_000_000)))
    tracemalloc.start()
    try:
        assert next(puzzles) == P
        with pytest.raises(cydoku.InvalidPuzzle, match=":2: the line is over 1 MB"):
            next(puzzles)
        assert tracemalloc.get_traced_memory()[1] < 8_000_000
    finally:
        tracemalloc.stop()
