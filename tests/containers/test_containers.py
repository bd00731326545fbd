"""Batches come back in the container they came in."""

import array
import gc
import io
from unittest import mock

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest

import cydoku
from cydoku import Status
from cydoku._core.puzzles import view
from tests.libraries import pl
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


BOARDS, SOLVED = to_array([PUZZLE, OTHER]), to_array([SOLUTION, OTHER_SOLUTION])


@pytest.mark.parametrize(
    "make",
    [
        lambda: pa.array([], pa.string()),
        lambda: pa.chunked_array([], pa.list_(pa.int16(), 81)),
        lambda: pl.Series([], dtype=pl.String),
        lambda: pd.Series([], dtype="str"),
        lambda: pd.Series([], dtype=float),
    ],
)
def test_empty_columns(make):
    empty = make()
    for batch in cydoku.solve_many(empty), cydoku.check_many(empty, empty), cydoku.rate_many(empty):
        assert list(map(len, batch)) == [0, 0]


def test_a_column_of_an_unknown_library():
    class Column:
        def __arrow_c_stream__(self, requested_schema=None):
            return pa.chunked_array([PUZZLES]).__arrow_c_stream__()

    values, status = cydoku.solve_many(Column())
    assert (pa.array(values).to_pylist(), pa.array(status).to_pylist()) == (VALUES, STATUS)


def test_subclasses():
    class Puzzles(pd.Series):
        _constructor = property(type)

    class Quiz(pl.Series):
        pass

    class Text(str):
        pass

    for kind in Puzzles, Quiz:
        values = cydoku.solve_many(kind([PUZZLE])).values
        assert (type(values), list(values)) == (kind, [SOLUTION])
    assert cydoku.solve_many([Text(PUZZLE), np.str_(PUZZLE)]).values == [SOLUTION] * 2


@pytest.mark.parametrize("dtype", ["U81", "S81", "U90", object])
def test_one_column_in_two_dimensions(dtype):
    values = cydoku.solve_many(np.array([[PUZZLE], [OTHER]], dtype)).values
    assert np.array_equal(values, np.array([[SOLUTION], [OTHER_SOLUTION]], dtype))


class Exported:
    """Speaks DLPack alone, and this module is its library."""

    def __init__(self, array):
        self.array = array

    def __dlpack__(self, **options):
        return self.array.__dlpack__(**options)

    def __dlpack_device__(self):
        return self.array.__dlpack_device__()

    def __array_namespace__(self):
        return mock.Mock(from_dlpack=Exported)


class Convertible:
    def __init__(self, array):
        self.array = array

    def __array__(self, dtype=None, copy=None):
        return self.array


@pytest.mark.parametrize("kind", [Exported, Convertible, memoryview])
def test_tensors(kind):
    def unwrapped(value):
        assert isinstance(value, Exported if kind is Exported else np.ndarray)
        return getattr(value, "array", value).tolist()

    puzzles, answers = (grids.astype("i8").reshape(2, 9, 9) for grids in (BOARDS, SOLVED))
    puzzles[puzzles == 0] = -1
    assert unwrapped(cydoku.solve_many(kind(puzzles)).values) == answers.tolist()
    assert unwrapped(cydoku.check_many(kind(puzzles), kind(answers)).values) == [True, True]
    assert unwrapped(cydoku.count_many(kind(puzzles), 2).values) == [1, 1]
    assert unwrapped(cydoku.solve(kind(puzzles[0]))) == answers[0].tolist()
    assert cydoku.check(array.array("b", BOARDS[0]), kind(answers[0]))
    with pytest.raises(cydoku.InvalidPuzzle, match="astype"):
        cydoku.solve_many(kind(puzzles.astype(float)))


def test_scores_and_ratings_of_a_tensor_are_tensors():
    puzzles = to_array([PUZZLE, CLASHING])
    scores = cydoku.score_many(Exported(puzzles), [SOLUTION] * 2).values
    ratings = cydoku.difficulty_many(Exported(puzzles)).values
    assert (type(scores), type(ratings)) == (Exported, Exported)
    assert np.array_equal(scores.array, [1, np.nan], equal_nan=True)
    assert np.array_equal(ratings.array, cydoku.difficulty_many(puzzles).values, equal_nan=True)


