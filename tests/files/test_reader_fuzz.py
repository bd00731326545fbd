"""Seeded property tests of the reader: no crash, and no puzzle lost or invented."""

import io
import random

import pytest

import cydoku
from cydoku._containers.convert import as_strings
from cydoku._files import chunks, reader
from cydoku._files.byte_source import Source
from cydoku._files.format_table import INPUT_FORMATS
from cydoku._files.formats import text_input
from cydoku._files.request import ReadRequest
from tests.samples import INPUTS, SlowFile, block

pytestmark = pytest.mark.filterwarnings("ignore:<file>", "ignore:every puzzle")

PUZZLES = cydoku.generate_many(200, seed=5, clues=32).values
SOLUTIONS = dict(zip(PUZZLES, cydoku.solve_many(PUZZLES).values, strict=True))

# A header, and the text for a puzzle and its solution.
RECORDS = [
    ("", "{p}\n"),
    ("", "{p} 7.2 by someone\n"),
    ("", "00ab12cd34ef\t{p}\t{s}\n"),
    ("", "17;{p};{s};x\n"),
    ("", "  <game data='{p}' />\n"),
    ("puzzle\n", "{p}\n"),
    ("id,solution,puzzle,note\n", '12,{s},{p},"a, b"\n'),
    ("quizzes;solutions\n", '"{p}";"{s}"\n'),
    ("solution puzzle\n", "{s} {p}\n"),
    ("", '{{"puzzle": "{p}", "solution": "{s}"}}\n'),
]
BINARY = (".gz", ".zip", ".npy", ".xlsx", ".parquet")
TEXT_FILES = [
    path
    for path in sorted(INPUTS.iterdir())
    if path.is_file() and path.suffix not in BINARY and path.stem != "expected"
]
NOISE = ["\n", "# 12345 comment\n", "-----------\n"]


def damage(rng, text):
    place = rng.randrange(1, len(text) - 1)
    return text[:place] + rng.choice(["", "q", "55"]) + text[place + 1 :]


def damage_block(rng, puzzle):
    rows = block(puzzle).splitlines(keepends=True)
    row = rng.randrange(9)
    rows[row] = rng.choice(["", damage(rng, rows[row][:-1]) + "\n"])
    return "".join(rows)


@pytest.mark.parametrize("seed", range(300))
def test_no_puzzle_is_lost_or_invented(seed):
    rng = random.Random(seed)
    text, record = rng.choice(RECORDS) if seed % 3 else ("", None)
    blank, between = rng.choice(".0_x*"), rng.choice(["\n", "Grid 07\n", "# next\n"])
    expected = []
    for puzzle in rng.sample(PUZZLES, 30):
        is_whole = rng.random() < 0.8
        written = puzzle.replace(".", blank)
        if record:
            text += record.format(
                p=written if is_whole else damage(rng, written), s=SOLUTIONS[puzzle]
            )
            text += rng.choice(NOISE) * (rng.random() < 0.1)
        else:
            text += between + (block(written) if is_whole else damage_block(rng, written))
        expected.append(SOLUTIONS[puzzle] if is_whole else None)
    content = text.replace("\n", rng.choice(["\n", "\r\n", "\r"])).encode(
        rng.choice(["utf-8", "utf-16"])
    )
    assert cydoku.solve_many(cydoku.read(SlowFile(content, rng))).values == expected


def outcome(file, chunk_size, request):
    """All that the reader makes of a file."""
    found, puzzles = [], reader.Reader("", Source(file), chunk_size, request)
    try:
        for chunk in puzzles:
            answers = as_strings(chunk.answers or chunk)
            for index, text in enumerate(as_strings(chunk)):
                found.append((chunk.place(index), text, answers[index]))
    except cydoku.InvalidPuzzle as error:
        found.append(str(error))
    return found, puzzles.notes


def mangle(rng, content):
    content = bytearray(content)
    for _ in range(rng.randint(1, 6)):
        place = rng.choice(
            [rng.randrange(len(content)), content.find(b"\n", rng.randrange(len(content))) + 1]
        )
        start = rng.randrange(len(content))
        content[place : place + rng.choice([0, 0, 1, 30])] = rng.choice(
            [
                bytes([rng.choice(b" \t\n\r,;|\"'#[]{}:+-./019xq\xa0\xff<>&\\()=")]),
                content[start : start + rng.choice([5, 81, 200])],
            ]
        )
    return bytes(content)


@pytest.mark.parametrize("seed", range(20))
def test_mangled_files_read_the_same_however_they_arrive(seed, monkeypatch):
    """tools/sanitize runs this too, to find any read outside a buffer."""
    rng = random.Random(seed)
    files = [path.read_bytes() for path in TEXT_FILES]
    for header, record in RECORDS * 3:
        lines = [record.format(p=puzzle, s=SOLUTIONS[puzzle]) for puzzle in PUZZLES[:8]]
        files.append((header + "".join(lines)).encode())
    monkeypatch.setattr(text_input, "HEAD_SIZE", 400)  # so that the rest does come in pieces
    for content in files:
        content = mangle(rng, content * rng.choice([1, 1, 3]))
        request = ReadRequest(
            rng.choice(["auto"] * 20 + list(INPUT_FORMATS)),
            rng.choice([None] * 10 + [2, "puzzle"]),
            rng.random() < 0.3,
        )
        whole = outcome(io.BytesIO(content), 1000, request)
        assert outcome(SlowFile(content, rng), 1, request) == whole, content
        with monkeypatch.context() as patch:
            patch.setattr(chunks, "MOST_TEMPLATES", 0)
            assert outcome(io.BytesIO(content), 1000, request) == whole, content
        assert cydoku.solve_many([content]).status[0] in cydoku.Status
