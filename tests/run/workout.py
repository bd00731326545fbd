"""Calls that reach each engine and reader at its deepest, for test_threads.py.

It runs as a process of its own: a crash must not take the tests along, and each first use must
happen on the threads. Nothing but cydoku is imported, since NumPy might turn the GIL on.

usage: workout.py THREADS STACK_KB
"""

import io
import json
import sys
import threading
from pathlib import Path

import cydoku

ROOT = Path(__file__).resolve().parents[2]
HARD = (ROOT / "benchmarks" / "puzzles" / "hard.txt").read_text().split()[-600:]
EASY = "56..1...8.39.4.......65.....45.....9.98.3.1............7.483.5.18.5..3.....7....."
STUBBORN = "..........9...45......76..8...8..............1..6...........75..................."
SIXTEEN = (ROOT / "tests" / "engines" / "hard-16.txt").read_text().split()[-2]
ROWS = [[int(cell) for cell in EASY.replace(".", "0")[at : at + 9]] for at in range(0, 81, 9)]


def read(text):
    try:
        return list(cydoku.read(io.StringIO(text)))
    except cydoku.UnreadableInput as error:
        return str(error)


def nested(depth, opening, closing):
    return opening * depth + json.dumps(EASY) + closing * depth + "\n"


CALLS = [
    lambda: cydoku.count(EASY[:45] + "." * 36, None),
    lambda: cydoku.count_many([EASY[:54] + "." * 27] * 3, None),
    lambda: [cydoku.solve(one) for one in (STUBBORN, "." * 81, ROWS, SIXTEEN, "." * 16)],
    lambda: cydoku.solve(EASY, engine="classic"),
    lambda: cydoku.solve_many([*HARD, STUBBORN, "." * 81]),
    lambda: cydoku.minimize_many([*HARD[:200], STUBBORN]),
    lambda: cydoku.minimize(cydoku.solve(EASY)),
    lambda: next(cydoku.solutions(STUBBORN)),
    lambda: cydoku.generate_many(300, seed=1, level="hard"),
    lambda: cydoku.generate(seed=1, level="extreme"),
    lambda: cydoku.generate(seed=1, technique="unique-loop"),
    lambda: cydoku.generate(seed=1, size=16, symmetry="half-turn"),
    lambda: cydoku.solve(cydoku.generate(seed=1, variant="killer")),
    lambda: cydoku.render(cydoku.generate(seed=1, variant="jigsaw"), "svg"),
    lambda: [*map(str, cydoku.explain(cydoku.generate(seed=1, variant="thermo", level="hard")))],
    lambda: cydoku.minimize(cydoku.generate(seed=1, variant="sandwich"), drop="both"),
    lambda: cydoku.render(cydoku.generate(seed=1, variant="arrow"), "link"),
    lambda: [*map(str, cydoku.explain(cydoku.generate(seed=1, size=12, level="hard")))],
    lambda: (cydoku.generate(seed=1, clues=19), cydoku.generate(seed=1, pattern=EASY)),
    lambda: cydoku.solve_many(["." * 36] * 600),
    lambda: cydoku.canonical_many([EASY, cydoku.solve(EASY), "." * 81]),
    lambda: cydoku.rate_many(cydoku.shuffle_many(HARD, seed=1).values),
    lambda: cydoku.check_many(HARD, HARD),
    lambda: cydoku.difficulty_many(cydoku.generate_many(300, seed=2).values),
    lambda: cydoku.render(cydoku.explain(HARD[0]), "html"),
    lambda: [step.as_dict() for step in cydoku.hint(HARD[1])],
    lambda: (cydoku.candidates(ROWS), cydoku.mistakes(EASY, ROWS), cydoku.render(SIXTEEN)),
    lambda: [
        read(text) for text in (f"id,puzzle\n1,{EASY}", json.dumps(ROWS), cydoku.render(EASY))
    ],
    lambda: read(f'<games><game data="{EASY}"/></games>'),
    lambda: [read(nested(depth, "[", "]") * 2) for depth in (99, 5000)],
    lambda: [read(nested(depth, '{"a": ', "}") * 2) for depth in (99, 5000)],
    lambda: [read(nested(depth, '{"a":\n', "}")) for depth in (99, 5000)],
    lambda: read(nested(99, "[\n", "]")),
    lambda: read("[\n" + nested(98, '{"a":\n', "}") + "]"),
]


def main(thread_count, stack_kb):
    outcomes, barrier = [[] for _ in range(thread_count)], threading.Barrier(thread_count)

    def work(outcome):
        for number, call in enumerate(CALLS):
            barrier.wait()
            print(number, file=sys.stderr, flush=True)
            try:
                outcome.append(call())
            except Exception as error:
                outcome.append(error)

    threading.stack_size(1024 * stack_kb)  # The jobs' helpers get it too.
    threads = [threading.Thread(target=work, args=[outcome]) for outcome in outcomes]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    threading.stack_size(0)
    expected = [call() for call in CALLS]
    wrong = {
        number: repr(found)[:200]
        for outcome in outcomes
        for number, (found, right) in enumerate(zip(outcome, expected, strict=True))
        if found != right
    }
    print(json.dumps({"wrong": wrong, "gil": getattr(sys, "_is_gil_enabled", lambda: True)()}))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
