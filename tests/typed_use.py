"""What a type checker makes of the public functions. test_api.py has mypy check this file."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numpy as np
from numpy.typing import NDArray
from typing_extensions import assert_type

import cydoku
from cydoku import Batch, Level, Status, Step

Grids = np.ndarray[tuple[int, int], np.dtype[np.int16]]


class Column:
    def __arrow_c_stream__(self) -> object: ...


def use(puzzle: str, board: list[list[int]], lazy: Iterator[bytes], grids: Grids) -> None:
    assert_type(cydoku.solve(board), list[list[int]])
    values, status = cydoku.solve_many([puzzle], executor=ThreadPoolExecutor())
    assert_type(values, list[str | None])
    assert_type(status, list[Status])
    assert_type(cydoku.minimize_many([board]).values, list[list[list[int]] | None])
    assert_type(cydoku.shuffle_many(lazy).values, list[bytes | None])
    assert_type(cydoku.canonical_many((puzzle, puzzle)).values, tuple[str | None, ...])
    assert_type(cydoku.solve_many(grids), Batch[Grids, NDArray[np.uint8]])
    assert_type(cydoku.solve_many(Column()).values, Column)
    assert_type(cydoku.count_many(values, None).values, list[int | None])
    assert_type(cydoku.check_many(grids, grids).values, NDArray[np.bool_])
    assert_type(cydoku.rate_many([puzzle]).values, list[Level | None])
    assert_type(cydoku.difficulty_many(grids).values, NDArray[np.float64])
    assert_type(cydoku.explain_many([puzzle]).values, list[list[Step] | None])
    assert_type(cydoku.generate_many(3).values, list[str | None])
    assert_type(cydoku.generate(level=cydoku.rate(puzzle)), str)
    assert_type(cydoku.generate(technique=cydoku.hint(puzzle)[0].technique), str)
    untyped: Batch = cydoku.solve_many([puzzle])
    assert_type(untyped.values, Any)
    cydoku.solve(puzzle, mode="best")  # type: ignore[call-overload]
