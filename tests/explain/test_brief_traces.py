"""Brief traces have what each step does, in every format."""

import csv
import io
import json

import pyarrow.parquet as pq

import cydoku
from tests.samples import CLASHING, PUZZLE, SOLUTION, lines, run


def test_brief_traces_have_what_each_step_does(tmp_path):
    puzzles = [*cydoku.generate_many(5, seed=1, difficulty=(3, 8)).values, SOLUTION]
    puzzles += [cydoku.generate(size=size, seed=1, level="hard") for size in (6, 8, 16)]
    keys = "technique", "difficulty", "placements", "eliminations"
    wanted = [
        [{key: step.as_dict()[key] for key in keys} for step in cydoku.explain(one)]
        for one in puzzles
    ]
    wanted.append(None)

    def trace(*options):
        return run(
            "explain", "--brief", "--size", "any", *options, input=lines([*puzzles, CLASHING])
        ).stdout

    assert [json.loads(line)["steps"] for line in trace("--format", "jsonl").splitlines()] == wanted
    rows = csv.DictReader(io.StringIO(trace("--format", "csv")))
    assert [json.loads(row["steps"] or "null") for row in rows] == wanted
    trace("-o", tmp_path / "traces.parquet")
    stored = pq.read_table(tmp_path / "traces.parquet")["steps"].to_pylist()
    for step in [step for steps in stored for step in steps or ()]:
        step |= {key: [[*place.values()] for place in step[key]] for key in keys[2:]}
    assert stored == wanted
    assert run("explain", "--brief", PUZZLE).stdout.startswith("hidden-single 1.2 r1c4=3\n")
