"""Each threshold of the reader, from both sides. What a release has read must read the same."""

import gzip
import hashlib
import io
import json
import random
import warnings

import pytest

import cydoku
from cydoku._io import feed, source
from tests.io.test_reader_fuzz import RECORDS, TEXT_FILES, mangle
from tests.samples import OTHER, PUZZLE, SOLUTION, block, rows_of

P, Q, S = PUZZLE, OTHER, SOLUTION
DIGITS = S * 2
MB = 1 << 20
LETTERS = {P: "P", Q: "Q", S: "S"}


def outline(content, **options):
    """A letter for each entry: x if it is damaged, ? if it is another grid, ! for a refusal."""
    found = []
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        try:
            found.extend(cydoku.read(io.StringIO(content), **options))
        except cydoku.InvalidPuzzle:
            found.append(None)
    return "".join(
        "!" if text is None else "x" if ":" in text else LETTERS.get(text.replace("0", "."), "?")
        for text in found
    )


def padded(text, size, filler=" "):
    return text.replace("@", filler * (size - len(text) + 1))


def cells(puzzle):
    return [int(cell) for cell in puzzle.replace(".", "0")]


# A file for each number; the last number on one side; what is read on each side.
THRESHOLDS = {
    "number without quotes": (lambda n: json.dumps({"a": P, "b": int(DIGITS[:n])}), 29, "P", "Px"),
    "singles beside floats": (
        lambda n: ",".join([c if i < n else f"{c}.0" for i, c in enumerate(P.replace(".", "0"))]),
        9,
        "P",
        "x",
    ),
    "words in a row": (
        lambda n: block(P).replace(".39.4....", ".39..words" + " more" * (n - 1)),
        2,
        "x",
        "xx",
    ),
    "stray in an empty row": (
        lambda n: block(P, ",").replace(".", "").replace(",,,,,,,,", "z" * n + ",,,,,,,,"),
        3,
        "x",
        "xx",
    ),
    "long cell in a list": (lambda n: json.dumps({"a": [*cells(P)[:80], "z" * n]}), 9, "x", "!"),
    "largest board": (
        lambda n: ("1." * 13)[:n].join(["", "\n"]) * n + f"Next\n{block(P)}",
        25,
        "xP",
        "xxxP",
    ),
    "floats in a list": (lambda n: json.dumps({"a": [float(n)] * 81}), 9, "?", "!"),
    "fields of a library line": (lambda n: f":0:1:{P}:413" + ":" * n, 0, "P", "?"),
    "run in lines alike": (
        lambda n: f'{{"a": "{P}", "b": "1"}}\n' * 20 + f'{{"a": "{P}", "b": "{Q[:n]}"}}\n',
        9,
        "P" * 21,
        "P" * 21 + "x",
    ),
    "rows of eleven": (
        lambda n: "".join(f"{k}{'1' * (n - 10)}{row}\n" for k, row in enumerate(rows_of(P))),
        10,
        "P",
        "x",
    ),
    "run before words": (lambda n: f"{P}\n{DIGITS[:n]}ERROR_TRUNCATED\n", 9, "P", "Px"),
    "scrap in prose": (
        lambda n: f"some notes on the next of them {DIGITS[:n]}\n{block(P)}",
        29,
        "P",
        "xP",
    ),
    "shortest grid": (lambda n: f"{DIGITS[:n]} {P}\n", 69, "P", "x"),
    "longest grid": (lambda n: f"{DIGITS[:n]} {P}\n", 90, "x", "P"),
    "most are cells": (lambda n: f"{'z' * n}{DIGITS[: 80 - n]} {P}\n", 20, "x", "P"),
    "letters of a hash": (lambda n: f"{'a' * n}{DIGITS[:75]} {P}\n", 1, "x", "P"),
    "exponent": (lambda n: f"note 4.3E+{n} and more words\n{block(P)}", 29, "P", "xP"),
    "number between lines": (lambda n: f"{P}\n{DIGITS[:n]}\n{Q}\n", 4, "PQ", "PxQ"),
    "number between blocks": (lambda n: f"{block(P)}\n{DIGITS[:n]}\n\n{block(Q)}", 16, "PQ", "PxQ"),
    "scrap after an id": (lambda n: f"abc {P}\nabcdefgh {DIGITS[:n]}\n", 4, "P", "Px"),
    "short rows": (lambda n: f"{block(P)}Next\n" + "12345\n" * n, 3, "P", "Px"),
    "cut lines in a row": (lambda n: f"{P}\n" + "56..1...8\n" * n + Q, 3, "PxxxQ", "PxQ"),
    "extra rows": (lambda n: block(P) + "111111111\n" * n + "Next\n", 2, "x", "Px"),
    "cells of a spread": (
        lambda n: f"{block(P)}id {' '.join(P[:n])} {'words ' * 20}\n",
        48,
        "P",
        "Px",
    ),
    "delimiters of a row": (
        lambda n: block(P, ",").replace(".", "").replace(",,,,,,,,\n", "," * n + "\n"),
        7,
        "x",
        "P",
    ),
    "label of a frame": (
        lambda n: "".join(f"{'a' * n}|{'|'.join(row)}|\n".replace(".", " ") for row in rows_of(P)),
        2,
        "P",
        "!",
    ),
    "dots that are a puzzle": (
        lambda n: f"{block(P)}Next {'.' * n} and very many words to follow\n",
        69,
        "P",
        "Px",
    ),
    "line": (lambda n: f"{P}\n{padded(Q + '@', n)}\n{P}\n", MB, "PQP", "P!"),
    "quoted field": (
        lambda n: f"a,puzzle\n1,{P}\n" + padded(f'"\n@",{Q}', n, "z") + "\n",
        MB,
        "PQ",
        "PxQ",
    ),
    "item": (lambda n: f'["{P}",' + padded(f'{{"puzzle": "{Q}"@}}', n) + "]", MB, "PQ", "P!"),
    "depth": (lambda n: f'["{P}", {"[" * n}"{Q}"{"]" * n}]', 100, "PQ", "P!"),
    "items without a puzzle": (
        lambda n: '{"a": 1}\n' * n + " " * MB + "\n" + f'{{"a": "{P}"}}\n',
        10_000,
        "x" * 10_000 + "P",
        "!",
    ),
    "flat list in a record": (lambda n: json.dumps({"a": cells(P)[:n]}), 59, "!", "x"),
    "flat list in a list": (lambda n: json.dumps([cells(P)[:n]]), 25, "!", "x"),
    "rows in a record": (lambda n: json.dumps({"a": [cells(P)[:9]] * n}), 3, "!", "x"),
    "narrow rows": (lambda n: json.dumps({"a": [cells(P)[:n]] * 9}), 7, "!", "x"),
    "wide rows": (lambda n: json.dumps({"a": [cells(P)[:n]] * 9}), 10, "x", "!"),
    "scrap in a record": (lambda n: json.dumps({"a": P, "b": Q[:n]}), 9, "P", "Px"),
    "digits in a record": (lambda n: json.dumps({"a": P, "b": DIGITS[:n]}), 29, "P", "Px"),
    "digits in a list": (
        lambda n: json.dumps([DIGITS[:n], "several words of prose"]),
        19,
        "!",
        "xx",
    ),
    "records of full grids": (
        lambda n: f'{{"a": null, "b": "{S}"}}\n' * n + f'{{"a": "{P}", "b": "{S}"}}\n',
        99,
        "x" * 99 + "P",
        "S" * 100 + "P",
    ),
    "lines that show a column": (
        lambda n: "a,b\n" + f"{P[:40]},x\n" * n + f"{P},x\nwords\n",
        20,
        "x" * 20 + "Px",
        "x" * 21 + "P",
    ),
    "head": (lambda n: padded("#@\n", n) + f'["{P}",\n"{Q}", 1]', (1 << 18) - 1, "PQx", "PQ"),
    "control character": (lambda n: padded("#@", n) + f"\1\n{P}\n", 4095, "!", "P"),
}


