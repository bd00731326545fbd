"""One puzzle as a Python value: answers in kind, and clear errors."""

import copy
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import cydoku
from cydoku import Status
from tests.samples import (
    CLASHING,
    EMPTY,
    OTHER,
    PUZZLE,
    SEVERAL,
    SMALLEST,
    SOLUTION,
    UNSOLVABLE,
    block,
    hard,
    rows_of,
)
from tools.puzzles import to_strings


def digits(puzzle):
    return [int(cell) for cell in puzzle.replace(".", "0")]


KINDS = {
    "str": str,
    "zeros": lambda p: p.replace(".", "0"),
    "dashes": lambda p: p.replace(".", "-"),
    "bytes": str.encode,
    "bytearray": lambda p: bytearray(p.encode()),
    "nine lines": block,
    "no last newline": lambda p: block(p).strip(),
    "spaced": lambda p: block(p, " "),
    "row strings": rows_of,
    "flat list": digits,
    "nested lists": lambda p: [digits(row) for row in rows_of(p)],
    "nested tuples": lambda p: tuple(tuple(digits(row)) for row in rows_of(p)),
    "leetcode": lambda p: [list(row) for row in rows_of(p)],
    "array": lambda p: np.array(digits(p), np.int16).reshape(9, 9),
    "flat array": lambda p: np.array(digits(p), np.uint8),
    "character array": lambda p: np.array(list(p)).reshape(9, 9),
}


@pytest.mark.parametrize("engine", ["auto", "classic"])
@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
def test_answer_is_in_kind_and_the_puzzle_unchanged(kind, engine):
    puzzle = kind(PUZZLE)
    original = copy.deepcopy(puzzle)
    assert repr(cydoku.solve(puzzle, engine=engine)) == repr(kind(SOLUTION))
    assert repr(cydoku.solve_many([puzzle], engine=engine).values) == repr([kind(SOLUTION)])
    assert repr(next(cydoku.solutions(puzzle))) == repr(kind(SOLUTION))
    assert repr(puzzle) == repr(original)


def with_cell(value):
    return [[*digits(row)[:2], value, *digits(row)[3:]] for row in rows_of(EMPTY)]


