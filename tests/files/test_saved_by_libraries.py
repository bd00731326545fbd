"""N puzzles, written by ordinary programs and some of them damaged, are read as N entries."""

import csv
import io
import json
import random
from xml.etree import ElementTree

import numpy as np
import pandas as pd
import pytest

import cydoku
from cydoku._containers.convert import as_strings
from cydoku._files.byte_source import Source
from cydoku._files.reader import Reader
from cydoku._files.request import ReadRequest
from cydoku._files.text.row_groups import BOARDS_AT_ONCE
from tests.samples import SlowFile, block, rows_of

pytestmark = pytest.mark.filterwarnings("ignore:<file>")

POOL = cydoku.generate_many(500, seed=5).values
SOLUTIONS = cydoku.solve_many(POOL).values
# 9 and 81 items could be a board, and the first 100 settle the fields.
SIZES = [1, 2, 3, 8, 9, 10, 27, 80, 81, 82, 101, 500]
PAST_EVERY_BUFFER = 1_150_000  # bytes


def cells(puzzle):
    return [int(cell) if cell.isdigit() else 0 if cell == "." else cell for cell in puzzle]


def rows(puzzle):
    return [cells(puzzle[start : start + 9]) for start in range(0, max(len(puzzle), 1), 9)]


def by_csv(header, row, **options):
    def write(pairs):
        writer = csv.writer(file := io.StringIO(), **options)
        writer.writerows([header] * bool(header) + [row(n, *pair) for n, pair in enumerate(pairs)])
        return file.getvalue()

    return write


def by_json(document, **options):
    return lambda pairs: json.dumps(document(pairs), **options)


def by_line(line):
    return lambda pairs: "".join(line(n, *pair) + "\n" for n, pair in enumerate(pairs))


def by_pandas(method, names=("puzzle", "solution"), **options):
    def write(pairs):
        frame = pd.DataFrame(pairs, columns=names).assign(level=[n % 7 for n in range(len(pairs))])
        return getattr(frame, method)(**options)

    return write


def by_xml(add):
    def write(pairs):
        root = ElementTree.Element("games")
        for pair in pairs:
            add(ElementTree.SubElement(root, "game"), *pair)
        ElementTree.indent(root)
        return ElementTree.tostring(root, "unicode", xml_declaration=True)

    return write


def as_children(game, puzzle, solution):
    ElementTree.SubElement(game, "puzzle").text = puzzle
    ElementTree.SubElement(game, "solution").text = solution


DOCUMENTS = {
    "records": lambda pairs: [{"solution": s, "puzzle": p} for p, s in pairs],
    "unnamed records": lambda pairs: [{"id": 1, "a": p, "b": s} for p, s in pairs],
    "two lists": lambda pairs: {"quizzes": [p for p, _ in pairs], "answers": [s for _, s in pairs]},
    "wrapped boards": lambda pairs: {
        "all": [{"grid": rows(p), "solved": rows(s)} for p, s in pairs]
    },
    "flat boards": lambda pairs: [{"puzzle": cells(p), "answer": cells(s)} for p, s in pairs],
    "pairs": lambda pairs: [list(pair) for pair in pairs],
}
# These also carry the solutions.
PAIRS = {
    "csv": by_csv(["id", "puzzle", "solution"], lambda n, p, s: [n, p, s]),
    "csv quoted": by_csv(["answer", "quiz"], lambda n, p, s: [s, p], quoting=csv.QUOTE_ALL),
    "csv with notes": by_csv(["note", "puzzle", "answer"], lambda n, p, s: [f'#{n},"\n{p}', p, s]),
    "csv of blocks": by_csv(
        ["puzzle", "solution"], lambda n, p, s: ["\n".join(rows_of(p)) + p[81:], s]
    ),
    "tsv": by_csv(["solution", "board"], lambda n, p, s: [s, p], delimiter="\t"),
    "csv without header": by_csv(None, lambda n, p, s: [n, p, s]),
    "json lines": by_line(lambda n, p, s: json.dumps({"id": n, "puzzle": p, "solution": s})),
    "nested json lines": by_line(
        lambda n, p, s: json.dumps({"x": {"question": rows(p), "answer": s}})
    ),
    "labelled lines": by_line(lambda n, p, s: f"Puzzle: {p}\nSolution: {s}\n"),
    "python": lambda pairs: repr([{"puzzle": p, "solution": s} for p, s in pairs]),
    "xml attributes": by_xml(lambda game, p, s: game.attrib.update(data=p, solution=s)),
    "xml elements": by_xml(as_children),
    "pandas csv": by_pandas("to_csv"),
    "pandas lines": by_pandas("to_json", orient="records", lines=True),
    **{
        f"pandas {orient} {indent}": by_pandas("to_json", orient=orient, indent=indent)
        for orient in ("records", "split", "index", "columns", "values", "table")
        for indent in (0, 2)
    },
    **{
        f"json {name} {indent}": by_json(document, indent=indent)
        for name, document in DOCUMENTS.items()
        for indent in (None, 1)
    },
}
PUZZLES_ONLY = {
    "lines": by_line(lambda n, p, s: p),
    "lines with ids": by_line(lambda n, p, s: f"{n:012x} {p} 7.2"),
    "one column": by_csv(["puzzle"], lambda n, p, s: [p]),
    "cells in columns": by_csv([f"c{n}" for n in range(81)], lambda n, p, s: list(p)),
    "json strings": by_json(lambda pairs: [p for p, _ in pairs]),
    "json boards": by_json(lambda pairs: [rows(p) for p, _ in pairs], indent=2),
    "markdown": lambda pairs: (
        "| n | puzzle |\n|--|--|\n" + by_line(lambda n, p, s: f"| {n} | `{p}` |")(pairs)
    ),
}
WRITERS = PAIRS | PUZZLES_ONLY


