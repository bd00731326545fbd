"""The size and the symbols follow from the data, and answers come back in kind."""

import csv
import io
import json

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

import cydoku
from cydoku import Status
from tests.boards import FOUR, FOUR_SOLVED, SYMBOLS, numbers, pair, rows_of
from tests.libraries import pl
from tests.samples import PUZZLE, SOLUTION, lines, run

ALPHABETS = {
    "1-9A-G": SYMBOLS,
    "zeros": "0" + SYMBOLS[1:],
    "A-P": "-ABCDEFGHIJKLMNOP",
    "a-p": ".abcdefghijklmnop",
    "0-F": "*0123456789ABCDEF",
    "0-f": ".0123456789abcdef",
}


def written(grid, alphabet):
    return grid.translate(str.maketrans(SYMBOLS[: len(alphabet)], alphabet))


def spaced(grid):
    return lines(" ".join(f"{n or '.':>2}" for n in row) for row in rows_of(numbers(grid)))


def read(text, **options):
    return [*cydoku.read(io.StringIO(text), **options)]


def cells_in(texts):
    """Whatever their symbols."""
    return [cydoku.candidates(text) for text in texts]


@pytest.mark.parametrize("name", ALPHABETS)
@pytest.mark.parametrize("size", [12, 16])
def test_answers_have_the_puzzles_symbols(size, name):
    puzzle, solution = (written(grid, ALPHABETS[name]) for grid in pair(size))
    assert cydoku.solve(puzzle) == solution
    assert cydoku.solve(lines(rows_of(puzzle)).encode()) == lines(rows_of(solution)).encode()
    assert cydoku.solve([*map(list, rows_of(puzzle))]) == [*map(list, rows_of(solution))]
    assert cydoku.check(puzzle, solution)
    assert cydoku.mistakes(puzzle, solution) == []


@pytest.mark.parametrize("letters", [".ABCDEFGHIJKLMNOPQRSTUVWXY", "-abcdefghijklmnopqrstuvwxy"])
@pytest.mark.parametrize("size", [20, 25])
def test_letters_up_to_y(size, letters):
    puzzle, solution = (written(grid, letters) for grid in pair(size))
    for shape in (
        str,
        *(lambda one, gap=gap: lines(map(gap.join, rows_of(one))) for gap in ("", " ")),
    ):
        assert cydoku.solve(shape(puzzle)) == shape(solution)
        assert cydoku.solve_many([*read(lines([shape(puzzle)] * 3))]).values == [solution] * 3
        assert cydoku.check(shape(puzzle), f"So:\n{shape(solution)}")
    assert run("solve", puzzle.replace("-", ".")).stdout == f"{solution}\n"
    in_numbers = [" ".join(map(str, numbers(grid))) for grid in pair(size)]
    assert cydoku.solve(in_numbers[0]) == in_numbers[1]
    assert cydoku.solve_many(np.array([numbers(pair(size)[0])])).values.max() == size


def test_blocks_come_back_as_blocks():
    puzzle, solution = pair(16)
    assert cydoku.solve(spaced(puzzle)) == spaced(solution)
    assert run("solve", input=lines([spaced(puzzle)] * 2)).stdout == "\n".join(
        [spaced(solution)] * 2
    )
    assert cydoku.solve(rows_of(FOUR)) == rows_of(FOUR_SOLVED)


def test_a_row_of_dashes_is_a_separator_unless_blanks_are_dashes():
    assert read("34..\n2...\n----\n1..2\n...3\n") == [FOUR]
    assert read("----\n2---\n----\n---3\n") == ["....2..........3"]


@pytest.mark.parametrize("between", [",", ";", "\t", '","'])
def test_sheets(between):
    rows = [between.join(row).replace(".", "") for row in rows_of(FOUR)]
    assert cydoku.solve(read(lines(rows))[0]) == FOUR_SOLVED


@pytest.mark.guess
def test_a_10x10_sheet_with_an_empty_edge_is_no_9x9():
    puzzle, other = (pair(10, seed)[0].replace("A", ".") for seed in (1, 2))
    puzzles = ["".join(row[:9] + "." for row in rows_of(puzzle)), other]
    sheet = lines(",".join(row).replace(".", "") for grid in puzzles for row in rows_of(grid))
    assert cells_in(read(sheet)) == cells_in(puzzles)