def test_a_pinned_tensor_is_in_main_memory():
    class Pinned(Exported):
        def __dlpack_device__(self):
            return 3, 0

    solved = cydoku.solve_many(Pinned(to_array([PUZZLE]))).values
    assert solved.array.tolist() == to_array([SOLUTION]).tolist()


def test_a_library_that_narrows_a_count_is_caught():
    class Narrowing(Exported):
        def __array_namespace__(self):
            return mock.Mock(from_dlpack=lambda array: Narrowing(array.astype("i4")))

    open_grid = Narrowing(to_array([PUZZLE[:45] + "." * 36]))
    assert cydoku.count_many(open_grid, 2**31 - 1).values.array.tolist() == [2**31 - 1]
    with pytest.raises(OverflowError, match="2612697288 does not fit a tensor of int32"):
        cydoku.count_many(open_grid, None)


@pytest.mark.parametrize("make", [pd.DataFrame, pl.DataFrame, pa.table, pa.record_batch])
def test_tables(make):
    def table(grids):
        return make({f"c{cell}": grids[:, cell].astype("i4") for cell in range(81)})

    values, status = cydoku.solve_many(table(BOARDS))
    assert values.equals(table(SOLVED))
    assert np.array(status).tolist() == [Status.UNIQUE] * 2
    assert np.array(cydoku.check_many(table(BOARDS), values).values).tolist() == [True, True]
    with pytest.raises(TypeError, match=r"pass the column.*'quiz', 'n'"):
        cydoku.solve_many(make({"quiz": [PUZZLE], "n": [1]}))


def test_digits_that_pandas_has_loaded_as_integers():
    puzzles = ["0" + PUZZLE[1:].replace(".", "0"), OTHER.replace(".", "0")]
    text = f"question,answer\n{puzzles[0]},{SOLUTION}\n{puzzles[1]},{SOLUTION}\n"
    frame = pd.read_csv(io.StringIO(text), converters={0: int, 1: int})
    assert cydoku.check_many(frame.question, frame.answer).values.tolist() == [True, False]
    assert cydoku.solve_many(frame.question).values[1] == int(OTHER_SOLUTION)


@pytest.mark.parametrize("kind", [np.array, pd.Series, pl.Series, pa.array])
def test_floats_are_refused_with_the_cure(kind):
    with pytest.raises(cydoku.InvalidPuzzle, match="dtype=str"):
        cydoku.check_many([PUZZLE], kind([float(SOLUTION)]))


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: cydoku.solve_many([CLASHING] * 2), "every puzzle .* row 1 has two 1s"),
        (lambda: cydoku.rate_many([1e80, None]), "every puzzle .* is a float"),
        (lambda: cydoku.solve_many(BOARDS + 48), "every puzzle .* row 1, column 1 holds no"),
        (lambda: cydoku.check_many([PUZZLE] * 2, [SOLUTION[1:], 5]), "every answer .* 80 cells"),
    ],
)
def test_a_warning_when_all_are_bad(call, message):
    with pytest.warns(UserWarning, match=message) as warnings:
        call()
    assert [warning.filename for warning in warnings] == [__file__]


def test_no_warning_when_some_are_good(recwarn):
    cydoku.solve_many([CLASHING, PUZZLE])
    cydoku.check_many([PUZZLE] * 2, ["", OTHER_SOLUTION])
    assert not recwarn


@pytest.mark.parametrize("number", [np.int8, np.uint8, np.int16, np.int64, np.uint64])
def test_numpy_integers_as_options(number):
    two = number(2)
    assert cydoku.generate_many(number(100), seed=two, clues=number(40), threads=two) == (
        cydoku.generate_many(100, seed=2, clues=40)
    )
    assert cydoku.count("." * 81, two) == 2
    assert list(cydoku.read(io.StringIO(f"{PUZZLE},{OTHER}"), column=two)) == [OTHER]