def damage(rng, puzzle):
    """Cut it short, cut a piece out, or put something in."""
    start = rng.randrange(2, 80)
    inserted = rng.choice(["5", "55", "q", " 7", "ERROR", "é"])
    return rng.choice(
        [
            puzzle[: rng.randrange(10, 81)],
            puzzle[:start] + puzzle[start + rng.randint(1, 20) :],
            puzzle[:start] + inserted + puzzle[start:],
        ]
    )


def sample(rng, count, share):
    """Pairs to write, and for each the puzzle if it is whole."""
    blank = rng.choice(".0")
    chosen = [rng.randrange(len(POOL)) for _ in range(count)]
    whole = [POOL[index] if rng.random() >= share else None for index in chosen]
    whole[rng.randrange(min(count, 10))] = POOL[chosen[0]]  # The start must show the layout.
    pairs = [
        (
            puzzle.replace(".", blank) if puzzle else damage(rng, POOL[index].replace(".", blank)),
            SOLUTIONS[POOL.index(puzzle) if puzzle and puzzle != POOL[index] else index],
        )
        for index, puzzle in zip(chosen, whole, strict=True)
    ]
    return pairs, whole


def entries(texts):
    return [text.replace("0", ".") if type(text) is str else None for text in texts]


def read_all(file, with_answers):
    puzzles, answers = [], []
    for chunk in Reader("<file>", Source(file), 50, ReadRequest(with_answers=with_answers)):
        puzzles += as_strings(chunk)
        answers += as_strings(chunk.answers) if with_answers else []
    return entries(puzzles), answers


@pytest.mark.parametrize("share", [0, 0.2])
@pytest.mark.parametrize("name", WRITERS)
def test_every_size(name, share):
    for count in SIZES:
        rng = random.Random(f"{name} {count}")
        pairs, whole = sample(rng, count, share)
        content = WRITERS[name](pairs).encode()
        puzzles, answers = read_all(SlowFile(content, rng), name in PAIRS)
        assert puzzles == whole, count
        for answer, (_, solution), puzzle in zip(answers, pairs, whole, strict=name in PAIRS):
            assert answer == solution or not puzzle, count


@pytest.mark.parametrize("name", WRITERS)
def test_past_every_buffer(name):
    count = 100 * PAST_EVERY_BUFFER // len(WRITERS[name](sample(random.Random(0), 100, 0)[0]))
    pairs, whole = sample(random.Random(name), count, 0.01)
    assert entries(cydoku.read(io.StringIO(WRITERS[name](pairs)))) == whole


def sheet(puzzle):
    return block(puzzle, ",").replace(".", "")


def saved_by_numpy(puzzle, **options):
    np.savetxt(file := io.StringIO(), rows(puzzle), **options)
    return file.getvalue()


