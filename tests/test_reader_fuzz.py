"""Seeded property tests of the reader: no crash, and no puzzle lost or invented."""

import io
import random

import pytest

import cydoku
from cydoku._formats.parser import Parser
from cydoku._formats.reader import Reader
from cydoku._formats.source import Source
from tests.samples import INPUTS, block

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
NOISE = ["\n", "# 12345 comment\n", "-----------\n"]


class Trickle(io.BytesIO):
    """Gives its content in pieces of random sizes."""

    def __init__(self, content, rng):
        super().__init__(content)
        self.rng = rng

    def read1(self, size):
        return super().read1(self.rng.choice([1, 2, 7, 80, 1000]))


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
    assert cydoku.solve_many(cydoku.read(Trickle(content, rng))).values == expected


def outcome(content, with_answers):
    """All that the reader makes of a file."""
    found = []
    try:
        for chunk in Reader("", Source(io.BytesIO(content)), 7, None, with_answers):
            for index in range(chunk.size):
                cells = slice(81 * index, 81 * index + 81)
                answer = chunk.answers and chunk.answers[cells]
                found.append(
                    (chunk.origin(index), chunk.cells[cells], answer, chunk.problems.get(index))
                )
    except cydoku.InvalidPuzzle as error:
        found.append(str(error))
    return found


def mangle(rng, content):
    content = bytearray(content)
    for _ in range(rng.randint(1, 6)):
        place = rng.choice(
            [rng.randrange(len(content)), content.find(b"\n", rng.randrange(len(content))) + 1]
        )
        start = rng.randrange(len(content))
        content[place : place + rng.choice([0, 0, 1, 30])] = rng.choice(
            [
                bytes([rng.choice(b" \t\n\r,;|\"'#[]{}:+-./019xq\xa0\xff")]),
                content[start : start + rng.choice([5, 81, 200])],
            ]
        )
    return bytes(content)


@pytest.mark.parametrize("seed", range(40))
def test_scanner_and_parser_agree_on_mangled_files(seed, monkeypatch):
    rng = random.Random(seed)
    files = [path.read_bytes() for path in sorted(INPUTS.iterdir()) if path.stem != "expected"]
    for header, record in RECORDS * 3:
        lines = [record.format(p=puzzle, s=SOLUTIONS[puzzle]) for puzzle in PUZZLES[:8]]
        files.append((header + "".join(lines)).encode())
    cases = [(mangle(rng, content), rng.random() < 0.3) for content in files]
    scanned = [outcome(*case) for case in cases]
    monkeypatch.setattr(Parser, "pattern", None)
    for case, result in zip(cases, scanned, strict=True):
        assert outcome(*case) == result, case


@pytest.mark.parametrize(("header", "record"), [*RECORDS, ("", "{cells}\n")])
def test_runs_of_records_bypass_the_parser(header, record, monkeypatch):
    lines = [record.format(p=p, s=SOLUTIONS[p], cells=",".join(p)) for p in PUZZLES]
    parsed, feed = [], Parser.feed
    monkeypatch.setattr(Parser, "feed", lambda *line: (parsed.append(line), feed(*line)))
    assert list(cydoku.read(io.StringIO(header + "".join(lines)))) == PUZZLES
    assert len(parsed) <= 2