def test_a_lost_row_among_unparted_blocks_gives_no_shifted_one():
    found = read(lines([FOUR] * 9 + rows_of(FOUR)[1:] + rows_of(FOUR) * 3))
    assert ["3 rows, not 4" in text for text in found] == [False] * 9 + [True] * 4


def test_a_zero_that_could_be_either_is_refused():
    solution = pair(16)[1]
    doubtful = solution.replace("G", "0")
    with pytest.raises(cydoku.InvalidPuzzle, match=r"a blank or a digit; .*--symbols"):
        cydoku.solve(doubtful)
    assert cydoku.solve(doubtful, symbols="1-9A-G") == solution
    assert cydoku.solve(doubtful, symbols="0-F") == doubtful
    assert "--symbols" in run("solve", doubtful).stderr
    assert run("solve", "--symbols", "1-9A-G", doubtful).stdout == solution + "\n"
    with pytest.raises(cydoku.InvalidPuzzle, match="a blank or a digit"):
        cydoku.solve("0...1..........2")


@pytest.mark.parametrize("length", [16, 36, 64])
def test_a_cut_9x9_line_stays_damaged(length):
    cut = "." * 15 + "1" + "." * (length - 16)
    assert cydoku.solve_many([cut, PUZZLE]) == ([None, SOLUTION], [Status.INVALID, Status.UNIQUE])
    assert cydoku.solve_many(pa.array([cut, PUZZLE])).values.to_pylist() == [None, SOLUTION]
    for header in "", "puzzle\n":
        found = read(header + lines([cut, PUZZLE, cut, PUZZLE]))
        assert found[1::2] == [PUZZLE] * 2
        assert [problem.startswith("<file>:") for problem in found[::2]] == [True] * 2


@pytest.mark.parametrize(
    ("damaged", "cause"),
    [
        (FOUR[:-1], ":2: the puzzle has 15 cells, not 16"),
        (PUZZLE[:36], ":2: the puzzle has 36 cells, not 16"),
        ("5" + FOUR[1:], "row 1, column 1 holds '5', not 1 to 4"),
        (FOUR[:-1] + "x", "row 4, column 4 holds 'x', but this puzzle's blank is '.'"),
        ("34..\n2...\n1..2", ":2: the block has 3 rows, not 4"),
        ("34..\n2..\n1..2\n...3", ":3: row 2 has 3 cells, not 4"),
        ("34..\n2...\n2...\n1..2\n...3", ":2: the block has 5 rows, not 4"),
    ],
)
def test_damage_keeps_its_place(damaged, cause):
    first, problem, last = read(lines([FOUR, damaged, FOUR]))
    assert (first, cause in problem, last) == (FOUR, True, FOUR)


@pytest.mark.parametrize(
    ("side", "cause"), [(26, "not supported"), (5, "no boxes"), (7, "no boxes")]
)
def test_other_sizes_are_refused_by_name(side, cause):
    grid = "1" + "." * (side * side - 1)
    for board in (
        grid,
        "." * side**2,
        lines(rows_of(grid)),
        rows_of(numbers(grid)),
        np.zeros((side, side), int),
    ):
        with pytest.raises(cydoku.InvalidPuzzle, match=f"{side}x{side} boards .*{cause}"):
            cydoku.solve(board)
    with pytest.raises(cydoku.InvalidPuzzle, match=f"{side}x{side} boards .*{cause}"):
        cydoku.solve_many(np.zeros((2, side, side), int))


@pytest.mark.parametrize("size", [4, 16])
@pytest.mark.parametrize(
    "wrap",
    [
        lambda grids: [numbers(grid) for grid in grids],
        lambda grids: [tuple(map(tuple, rows_of(numbers(grid)))) for grid in grids],
        lambda grids: [np.array(rows_of(numbers(grid)), "i2") for grid in grids],
        lambda grids: np.array([numbers(grid) for grid in grids], "u1"),
        lambda grids: np.array([rows_of(numbers(grid)) for grid in grids]),
        lambda grids: pd.DataFrame([numbers(grid) for grid in grids]),
        lambda grids: pa.array([numbers(grid) for grid in grids]),
        lambda grids: pd.Series(grids, dtype="string[pyarrow]"),
        np.array,
        pa.array,
        pl.Series,
    ],
)
def test_containers(wrap, size):
    puzzles, solutions = map(list, zip(pair(size, 1), pair(size, 2), strict=True))
    found, wanted = cydoku.solve_many(wrap(puzzles)).values, wrap(solutions)
    assert (type(found), str(found)) == (type(wanted), str(wanted))
    assert np.array(cydoku.check_many(wrap(puzzles), found).values).tolist() == [True, True]


