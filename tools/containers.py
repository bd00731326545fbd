"""The same puzzles in each kind of container, for the tools and the benchmarks."""

from tools.puzzles import to_strings


def _fixed_lists(array):
    import pyarrow

    return pyarrow.FixedSizeListArray.from_arrays(array.ravel(), 81)


def _characters(array):
    return [[list(p[start : start + 9]) for start in range(0, 81, 9)] for p in to_strings(array)]


# The library that it needs, and how to make it from that library and a uint8 array.
CONTAINERS = {
    "array": ("numpy", lambda _, array: array),
    "arrow-strings": ("pyarrow", lambda arrow, array: arrow.array(to_strings(array))),
    "arrow-lists": ("pyarrow", lambda _, array: _fixed_lists(array)),
    "arrow-int64-lists": ("pyarrow", lambda _, array: _fixed_lists(array.astype("int64"))),
    "polars-strings": ("polars", lambda polars, array: polars.Series(to_strings(array))),
    "polars-lists": ("polars", lambda polars, array: polars.Series(array)),
    "pandas-strings": ("pandas", lambda pandas, array: pandas.Series(to_strings(array))),
    "pandas-lists": (
        "pandas",
        lambda pandas, array: pandas.Series(pandas.arrays.ArrowExtensionArray(_fixed_lists(array))),
    ),
    "pandas-objects": (
        "pandas",
        lambda pandas, array: pandas.Series(to_strings(array), dtype=object),
    ),
    "strings": ("numpy", lambda _, array: to_strings(array)),
    "readlines": ("numpy", lambda _, array: [puzzle + "\n" for puzzle in to_strings(array)]),
    "nested-lists": ("numpy", lambda _, array: array.reshape(-1, 9, 9).tolist()),
    "characters": ("numpy", lambda _, array: _characters(array)),
}


def as_cells(value):
    """One value of any of them, as 81 numbers."""
    value = value.as_py() if hasattr(value, "as_py") else value
    rows = value if isinstance(value[0], list) else [value]
    return [int(cell) for row in rows for cell in row]
