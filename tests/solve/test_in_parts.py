"""Batches that are read a part at a time: a mix of sizes, and those that outlast their timeout."""

import io
import itertools
import time

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest

import cydoku
from cydoku import Status
from tests.boards import pair
from tests.libraries import pl
from tests.samples import OTHER, PUZZLE, SOLUTION, block, lines
from tests.variants.samples import KILLER, RECORD, SOLVED

SIZES = [9, 4, 16, 9, 6, 4, 4]
PUZZLES = [*(pair(size, seed)[0] for seed, size in enumerate(SIZES)), "oops", KILLER]
SOLUTIONS = [*(pair(size, seed)[1] for seed, size in enumerate(SIZES)), None, SOLVED]
CONTAINERS = {
    "list": list,
    "tuple": tuple,
    "iterator": iter,
    "strings": np.array,
    "objects": lambda items: np.array(items, object),
    "pandas": pd.Series,
    "pandas on Arrow": lambda items: pd.Series(items, dtype="string[pyarrow]"),
    "Arrow": pa.array,
    "Polars": lambda items: pl.Series(items),
}


def as_list(values):
    values = values.to_pylist() if isinstance(values, pa.Array) else values
    return [None if pd.isna(value) or value == "" else value for value in values]


@pytest.mark.parametrize("timeout", [None, 600])
@pytest.mark.parametrize("make", CONTAINERS.values(), ids=CONTAINERS)
def test_a_mix_of_sizes_keeps_its_order_and_its_container(make, timeout):
    values, status = cydoku.solve_many(make(PUZZLES), size="any", timeout=timeout)
    assert as_list(values) == SOLUTIONS
    assert type(values) is type(cydoku.solve_many(make([PUZZLE])).values)
    assert as_list(status) == [Status.UNIQUE if one else Status.INVALID for one in SOLUTIONS]
    verdicts = cydoku.check_many(make(PUZZLES[:7]), make([*SOLUTIONS[:6], "no"]), size="any").values
    assert as_list(verdicts) == [True] * 6 + [False]


@pytest.mark.parametrize("name", ["minimize", "canonical", "rate", "hint", "explain"])
def test_each_of_a_mix_gets_what_it_would_get_alone(name):
    many = getattr(cydoku, f"{name}_many")
    with pytest.warns(UserWarning, match="every puzzle"):
        alone = [many([puzzle]) for puzzle in PUZZLES]
    assert [*zip(*many(PUZZLES, size="any"), strict=True)] == [(*v, *s) for v, s in alone]


def test_counts_of_a_mix_may_be_wide():
    counts = cydoku.count_many(["." * 16, "." * 81, PUZZLE], None, size="any").values
    assert counts == [288, 6670903752021072936960, 1]


def test_a_shuffle_of_a_mix_goes_by_place():
    shuffled = cydoku.shuffle_many(PUZZLES[:7], seed=3, size="any").values
    for place, puzzle in enumerate(PUZZLES[:7]):
        assert shuffled[place] == cydoku.shuffle_many([puzzle] * 7, seed=3).values[place]


def test_one_size_makes_the_others_invalid():
    assert cydoku.solve_many(PUZZLES[:3], size=4).values == [None, SOLUTIONS[1], None]
    assert [*cydoku.read(io.StringIO(lines(PUZZLES[:7])), size="any")] == PUZZLES[:7]
    assert "not 16" in next(cydoku.read(io.StringIO(lines(PUZZLES[:7])), size=4))
    with pytest.raises(ValueError, match="size must be"):
        cydoku.solve_many(PUZZLES, size="all")


def assert_is_cut_short(batch, value):
    done = batch.status.index(Status.TIMED_OUT)
    assert done > 0
    assert {*batch.values[:done]} == {value}
    assert batch.status[-1] == Status.TIMED_OUT


def slowly(value):
    while True:
        yield value
        time.sleep(0.001)


@pytest.mark.parametrize("endless", [itertools.repeat, slowly])
def test_a_timeout_ends_an_endless_iterable(endless):
    assert_is_cut_short(cydoku.solve_many(endless(PUZZLE), timeout=0.5), SOLUTION)
    assert_is_cut_short(cydoku.check_many(endless(PUZZLE), endless(SOLUTION), timeout=0.5), True)


def test_records_that_were_read_in_time_keep_their_answers():
    batch = cydoku.solve_many([RECORD] * 1_000_000, timeout=1)
    assert len(batch.values) == len(batch.status) == 1_000_000
    assert_is_cut_short(batch, SOLVED)


def test_replies_that_were_read_in_time_keep_their_scores():
    replies = [f"I think that this is it:\n{block(SOLUTION, ' ')}Am I right?"] * 300_000
    batch = cydoku.score_many([PUZZLE] * len(replies), replies, timeout=1)
    assert len(batch.values) == len(replies)
    assert_is_cut_short(batch, 1.0)


def test_a_slow_iterable_that_ends_in_time_is_answered_in_full():
    puzzles = itertools.islice(slowly(OTHER), 400)
    assert cydoku.shuffle_many(puzzles, seed=1, timeout=3) == cydoku.shuffle_many(
        [OTHER] * 400, seed=1
    )
    for answers in 399, 401:
        with pytest.raises(ValueError, match="answers"):
            cydoku.check_many(itertools.islice(slowly(OTHER), 400), [SOLUTION] * answers, timeout=3)


def test_a_timeout_covers_compiling_rules(monkeypatch):
    clock = itertools.count()
    monkeypatch.setattr("cydoku._variants.rules.monotonic", lambda: time.monotonic() + next(clock))
    with pytest.raises(cydoku.TimedOut):
        cydoku.solve(RECORD, timeout=5)
    assert next(clock) < len(RECORD["rules"])
    assert cydoku.solve_many([PUZZLE], rules=["diagonal"], timeout=5).status == [Status.TIMED_OUT]


def test_score_and_mistakes_take_a_timeout():
    with pytest.raises(cydoku.TimedOut):
        cydoku.score(KILLER, "no idea", timeout=0)
    with pytest.raises(cydoku.TimedOut):
        cydoku.mistakes(KILLER, "." * 81, timeout=0)