@pytest.mark.parametrize("name", ["a.txt", "a.csv", "a.jsonl", "a.npy", "a.parquet"])
def test_files_that_the_command_writes_read_back(name, tmp_path):
    path, ending = tmp_path / name, name.partition(".")[2]
    format = ["--format", "pretty"] * (ending == "txt")
    run("generate", 70, "--box", "3x2", "--seed", 1, *format, "-o", path)
    puzzles = cydoku.generate_many(70, box=(3, 2), seed=1).values
    solutions = cydoku.solve_many(puzzles, box=(3, 2)).values
    assert run("solve", "--box", "3x2", "--format", "line", path).stdout == lines(solutions)
    answers = ["--answers", "-"] if ending in ("txt", "npy") else []
    checked = run("check", "--box", "3x2", path, *answers, input=lines(solutions))
    assert (checked.stdout, checked.returncode) == ("ok\n" * 70, 0)


def test_commands(tmp_path):
    assert run("count", "--limit", 100, "." * 16, FOUR).stdout == "100+\n1\n"
    assert run("solve", "--all", "12" + "." * 14).stdout == lines(cydoku.solutions("12" + "." * 14))
    assert run("minimize", FOUR_SOLVED).stdout == cydoku.minimize(FOUR_SOLVED) + "\n"
    assert run("solve", FOUR, PUZZLE).stdout == lines([FOUR_SOLVED, SOLUTION])
    assert run("solve", "--size", 4, PUZZLE).stderr.endswith("has 81 cells, not 16\n")
    assert "no boxes" in run("generate", "--size", 11).stderr
    table = f"id,puzzle,solution\n7,{FOUR},{FOUR_SOLVED}\n"
    (row,) = csv.DictReader(io.StringIO(run("shuffle", "--keep", "--seed", 1, input=table).stdout))
    assert (row["id"], row["puzzle"]) == ("7", cydoku.shuffle(FOUR, seed=1))
    assert row["solution"] == cydoku.solve(row["puzzle"])
    run("solve", "--keep", "-o", tmp_path / "a.parquet", input=table)
    assert pq.read_table(tmp_path / "a.parquet")["solution_2"].to_pylist() == [FOUR_SOLVED]
    kept = run("count", "--keep", input=json.dumps([{"id": 7, "puzzle": FOUR}])).stdout
    assert json.loads(kept) == {
        "id": 7,
        "puzzle": FOUR,
        "count": 1,
        "limit": 10**6,
        "status": "unique",
    }


@pytest.mark.parametrize("header", ["", "puzzle\n"])
def test_lines_of_several_sizes_are_read_on_request(header):
    puzzles, solutions = zip(*map(pair, [9, 4, 16, 6, 9]), strict=True)
    assert "give --size any" in run("solve", input=header + lines(puzzles)).stderr
    assert run("solve", "--size", "any", input=header + lines(puzzles)).stdout == lines(solutions)


def test_a_frame_shows_its_boxes():
    puzzle = cydoku.generate(box=(3, 2), seed=1)
    drawn = cydoku.render(puzzle, box=(3, 2))
    assert run("solve", "--format", "line", input=drawn).stdout == lines(
        [cydoku.solve(puzzle, box=(3, 2))]
    )


def test_a_numpy_string_array_has_room_for_the_solution():
    puzzle, solution = pair(16)
    given = " ".join(str(number or ".") for number in numbers(puzzle))
    (found,) = cydoku.solve_many(np.array([given])).values
    assert [*map(int, found.split())] == numbers(solution)


def test_any_arrow_library_may_have_any_size():
    class Foreign:
        def __arrow_c_array__(self, requested_schema=None):
            return pa.array([FOUR, None]).__arrow_c_array__()

    values = cydoku.solve_many(Foreign()).values
    assert pa.array(values).to_pylist() == [FOUR_SOLVED, None]


@pytest.mark.parametrize("size", [6, 9])
def test_the_time_for_reading_counts(size):
    status = cydoku.solve_many([spaced(pair(size)[0])] * 200_000, timeout=0).status
    assert {*status} == {Status.TIMED_OUT}
