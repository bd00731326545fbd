"""Batches come back in the container they came in."""

import gc
from unittest import mock

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest

import cydoku
from cydoku import Status
from cydoku._core.puzzles import view
from tests.samples import CLASHING, OTHER, OTHER_SOLUTION, PUZZLE, SOLUTION, UNSOLVABLE, block
from tools.puzzles import to_array

PUZZLES = [PUZZLE, None, UNSOLVABLE, OTHER.replace(".", "-"), "short"]
VALUES = [SOLUTION, None, None, OTHER_SOLUTION, None]
STATUS = [Status.UNIQUE, Status.INVALID, Status.NO_SOLUTION, Status.UNIQUE, Status.INVALID]
COUNTS = [1, None, 0, 1, None]


def test_iterables():
    assert cydoku.solve_many(iter(PUZZLES)) == (VALUES, STATUS)
    assert cydoku.solve_many(tuple(PUZZLES)) == (tuple(VALUES), tuple(STATUS))
    assert cydoku.solve_many([]) == ([], [])
    assert cydoku.solve_many([PUZZLE.encode(), block(PUZZLE)] * 20).values == (
        [SOLUTION.encode(), block(SOLUTION)] * 20
    )


@pytest.mark.parametrize("batch", [PUZZLE, PUZZLE.encode(), pd.DataFrame({"puzzle": [PUZZLE]}), 5])
def test_what_is_no_batch(batch):
    with pytest.raises(TypeError):
        cydoku.solve_many(batch)


@pytest.mark.parametrize("dtype", ["u1", "i1", "u2", ">i2", "i4", "u8", "i8"])
@pytest.mark.parametrize("shape", [(-1, 81), (-1, 9, 9)])
@pytest.mark.parametrize(
    "lay_out",
    [
        np.array,
        np.asfortranarray,
        lambda a: a[::-1].copy()[::-1],
        lambda a: a.repeat(2, -1)[..., ::2],
    ],
)
def test_integer_arrays(dtype, shape, lay_out):
    cells = to_array([PUZZLE, CLASHING, PUZZLE, PUZZLE, OTHER]).astype(dtype)
    cells[2, 2] = np.iinfo(dtype).max
    cells[3, 2] = 256 if cells.itemsize > 1 else 10  # It must not wrap round to a blank.
    puzzles = lay_out(cells.reshape(shape))
    puzzles.flags.writeable = False
    values, status = cydoku.solve_many(puzzles)
    expected = to_array([SOLUTION, *["." * 81] * 3, OTHER_SOLUTION]).reshape(shape)
    assert values.dtype == puzzles.dtype
    assert np.array_equal(values, expected)
    assert status.tolist() == [Status.UNIQUE, *[Status.INVALID] * 3, Status.UNIQUE]


def test_negative_and_masked_cells_are_invalid():
    cells = to_array([PUZZLE] * 3).astype("i8")
    cells[0, 2] = -256
    masked = np.ma.array(cells)
    masked[1, 0] = np.ma.masked
    assert cydoku.solve_many(masked).status.tolist() == [Status.INVALID] * 2 + [Status.UNIQUE]


@pytest.mark.parametrize(
    "array", [np.zeros((2, 81)), np.zeros((2, 81), bool), np.zeros((9, 9), int), np.zeros(81, int)]
)
def test_other_arrays_are_refused(array):
    with pytest.raises(cydoku.InvalidPuzzle, match="expected an array of"):
        cydoku.solve_many(array)


@pytest.mark.parametrize("dtype", ["S81", "U81", ">U81", "U100", "S90", object])
def test_string_arrays(dtype):
    puzzles = np.array([puzzle or "" for puzzle in PUZZLES], dtype).repeat(2)[::2]
    values, status = cydoku.solve_many(puzzles)
    expected = VALUES if dtype is object else [value or "" for value in VALUES]
    assert values.dtype == puzzles.dtype
    assert np.array_equal(values, np.array(expected, dtype))
    assert status.tolist() == STATUS
    assert cydoku.count_many(puzzles, 2).values.tolist() == [1, 0, 0, 1, 0]
    assert cydoku.rate_many(puzzles).values[:2].tolist() == [cydoku.rate(PUZZLE), ""]


def test_wide_characters_are_not_cut_to_digits():
    puzzles = np.array([PUZZLE.replace("5", "\u0135", 1)])
    assert cydoku.solve_many(puzzles).status.tolist() == [Status.INVALID]


def test_string_arrays_keep_their_blanks():
    puzzles = [PUZZLE, PUZZLE.replace(".", "0"), SOLUTION]
    for function in cydoku.minimize_many, cydoku.canonical_many:
        assert function(np.array(puzzles)).values.tolist() == function(puzzles).values


@pytest.mark.parametrize("dtype", [None, object, "string", "category", pd.ArrowDtype(pa.string())])
def test_pandas(dtype):
    puzzles = pd.Series(PUZZLES, index=list("vwxyz"), dtype=dtype, name="quiz")
    values, status = cydoku.solve_many(puzzles)
    assert values.dropna().to_dict() == {"v": SOLUTION, "y": OTHER_SOLUTION}
    assert values.index.equals(puzzles.index)
    assert status.to_dict() == dict(zip("vwxyz", STATUS, strict=True))
    assert cydoku.count_many(puzzles, 2).values.dropna().to_dict() == {"v": 1, "x": 0, "y": 1}
    assert cydoku.check_many(puzzles, values).values.dropna().tolist() == [True, False, True]


@pytest.mark.parametrize("kind", [pa.string(), pa.large_string(), pa.string_view()])
@pytest.mark.parametrize("chunked", [False, True])
def test_arrow(kind, chunked):
    puzzles = pa.array(["skipped", *PUZZLES], kind)[1:]
    if chunked:
        puzzles = pa.chunked_array([puzzles[:2], puzzles[2:]])
    values, status = cydoku.solve_many(puzzles)
    assert (type(values), values.type) == (type(puzzles), kind)
    assert (values.to_pylist(), status.to_pylist()) == (VALUES, STATUS)
    assert cydoku.count_many(puzzles, 2).values.to_pylist() == COUNTS


def test_arrow_dictionary():
    assert cydoku.solve_many(pa.array(PUZZLES).dictionary_encode()).values.to_pylist() == VALUES


@pytest.mark.parametrize("dtype", [pl.String, pl.Categorical])
def test_polars(dtype):
    puzzles = pl.Series("quiz", PUZZLES, dtype)
    values, status = cydoku.solve_many(puzzles)
    assert (values.name, values.dtype) == ("quiz", pl.String)
    assert (values.to_list(), status.to_list()) == (VALUES, STATUS)
    assert cydoku.count_many(puzzles, 2).values.to_list() == COUNTS
    assert cydoku.check_many(puzzles, values).values.to_list() == [True, None, False, True, None]


def test_collecting_a_cycle_that_holds_a_view_of_cells():
    cycle = [view(memoryview(bytearray(162))).part(0, 1)]
    cycle.append(cycle)
    del cycle
    with mock.patch("sys.unraisablehook") as hook:
        gc.collect()
    hook.assert_not_called()