BLOCKS = {
    "plain": (block, ""),
    "apart": (block, "\n"),
    "spaced": (lambda p: block(p.replace(".", "0"), " "), ""),
    "titled": (lambda p: f"Grid 07\n{block(p)}", ""),
    "pretty": (lambda p: cydoku.render(p) + "\n", "\n"),
    "sheets": (sheet, ""),
    "sheets, an empty row between": (sheet, ",,,,,,,,\n"),
    "sheets, three between": (sheet, ",,,,,,,,\n" * 3),
    "pandas": (lambda p: pd.DataFrame(rows(p)).to_csv(), ""),
    "numpy savetxt": (saved_by_numpy, ""),
    "numpy savetxt of integers": (lambda p: saved_by_numpy(p, fmt="%d", delimiter=","), "\n"),
    "numpy print": (lambda p: f"{np.array(rows(p))}\n", ""),
}


@pytest.mark.parametrize("name", BLOCKS)
@pytest.mark.parametrize("count", [1, 2, 3, BOARDS_AT_ONCE, BOARDS_AT_ONCE + 1, 130, 400])
def test_blocks_with_damaged_rows(name, count):
    rng = random.Random(f"{name} {count}")
    write, between = BLOCKS[name]
    expected = [rng.choice(POOL) for _ in range(count)]
    texts = list(map(write, expected))
    for index in rng.sample(range(count), count // 10):
        text = texts[index]
        places = [at for at in range(len(text) - 20, len(text)) if text[at].isdigit()]
        if places and name != "pandas":
            at = rng.choice(places)
            texts[index], expected[index] = text[:at] + rng.choice(["q", "77"]) + text[at:], None
    assert read_all(SlowFile(between.join(texts).encode(), rng), False)[0] == expected


@pytest.mark.parametrize("between", ["", "\n", "# next\n", ",,,,,,,,\n"])
@pytest.mark.parametrize("seed", range(10))
def test_missing_and_doubled_rows_shift_no_other_grid(between, seed):
    rng = random.Random(seed)
    puzzles = [rng.choice(POOL) for _ in range(600)]
    grids = [(sheet if "," in between else block)(p).splitlines(True) for p in puzzles]
    damaged = range(rng.randrange(30), 600, 41)
    for index in damaged:
        row = rng.randrange(1, 8)
        grids[index][row : row + 1] = rng.choice([[], [grids[index][row]] * 2])
    found = list(cydoku.read(io.StringIO(between.join(map("".join, grids)))))
    counts = cydoku.count_many(found, 1).values
    found = [None if count is None else text for text, count in zip(found, counts, strict=True)]
    assert len(found) == len(puzzles)
    for index, (entry, puzzle) in enumerate(zip(found, puzzles, strict=True)):
        distance = min(abs(index - other) for other in damaged)
        # Where nothing parts the grids, a neighbour may be the damaged one for all one can tell.
        assert entry in (
            [None]
            if not distance
            else [puzzle, None][: 1 + (distance < 7 and between in ("", ",,,,,,,,\n"))]
        )


@pytest.mark.parametrize("name", ["csv", "csv quoted", "json lines", "nested json lines", "lines"])
def test_lines_that_are_cut_anywhere(name):
    pairs, whole = sample(random.Random(name), 900, 0)
    lines = WRITERS[name](pairs).splitlines()
    first = len(lines) - len(pairs)
    for index in range(1, len(pairs), 3):
        line = lines[first + index]
        lines[first + index] = line[: 5 + index // 3 % (len(line) - 5)]
    found = entries(cydoku.read(io.StringIO("\n".join(lines))))
    assert len(found) == len(whole)
    for index, (entry, puzzle) in enumerate(zip(found, whole, strict=True)):
        assert entry == puzzle or (entry is None and index % 3 == 1)


@pytest.mark.parametrize("name", ["json records None", "json boards", "xml elements"])
def test_a_document_that_is_cut_off_keeps_the_puzzles_before(name):
    pairs, whole = sample(random.Random(name), 3, 0)
    text = WRITERS[name](pairs)
    for cut in range(len(text) * 2 // 5, len(text), 7):
        found = []
        with pytest.raises(cydoku.InvalidPuzzle, match="cut off"):
            found.extend(cydoku.read(io.StringIO(text[:cut])))
        *before, last = entries(found)
        assert before == whole[: len(before)]
        assert last in (None, whole[len(before)])