@pytest.mark.parametrize(("write", "last", "below", "above"), THRESHOLDS.values(), ids=THRESHOLDS)
def test_threshold(write, last, below, above):
    assert (outline(write(last)), outline(write(last + 1))) == (below, above)


def first_message(content):
    return next(cydoku.read(io.StringIO(content))).partition(": ")[2]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("1," * 1023 + "1", "the puzzle has 1024 cells, not 81"),
        ("1," * 1024 + "1", "the puzzle has 1024 cells, not 81"),
        (json.dumps([[10, *cells(P)[1:]]]), "row 1, column 1 holds 10, not an integer from 0 to 9"),
        ("puzzle\n" + " ".join(rows_of(P)[:8]), "the puzzle has 79 cells, not 81"),
        ("puzzle\n" + " ".join(rows_of(P))[:-1], "the puzzle has 72 cells, not 81"),
        (
            json.dumps({"a": [[1] * 25] * 25}),
            "25x25 boards are not supported; the largest is 16x16",
        ),
        (json.dumps({"a": [[1] * 26] * 26}), "expected 9 rows or 81 cells, not 26 items"),
    ],
)
def test_message_at_a_threshold(content, message):
    assert first_message(content) == message


def test_a_count_has_up_to_seven_digits():
    with pytest.warns(UserWarning, match="says 1234567,"):
        assert list(cydoku.read(io.StringIO(f"1234567\n{P}\n"))) == [P]
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        assert list(cydoku.read(io.StringIO(f"12345678\n{P}\n"))) == [P]