@pytest.mark.parametrize(
    ("puzzle", "cause"),
    [
        (PUZZLE[:80], "80 cells"),
        (PUZZLE + "1", "82 cells"),
        ("", "0 cells"),
        (PUZZLE[:11] + "q" + PUZZLE[12:], "row 2, column 3 holds 'q'"),
        (PUZZLE[:11] + "x" + PUZZLE[12:], "row 2, column 3 holds 'x'"),
        (PUZZLE[:11] + " " + PUZZLE[12:], "row 2, column 3 holds ' '"),
        (PUZZLE[:11] + ":" + PUZZLE[12:], "row 2, column 3 holds ':'"),
        (PUZZLE[:11] + "\0" + PUZZLE[12:], "row 2, column 3"),
        (PUZZLE[:11] + "²" + PUZZLE[12:], "row 2, column 3"),
        (CLASHING, "row 1 has two 1s"),
        ("1" + "." * 26 + "1" + "." * 53, "column 1 has two 1s"),
        ("1" + "." * 9 + "1" + "." * 70, "box 1 has two 1s"),
        (SOLUTION[:80] + "9", "row 9 has two 9s"),
        (block(PUZZLE)[10:], "8 rows"),
        (PUZZLE + "\n" + OTHER, "2 puzzles"),
        (with_cell(10), "row 1, column 3 holds 10"),
        (with_cell(-2), "row 1, column 3 holds -2"),
        (with_cell(257), "row 1, column 3 holds 257"),
        (with_cell(10**5000), "row 1, column 3"),
        (with_cell(1.0), "row 1, column 3 holds 1.0"),
        (with_cell(True), "row 1, column 3 holds True"),
        (with_cell("12"), "row 1, column 3 holds '12'"),
        ([[0] * 9] * 8, "9 rows"),
        ([[0] * 9] * 7 + [[0] * 8, [0] * 10], "row 8 has 8 cells"),
        (np.zeros((9, 9)), "holds 0.0"),
        (np.zeros((5, 5), int), "5x5 boards"),
        (None, "None"),
        (5, "int"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_bad_puzzle_is_named_and_disturbs_no_other(puzzle, cause):
    with pytest.raises(cydoku.InvalidPuzzle, match=cause):
        cydoku.solve(puzzle)
    with pytest.raises(cydoku.InvalidPuzzle, match=cause):
        cydoku.solutions(puzzle)
    batch = cydoku.solve_many([PUZZLE, puzzle, PUZZLE])
    assert batch == ([SOLUTION, None, SOLUTION], [Status.UNIQUE, Status.INVALID, Status.UNIQUE])


@pytest.mark.parametrize("kind", [str, block])
def test_modes(kind):
    assert cydoku.solve(kind(SEVERAL)) == kind(SMALLEST)
    assert cydoku.check(SEVERAL, cydoku.solve(kind(SEVERAL), mode="any"))
    with pytest.raises(cydoku.MultipleSolutions):
        cydoku.solve(kind(SEVERAL), mode="unique")
    with pytest.raises(cydoku.NoSolution):
        cydoku.solve(kind(UNSOLVABLE))


@pytest.mark.parametrize(
    "option",
    [
        {"mode": "first"},
        {"engine": "fast"},
        {"timeout": -1},
        {"timeout": float("nan")},
        {"threads": 0},
    ],
)
def test_bad_option(option):
    with pytest.raises(ValueError, match=next(iter(option))):
        cydoku.solve_many([PUZZLE], **option)


def test_counts():
    assert cydoku.count(UNSOLVABLE, 5) == 0
    assert cydoku.count(EMPTY, 1000) == 1000
    assert cydoku.count(SEVERAL, 10**30) == cydoku.count(SEVERAL, None, engine="classic")
    statuses = [Status.UNIQUE, Status.MULTIPLE, Status.NO_SOLUTION, Status.INVALID]
    assert cydoku.count_many([PUZZLE, EMPTY, UNSOLVABLE, CLASHING], 3) == (
        [1, 3, 0, None],
        statuses,
    )
    with pytest.raises(ValueError, match="limit"):
        cydoku.count(PUZZLE, 0)


def test_errors_have_their_bases_and_pickle():
    assert issubclass(cydoku.InvalidPuzzle, ValueError)
    assert issubclass(cydoku.TimedOut, TimeoutError)
    for name in "InvalidPuzzle", "NoSolution", "MultipleSolutions", "TimedOut":
        error = pickle.loads(pickle.dumps(getattr(cydoku, name)("why")))
        assert isinstance(error, cydoku.SudokuError)
        assert (type(error).__name__, str(error)) == (name, "why")


def test_many_python_threads_give_the_same_answers():
    puzzles = [*to_strings(hard()[:300]), SEVERAL, EMPTY]

    def work(_):
        return (
            list(map(cydoku.solve, puzzles)),
            cydoku.solve_many(puzzles),
            cydoku.count(SEVERAL, None),
        )

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(work, range(16))) == [work(0)] * 16


def test_nothing_heavy_is_imported():
    script = f"import cydoku, sys; cydoku.solve_many([{block(PUZZLE)!r}]); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"numpy", "pandas", "polars", "pyarrow", "tqdm", "concurrent"} & set(modules)


def test_public_names():
    assert {name for name in dir(cydoku) if not name.startswith("_")} == set(cydoku.__all__)


@pytest.mark.parametrize("blank", [None, -1, ".", "", 0])
@pytest.mark.parametrize("clue", [int, str])
def test_a_mixed_board_comes_back_like_its_clues(clue, blank):
    board = [[blank if cell == "." else clue(cell) for cell in row] for row in rows_of(SEVERAL)]
    assert cydoku.solve(board) == [list(map(clue, row)) for row in rows_of(SMALLEST)]


@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_lines_with_their_ends(end):
    lines = [PUZZLE + end, (PUZZLE + end).encode()]
    assert cydoku.solve_many(lines).values == [SOLUTION, SOLUTION.encode()]
