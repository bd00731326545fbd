"""Measures what surrounds the search: threads, small batches, files, start-up, a cluster, counting.

Contestants take turns, and a ratio is the median over the pairs of runs.
"""

import argparse
import importlib
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

import cydoku
from tools import files as layout_files
from tools.compare import race, speedup
from tools.containers import CONTAINERS
from tools.puzzles import BUNDLED, drop_clue, load, to_strings

COMMAND = str(Path(sys.executable).with_name("cydoku"))
# A child's peak memory counts its parent's at the fork, so a small process starts it.
PEAK_MEMORY = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss // 1024)
"""


def run(*command):
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)


def peak_megabytes(*command):
    return int(subprocess.check_output([sys.executable, "-c", PEAK_MEMORY, *command]))


def threads(array):
    def measure(size):
        batch = np.resize(array, (size, 81))
        return race([lambda n=n: cydoku.solve_many(batch, threads=n) for n in (1, 2)], 41)

    for size in 300, 500, 1000, 1500, 3000, 10_000, 50_000:
        one, two = measure(size)
        print(
            f"{size} take {1e3 * min(one):.2f} ms; two threads against one: {speedup(one, two):.2f}"
        )


def sizes(array):
    strings = to_strings(np.resize(array, (20_000, 81)))

    def measure(size):
        batches = [strings[start : start + size] for start in range(0, max(2000, size), size)]
        solve, solve_many = cydoku.solve, cydoku.solve_many
        return race(
            [
                lambda: [[solve(puzzle) for puzzle in batch] for batch in batches],
                lambda: [solve_many(batch, threads=1) for batch in batches],
            ],
            15,
        )

    for size in 1, 2, 4, 16, 17, 32, 64, 159, 160, 256, 513, 1000, 10_000:
        print(f"a batch of {size} against a loop: {speedup(*measure(size)):.2f}")


def files(array):
    strings, solutions = to_strings(array), to_strings(cydoku.solve_many(array).values)
    lines = [f"{n},{p},{s},1.5\n" for n, (p, s) in enumerate(zip(strings, solutions, strict=True))]
    in_memory = np.resize(array, (2_000_000, 81))
    with tempfile.NamedTemporaryFile("w", suffix=".csv") as file:
        file.write("id,puzzle,solution,rating\n")
        command = [COMMAND, "solve", "--threads", "1", file.name]
        for start, stop in (0, 2_000_000), (2_000_000, 20_000_000):
            file.writelines(lines[row % len(lines)] for row in range(start, stop))
            file.flush()
            whole, bare = race(
                [lambda: run(*command), lambda: cydoku.solve_many(in_memory, threads=1)], 7
            )
            print(
                f"{stop} rows: {min(whole):.2f} s, {peak_megabytes(*command)} MB,"
                f" {speedup(whole, bare):.2f} times solve_many on 2000000"
            )


def layouts(array):
    """`cydoku solve` on 200,000 puzzles; then on ten times as many, whole and cut off."""

    def seconds_and_megabytes(path):
        started, peak = time.perf_counter(), peak_megabytes(COMMAND, "solve", path)
        return time.perf_counter() - started, peak

    strings = to_strings(array)
    with tempfile.TemporaryDirectory() as folder:
        lines, small, large = (Path(folder, name) for name in ("lines", "small", "large"))
        layout_files.write(lines, "lines", strings, 200_000)
        for layout in layout_files.LAYOUTS:
            layout_files.write(small, layout, strings, 200_000)
            layout_files.write(large, layout, strings, 2_000_000)
            ours, plain = race([lambda p=p: run(COMMAND, "solve", p) for p in (small, lines)], 7)
            report = f"{layout}: {1000 * min(ours):.0f} ms, {speedup(ours, plain):.2f} times lines"
            for state in "whole", "cut off":
                (short, low), (long, high) = map(seconds_and_megabytes, (small, large))
                report += f"; {state}: {long / short:.1f} times as long, {low} to {high} MB"
                for path in small, large:
                    os.truncate(path, path.stat().st_size - 50)
            print(report, flush=True)


def unlike(array):
    """Files in which no two records look alike, so that no record template fits."""
    rng, strings = random.Random(1), to_strings(np.resize(array, (50_000, 81)))
    with tempfile.TemporaryDirectory() as folder:
        for layout, (header, record) in layout_files.UNLIKE.items():
            path = Path(folder, layout)
            path.write_text(header + "".join(record(rng, puzzle) for puzzle in strings))
            (times,) = race([lambda p=path: run(COMMAND, "solve", p)], 3)
            print(f"{layout}: {len(strings) / min(times):,.0f} records a second", flush=True)


def traces(array):
    """`cydoku explain --format jsonl` on random puzzles, with its words and without."""
    puzzles = "\n".join(cydoku.generate_many(1000, seed=1).values).encode()
    for more in [], ["--brief"]:
        command, started = [COMMAND, "explain", "--format", "jsonl", *more], time.perf_counter()
        size = len(subprocess.check_output([*command, "--threads", "1"], input=puzzles))
        print(*command[1:], f"{time.perf_counter() - started:.2f} ms, {size / 1e6:.1f} KB a puzzle")


def containers(array):
    for name, (library, make) in CONTAINERS.items():
        batch = make(importlib.import_module(library), array)
        times = race([lambda b=b: cydoku.solve_many(b, threads=1) for b in (batch, array)], 21)
        print(f"{name}: {speedup(*times):.2f} times an array")


COPY_PARQUET = """
import sys, pyarrow.parquet as parquet
table = parquet.ParquetFile(sys.argv[1])
with parquet.ParquetWriter(sys.argv[2], table.schema_arrow) as writer:
    for batch in table.iter_batches():
        writer.write_batch(batch)
