"""A count beyond 64 bits is exact wherever it goes, or is refused; it never wraps."""

import json
import pickle
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

import cydoku
from cydoku._containers.containers import open_container
from cydoku._core.kinds import Count
from cydoku._core.results import Results
from cydoku._format.output_templates import writer_for
from tests.libraries import pl
from tests.samples import CLASHING, EMPTY, PUZZLE, run
from tools.puzzles import to_array

ALL_GRIDS = 6_670_903_752_021_072_936_960
PUZZLES = [EMPTY, PUZZLE, CLASHING]


def results_with(count, limit=None):
    """What counting PUZZLES would give, if the first had this many solutions."""
    width = 8 if count < 1 << 64 else 16
    values = bytearray(b"".join(n.to_bytes(width, "little") for n in (count, 1, 0)))
    status = cydoku.Status.MULTIPLE, cydoku.Status.UNIQUE, cydoku.Status.INVALID
    return Results(Count(limit, width), values, bytearray(status), 1 << status[0] | 1 << status[1])


@pytest.mark.parametrize("count", [(1 << 63) - 1, 1 << 63, (1 << 64) - 1, 1 << 64, ALL_GRIDS])
@pytest.mark.parametrize("make", [list, to_array, np.array, pd.Series, pl.Series, pa.array])
def test_containers(make, count):
    results = pickle.loads(pickle.dumps(results_with(count)))
    values = open_container(make(PUZZLES), float("inf")).wrap(results).values
    values = values.to_pylist() if make is pa.array else list(values)
    assert [int(value) for value in values[:2]] == [count, 1]
    assert values[2] is None or values[2] is pd.NA or values[2] == 0


@pytest.mark.parametrize("count", [1 << 64, 10**20, 10**20 - 1, (1 << 96) + 7, ALL_GRIDS])
def test_text(count):
    puzzles = open_container(PUZZLES, float("inf")).puzzles
    for limit, sign in (None, ""), (count, "+"), (count + (1 << 64), ""):
        writer = writer_for("line", "count", Count(limit))
        assert bytes(writer.write(puzzles, results_with(count, limit))).split()[:2] == [
            f"{count}{sign}".encode(),
            b"1",
        ]


@pytest.mark.unsanitized
def test_pieces_of_both_widths_are_joined():
    with ThreadPoolExecutor(2) as pool:
        batch = cydoku.count_many([*[PUZZLE] * 64, EMPTY, *[PUZZLE] * 99], None, executor=pool)
    assert batch.values == [*[1] * 64, ALL_GRIDS, *[1] * 99]


@pytest.mark.unsanitized
def test_command(tmp_path):
    count = "count", "--limit", "none", EMPTY
    assert json.loads(run(*count, "--format", "jsonl").stdout)["count"] == ALL_GRIDS
    run(*count, "-o", tmp_path / "out.parquet")
    assert pq.read_table(tmp_path / "out.parquet")["count"].to_pylist() == [ALL_GRIDS]
    refused = run(*count, "-o", tmp_path / "out.npy")
    assert (refused.returncode, "64 bits" in refused.stderr) == (2, True)
    assert not (tmp_path / "out.npy").exists()
