"""A program written against the first release. Every later one must print expected.txt."""

import gzip
import io  # noqa: F401
import pickle  # noqa: F401
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor  # noqa: F401
from pathlib import Path

import numpy

import cydoku

OWN = (Path(__file__).parent / "puzzles.txt").read_text().split()
P, Q = OWN[:2]
MANY, CLASH = "." * 30 + P[30:], "11" + "." * 79
MIXED = [P, MANY, CLASH, "oops", Q]
ROWS = [[int(d) for d in P.replace(".", "0")[i : i + 9]] for i in range(0, 81, 9)]
BLOCK = "".join("".join(map(str, row)) + "\n" for row in ROWS)
ARRAY = numpy.array([ROWS, ROWS], numpy.int16)
S = cydoku.solve(P)


def plain(value):
    if isinstance(value, numpy.ndarray):
        return str(value.dtype), value.tolist()
    if isinstance(value, (list, tuple)):
        return type(value).__name__, [plain(v) for v in value]
    return int(value) if isinstance(value, cydoku.Status) else value


def show(call):
    try:
        got = plain(eval(call, vars(cydoku) | globals()))
    except Exception as error:
        kinds = (
            cydoku.InvalidPuzzle,
            cydoku.NoSolution,
            cydoku.MultipleSolutions,
            cydoku.TimedOut,
            ValueError,
            TypeError,
        )
        got = [k.__name__ for k in kinds if isinstance(error, k)]
    print(call, "->", got)


def command(line, text=""):
    done = subprocess.run(
        [Path(sys.executable).parent / "cydoku", *line.split()],
        input=text.encode(),
        capture_output=True,
        cwd=scratch,
    )
    print("cydoku", line, "->", done.returncode, done.stdout)


NAMES = [
    name
    for name in ["solve", "count", "check", "generate", "minimize", "canonical", "shuffle", "rate"]
    for name in (name, f"{name}_many")
]
globals().update(
    {
        name: getattr(cydoku, name)
        for name in [*NAMES, "solutions", "read", "render", "Status", "Batch"]
    }
)
for value in (
    "P",
    "P.encode()",
    "BLOCK",
    "ROWS",
    "tuple(sum(ROWS, []))",
    "ARRAY[0]",
    "BLOCK.split()",
    "[list(P[i:i+9]) for i in range(0, 81, 9)]",
    "MANY",
    "CLASH",
):
    for call in (
        "solve({})",
        "solve({}, mode='unique')",
        "count({}, 50)",
        "next(solutions({}))",
        "minimize({})",
        "canonical({})",
        "shuffle({}, seed=3)",
        "rate({})",
        "check({}, S)",
    ):
        show(call.format(value))
for batch in (
    "MIXED",
    "tuple(MIXED)",
    "iter(OWN * 20)",
    "ARRAY",
    "ARRAY.reshape(2, 81).astype('u1')",
    "numpy.array(OWN)",
    "[]",
):
    for call in (
        "solve_many({}, threads=2)",
        "count_many({}, 7)",
        "minimize_many({})",
        "canonical_many({})",
        "shuffle_many({}, seed=9)",
        "rate_many({})",
    ):
        show(call.format(batch))
for call in (
    "solve(P, engine='classic', timeout=60)",
    "count('.' * 81, 1000)",
    "count('.' * 81, None, timeout=0)",
    "solve(P, mode='x')",
    "check_many([P, P, CLASH], [S, Q, S])",
    "solve_many(MIXED, executor=ThreadPoolExecutor(2))",
    "[(s.name, s.value) for s in Status][:6]",
    "pickle.loads(pickle.dumps(solve_many(MIXED)))",
    "Batch._fields",
    "list(read(io.StringIO(P + '\\n' + BLOCK)))",
    "list(read(io.StringIO(f'a,b\\n{P},{Q}\\n'), column='b'))",
    "generate_many(300, seed=1)",
    "generate(seed=2**70 + 5, clues=30)",
    *(
        f"generate_many(5, seed=4, symmetry='{s}')"
        for s in ("half-turn", "quarter-turn", "mirror", "diagonal")
    ),
    *(
        f"generate_many(5, seed=4, level='{level}')"
        for level in ("simple", "easy", "medium", "hard")
    ),
    *(f"render(S, '{f}', puzzle=P)" for f in ("line", "grid", "spaced", "pretty", "csv", "jsonl")),
):
    show(call)
with tempfile.TemporaryDirectory() as scratch:
    lines = "".join(p + "\n" for p in (P, MANY, CLASH, Q, P))
    for name in (
        "solve",
        "count --limit 9",
        "minimize",
        "canonical",
        "dedupe",
        "shuffle --seed 1",
        "rate",
        "solve --mode unique",
    ):
        for form in "auto", "line", "grid", "spaced", "pretty", "csv", "jsonl":
            command(f"{name} --format {form}", lines)
        command(name, BLOCK)
    command("check --format csv", f"puzzle,solution\n{P},{S}\n{Q},{S}\n")
    command("solve --all --limit 3 --threads 1 --timeout 9 --stats", MANY)
    command(f"solve {P} --engine classic")
    command("solve --column 2", f"{P},{Q}\n")
    command("generate 3 --seed 8 --clues 28 --symmetry mirror --format csv -o made.csv.gz")
    command("check made.csv.gz")
    command("solve -o out.csv", lines)
    print(
        gzip.decompress(Path(scratch, "made.csv.gz").read_bytes()),
        Path(scratch, "out.csv").read_bytes(),
    )