def test_text_of_one_puzzle_may_be_one_megabyte():
    assert cydoku.solve(padded(P + "@", MB)) == S
    with pytest.raises(cydoku.InvalidPuzzle, match="over 1 MB"):
        cydoku.solve(padded(P + "@", MB + 1))


@pytest.mark.parametrize("start", ["<a b='", '{"a": "', '["', ""])
def test_an_endless_record_is_refused_soon(start):
    file = io.BytesIO(gzip.compress(start.encode() + b"z" * 20 * MB))
    with pytest.raises(cydoku.InvalidPuzzle, match="over 1 MB"):
        list(cydoku.read(file))


def test_pieces_are_well_under_the_longest_record():
    """Conversion to UTF-8 can triple a piece, and only its first line is measured."""
    assert 3 * max(source.PIECE_SIZE, feed.HEAD_SIZE) < source.LONGEST_RECORD


def digest(contents):
    summary = hashlib.sha256()
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        for content in contents:
            try:
                for text in cydoku.read(io.BytesIO(content)):
                    summary.update(text.partition(": ")[0].encode())
            except cydoku.InvalidPuzzle:
                summary.update(b"refused")
            summary.update(b"\n")
    return summary.hexdigest()[:16]


def untidy_blocks(rng, puzzles):
    """Blocks or sheets, with rows lost, doubled and damaged, and all sorts of lines between."""
    delimiter = rng.choice(["", ","])
    spare = ["", "12", "123456789", "1.3.", "5q3......", *[delimiter * 8] * 4]
    between = [rng.choice(spare)] * rng.choice([0, 1, 1, 2, 9, 10])
    lines = []
    for puzzle in rng.choices(puzzles, k=rng.choice([1, 2, 3, 5] * 50 + [300])):
        rows = block(puzzle, delimiter).replace(".", "" if delimiter else ".").split()
        for _ in range(rng.choice([0, 0, 1, 1, 2, 3])):
            at = rng.randrange(len(rows) + 1)
            rows[at : at + rng.choice([0, 1, 1, 3])] = rng.choices(spare + rows, k=rng.randrange(3))
        lines += rows + between * rng.choice([1, 1, 1, 1, 0, 2])
    return "".join(line + "\n" for line in lines).encode()


@pytest.mark.unsanitized
def test_close_calls_go_as_they_always_have():
    """Where damage leaves a choice, weights decide it. This pins them; other tests justify them."""
    rng = random.Random(1)
    puzzles = [
        *cydoku.generate_many(50, seed=1).values,
        *["." * 30 + P[30:], P[:50] + "." * 31] * 5,
    ]
    assert digest(untidy_blocks(rng, puzzles) for _ in range(8000)) == "c6fbacf47b161587"
    files = [path.read_bytes() for path in TEXT_FILES]
    files += [(header + record.format(p=P, s=S) * 3).encode() for header, record in RECORDS]
    assert digest(mangle(rng, content) for content in files * 200) == "a828146322f459d2"