"""


def parquet(array):
    """Five million different puzzles, with an id, a solution and a rating each."""
    import pyarrow
    from pyarrow.parquet import write_table

    count = 5_000_000
    puzzles = pyarrow.array(to_strings(array)).take(np.arange(count) % len(array))
    puzzles = cydoku.shuffle_many(puzzles, seed=1).values
    columns = {
        "id": np.arange(count),
        "puzzle": puzzles,
        "answer": cydoku.solve_many(puzzles).values,
    }
    with tempfile.TemporaryDirectory() as folder:
        given, out = f"{folder}/in.parquet", f"{folder}/out.parquet"
        write_table(pyarrow.table(columns | {"rating": np.arange(count) % 90 / 10}), given)
        commands = (
            [COMMAND, "solve", "--keep", given, "-o", out],
            [sys.executable, "-c", COPY_PARQUET, given, out],
        )
        times = race([lambda c=c: run(*c) for c in commands], 3)
        for name, command, taken in zip(["cydoku", "a copy"], commands, times, strict=True):
            print(f"{name}: {min(taken):.1f} s, {peak_megabytes(*command)} MB")


def counting(array):
    """All solutions of nine of the puzzles, with their clues dropped at random."""
    rng = np.random.default_rng(1)
    for clues in 16, 14, 12, 10, 8, 6, 4, 2, 0:
        grids = array[rng.choice(len(array), 9)]
        while (rows := np.flatnonzero(np.count_nonzero(grids, axis=1) > clues)).size:
            drop_clue(rng, grids, rows)
        times = [race([lambda g=g: cydoku.count(g, None, threads=1)], 1)[0][0] for g in grids]
        print(
            f"{clues} clues: median {np.median(times):.3f} s, most {max(times):.3f} s", flush=True
        )


def start(array):
    puzzle = to_strings(array[:1])[0]
    ours, bare = race(
        [lambda: run(COMMAND, "solve", puzzle), lambda: run(sys.executable, "-c", "pass")], 60
    )
    print(f"one puzzle: {1000 * min(ours):.0f} ms, {speedup(ours, bare):.2f} times a bare Python")


def cluster(array):
    from distributed import Client

    array = np.resize(array, (500_000, 81))
    with Client(
        n_workers=1, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
    ) as client:
        for name, count, job in [
            ("solve", len(array), lambda **where: cydoku.solve_many(array, **where)),
            ("generate", 50_000, lambda **where: cydoku.generate_many(50_000, seed=1, **where)),
        ]:
            places = {"threads": 1}, {"executor": client.get_executor(pure=False)}
            here, there = race([lambda j=job, w=where: j(**w) for where in places], 3)
            print(
                f"{name}: {1e6 * min(here) / count:.2f} us on one thread,"
                f" {1e6 * min(there) / count:.2f} us through one worker"
            )


def main():
    around = threads, sizes, containers, start, cluster, counting
    measures = {one.__name__: one for one in (*around, files, layouts, unlike, traces, parquet)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("file", nargs="?", default=BUNDLED / "hard.txt")
    options = parser.parse_args()
    measures[options.measure](load(options.file))


if __name__ == "__main__":
    main()
