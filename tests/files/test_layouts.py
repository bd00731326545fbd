"""Every layout at every size: N puzzles written are N read, and damage stays in its place."""

import functools
import io
import json
import random
from typing import NamedTuple

import numpy as np
import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

import cydoku
from cydoku._files import chunks
from tests.boards import BOXES, SYMBOLS, rows_of
from tests.samples import lines, saved

pytestmark = pytest.mark.filterwarnings("ignore:every puzzle")

COUNT = 14
SIZES = sorted({9, *BOXES} - {18, 20, 21, 24})  # Those are read as 22 and 25 are.


class Board(NamedTuple):
    rows: list[str]
    solution: str

    @property
    def line(self):
        return "".join(self.rows)

    @property
    def numbers(self):
        return [[SYMBOLS.find(symbol) % 100 for symbol in row] for row in self.rows]

    @property
    def flat(self):
        return [number for row in self.numbers for number in row]


def each(write, header=""):
    return lambda boards: header + "".join(f"{write(n, one)}\n" for n, one in enumerate(boards, 1))


def banded(board, between=" ", rule=""):
    height, width = BOXES.get(len(board.rows), (3, 3))
    rows = [
        between.join(row[at:][:width] for at in range(0, len(row), width)) for row in board.rows
    ]
    return f"{rule}\n".join(lines(rows[at:][:height]) for at in range(0, len(rows), height))


def apart(rows, between, blank):
    return lines(between.join(str(cell or blank) for cell in row) for row in rows)


def workbook(rows):
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet()
    for row in rows:
        sheet.append(row)
    return saved(book.save)


def parquet(**columns):
    return saved(lambda file: pq.write_table(pa.table(columns), file))


LAYOUTS = {
    "lines": each(lambda n, b: b.line),
    "lines with ids": each(lambda n, b: f"{n},{b.line},7.5"),
    "lines with solutions": each(lambda n, b: f"{b.line} {b.solution}"),
    "labelled": each(lambda n, b: f"Puzzle: {b.line}\nSolution: {b.solution}"),
    "numbers on a line": each(lambda n, b: " ".join(map(str, b.flat))),
    "blocks": each(lambda n, b: lines(b.rows)),
    "counted blocks": each(lambda n, b: "\n".join(b.rows), f"{COUNT}\n"),
    "titled blocks": each(lambda n, b: f"Game {n}\n" + "\n".join(b.rows)),
    "numbered blocks": each(lambda n, b: f"{n}.\n" + lines(b.rows)),
    "blocks with solutions": each(
        lambda n, b: f"Puzzle:\n{lines(b.rows)}Solution:\n{lines(rows_of(b.solution))}"
    ),
    "numbers": each(lambda n, b: apart(b.numbers, " ", ".")),
    "bands": each(lambda n, b: banded(b) + "\n"),
    "ruled": each(lambda n, b: banded(b, "|", "---+---")),
    "sheet": each(lambda n, b: apart(b.numbers, ",", "")),
    "rows in brackets": each(lambda n, b: lines(b.numbers)),
    "csv": each(lambda n, b: f"{n},{b.solution},{b.line}", "id,solution,puzzle\n"),
    "tsv": each(lambda n, b: f"{b.solution}\t{b.line}", "answer\tgrid\n"),
    "markdown": each(lambda n, b: f"| {n} | {b.line} |", "| id | puzzle |\n|-|-|\n"),
    "json lines": each(lambda n, b: json.dumps({"solution": b.solution, "puzzle": b.line})),
    "json lines of cells": each(lambda n, b: json.dumps({"id": n, "board": b.flat})),
    "chats": each(lambda n, b: json.dumps({"turns": [{"text": f"Solve:\n{lines(b.rows)}"}]})),
    "json strings": lambda boards: json.dumps({"name": "a", "puzzles": [b.line for b in boards]}),
    "json boards": lambda boards: json.dumps([b.numbers for b in boards], indent=1),
    "json by name": lambda boards: json.dumps({f"p{n}": b.line for n, b in enumerate(boards)}),
    "python": lambda boards: f"puzzles = {[b.rows for b in boards]}",
    "xml": lambda boards: f"<all>\n{each(lambda n, b: f'<game data={b.line!r}/>')(boards)}</all>",
    "xlsx table": lambda boards: workbook([["id", "puzzle"], *([1, b.line] for b in boards)]),
    "xlsx boards": lambda boards: workbook(row for b in boards for row in [*b.numbers, []]),
    "parquet": lambda boards: parquet(
        solution=[b.solution for b in boards], puzzle=[b.line for b in boards]
    ),
    "parquet of rows": lambda boards: parquet(board=[b.numbers for b in boards]),
}


@functools.cache
def boards_of(size):
    puzzles = cydoku.generate_many(COUNT, size=size, seed=size, clues=size * size * 5 // 8).values
    return [*map(Board, map(rows_of, puzzles), cydoku.solve_many(puzzles).values)]


@functools.cache
def in_numbers(solution):
    return solution and cydoku.candidates(solution)


@functools.cache
def solution_of(entry):
    return in_numbers(cydoku.solve_many([entry]).values[0])


def solutions_in(content):
    """Of each entry, as numbers whatever its symbols; None for one that is damaged."""
    file = io.BytesIO(content if isinstance(content, bytes) else content.encode())
    entries = [*cydoku.read(file)]
    return entries, [*map(solution_of, entries)]


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_puzzle_keeps_its_place(layout, size, monkeypatch):
    rng, boards = random.Random(f"{layout} {size}"), boards_of(size)
    right = [in_numbers(board.solution) for board in boards]
    assert solutions_in(LAYOUTS[layout](boards))[1] == right
    for place, unknown in zip(rng.sample(range(COUNT), 2), ("Z", ""), strict=True):
        rows, row, column = [*boards[place].rows], rng.randrange(size), rng.randrange(size)
        rows[row] = rows[row][:column] + unknown + rows[row][column + 1 :]
        damaged = [*boards[:place], boards[place]._replace(rows=rows), *boards[place + 1 :]]
        if layout == "xlsx boards" and not unknown:
            continue  # In a sheet, a short row ends in a blank.
        entries, found = solutions_in(content := LAYOUTS[layout](damaged))
        assert found == [*right[:place], None, *right[place + 1 :]]
        assert entries[place].startswith("<file>:")
        with monkeypatch.context() as patch:
            patch.setattr(chunks, "MOST_TEMPLATES", 0)
            assert solutions_in(content)[0] == entries


@pytest.mark.parametrize("size", SIZES)
def test_what_numpy_and_we_print(size):
    boards = boards_of(size)
    right = [in_numbers(board.solution) for board in boards]
    assert solutions_in(lines(np.array(board.numbers) for board in boards))[1] == right
    assert solutions_in(lines(cydoku.render(board.line) for board in boards))[1] == right
