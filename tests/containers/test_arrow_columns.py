"""Arrow columns of lists and texts, and which of them need a Python object for each puzzle."""

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest

import cydoku
from cydoku._containers import convert
from tests.libraries import pl
from tests.samples import OTHER, OTHER_SOLUTION, PUZZLE, SOLUTION, block, rows_of
from tools.puzzles import to_array

BOARDS, SOLVED = to_array([PUZZLE, OTHER]), to_array([SOLUTION, OTHER_SOLUTION])


def no_lists(*arguments):
    raise AssertionError("a Python object for each puzzle")


def lists_of(cell, kind):
    return {
        "fixed": pa.list_(cell, 81),
        "fixed rows": pa.list_(pa.list_(cell, 9), 9),
        "list": pa.list_(cell),
        "large rows": pa.large_list(pa.list_(cell)),
    }[kind]


@pytest.mark.parametrize("cell", [pa.uint8(), pa.int8(), pa.int16(), pa.uint32(), pa.int64()])
@pytest.mark.parametrize("kind", ["fixed", "fixed rows", "list", "large rows"])
@pytest.mark.parametrize(
    "wrap",
    [
        lambda a: a,
        lambda a: pa.chunked_array([a[:2], a[2:]]),
        pl.Series,
        lambda a: pd.Series(a, dtype=pd.ArrowDtype(a.type)),
    ],
)
def test_arrow_lists(cell, kind, wrap, monkeypatch):
    def shaped(cells):
        return rows_of(cells) if "rows" in kind else cells

    first, second = BOARDS.tolist()
    blank = -1 if pa.types.is_signed_integer(cell) else 0
    given = [
        first,
        [c or None for c in first],
        None,
        [c or blank for c in second],
        [11, *first[1:]],
    ]
    column = wrap(pa.array([each and shaped(each) for each in given], lists_of(cell, kind)))[1:]
    if wrap is not pl.Series or not pl.__version__.startswith("1."):  # That may export it wrongly.
        monkeypatch.setattr("cydoku._containers.sequences.read_values", no_lists)
    elif kind == "large rows":
        pytest.skip("Polars 1.x cannot even list such a column that it has got from pyarrow")
    values, status = cydoku.solve_many(column)
    assert (type(values), len(status)) == (type(column), 4)
    assert getattr(values, "type", None) == getattr(column, "type", None)
    assert getattr(values, "dtype", None) == getattr(column, "dtype", None)
    if isinstance(values, pd.Series):
        values = pa.array(values.array)
    values = pa.chunked_array([values] if isinstance(values, pa.Array) else values)
    values.validate(full=True)
    one, other = map(shaped, SOLVED.tolist())
    assert values.to_pylist() == [one, None, other, None]


@pytest.mark.parametrize(
    "kind",
    [
        pa.string(),
        pa.large_binary(),
        pa.binary_view(),
        pa.binary(81),
        pa.dictionary(pa.int8(), pa.string()),
    ],
)
def test_arrow_texts_in_several_arrays(kind, monkeypatch):
    monkeypatch.setattr(convert, "ROWS_PER_ARRAY", 8)
    monkeypatch.setattr("cydoku._containers.sequences.read_values", no_lists)
    given = [PUZZLE, None, OTHER.replace(".", "0")] * 7
    column = pa.chunked_array([pa.array(given, kind), pa.array([], kind)])
    values = cydoku.minimize_many(column).values
    values.validate(full=True)
    assert values.to_pylist() == pa.array(given, kind).to_pylist()
    assert values.type == kind
    assert cydoku.rate_many(column).values.to_pylist()[:2] == [cydoku.rate(PUZZLE), None]


@pytest.mark.parametrize("wrap", [pa.array, pl.Series])
def test_arrow_types_that_go_through_lists(wrap):
    for write in block, lambda grid: list(map(list, rows_of(grid))):
        values = cydoku.solve_many(wrap([write(PUZZLE), None])).values
        assert (values.to_list() if wrap is pl.Series else values.to_pylist()) == [
            write(SOLUTION),
            None,
        ]


def test_a_dictionary_of_string_views():
    column = pa.DictionaryArray.from_arrays([1, None, 0], pa.array([PUZZLE, OTHER], "string_view"))
    assert cydoku.solve_many(column).values.to_pylist() == [OTHER_SOLUTION, None, SOLUTION]


@pytest.mark.parametrize(
    "frame", [pd.DataFrame, lambda cells: pd.DataFrame(cells, dtype="Int8"), pl.DataFrame, pa.table]
)
def test_nulls_in_a_frame_of_cells_are_blanks(frame):
    cells = {
        f"c{n}": [cell or None for cell in column] for n, column in enumerate(BOARDS.T.tolist())
    }
    assert (np.asarray(cydoku.solve_many(frame(cells)).values) == SOLVED).all()
