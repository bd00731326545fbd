"""Each interface beside its neighbour, which does about as much work.

The two share a group, so the table gives the slower one as a multiple of the other.
"""

import json
import os
from functools import partial

import pytest

import cydoku
from cydoku._cli.main import Report, parse, run_command
from tests.samples import PUZZLE, ROOT, SOLUTION, block, lines, rows_of

PROSE = "Let me look at the next row, where the 5 has only one place left.\n" * 186  # 12 KB
ROWS = 100_000
PAIRS = {}


def pair(function):
    """Enters a function that takes a folder, and returns a call and its neighbour."""
    PAIRS[function.__name__] = function
    return function


def command(*arguments):
    """Returns a call of the command in this process, so that its start does not count."""
    parsed = parse([*map(str, arguments), "--threads", "1", "-o", os.devnull])

    def call():
        report = Report()
        report.job = parsed.task()
        run_command(parsed, report)
        report.close()
        return report.exit_status == 0

    return call


def table_in(folder):
    puzzles = cydoku.generate_many(1000, seed=1).values
    solutions = cydoku.solve_many(puzzles).values
    rows = [f"{n},{puzzles[n % 1000]},{solutions[n % 1000]},{n % 7}.5" for n in range(ROWS)]
    (folder / "table.csv").write_text(lines(["id,puzzle,answer,rating", *rows]))
    return folder / "table.csv"


@pair
def count_to_two_and_solve(folder):
    return lambda: cydoku.count(PUZZLE, 2), lambda: cydoku.solve(PUZZLE)


@pair
def check_and_solve(folder):
    return lambda: cydoku.check(PUZZLE, SOLUTION), lambda: cydoku.solve(PUZZLE)


@pair
def candidates_and_hint(folder):
    return lambda: cydoku.candidates(PUZZLE), lambda: cydoku.hint(PUZZLE)


@pair
def spaced_6x6_and_9x9(folder):
    cells = cydoku.generate(seed=1, size=6)
    six, nine = lines(" ".join(cells[at : at + 6]) for at in range(0, 36, 6)), block(PUZZLE, " ")
    return lambda: cydoku.solve(six), lambda: cydoku.solve(nine)


@pair
def framed_and_spaced(folder):
    framed, spaced = cydoku.render(PUZZLE, "pretty"), block(PUZZLE, " ")
    return lambda: cydoku.solve(framed), lambda: cydoku.solve(spaced)


@pair
def score_after_prose_and_alone(folder):
    grid = block(SOLUTION, " ")
    reply = PROSE + grid
    return lambda: cydoku.score(PUZZLE, reply), lambda: cydoku.score(PUZZLE, grid)


@pair
def score_of_a_repeated_row_and_split(folder):
    reply = lines([" ".join(rows_of(SOLUTION)[0])] * 4000)
    return lambda: cydoku.score(PUZZLE, reply), reply.split


@pair
def exact_candidates_and_count(folder):
    records = map(json.loads, (ROOT / "tests/variants/faults.jsonl").read_text().splitlines())
    record = next(one for one in records if one["name"] == "exact candidates are slow")
    return lambda: cydoku.candidates(record, exact=True), lambda: cydoku.count(record, 2)


@pair
def shuffle_and_solve_with_keep(folder):
    table = table_in(folder)
    return command("shuffle", "--keep", table), command("solve", "--keep", table)


@pair
def keep_as_json_lines_and_as_csv(folder):
    solve = ["solve", "--keep", table_in(folder), "--format"]
    return command(*solve, "jsonl"), command(*solve, "csv")


@pair
def explain_in_full_and_brief(folder):
    (folder / "puzzles.txt").write_text(lines(cydoku.generate_many(200, seed=1).values))
    explain = ["explain", "--format", "jsonl", folder / "puzzles.txt"]
    return command(*explain), command(*explain, "--brief")


@pair
def rate_and_count_killers(folder):
    killers = cydoku.generate_many(40, seed=1, variant="killer").values
    rate, count = partial(cydoku.rate_many, threads=1), partial(cydoku.count_many, threads=1)
    return lambda: rate(killers), lambda: count(killers, 2)


@pytest.mark.parametrize("side", [0, 1], ids=["first", "second"])
@pytest.mark.parametrize("name", PAIRS)
def test_neighbours(benchmark, name, side, tmp_path):
    benchmark.group = name.replace("_", " ")
    assert benchmark(PAIRS[name](tmp_path)[side]) is not False
