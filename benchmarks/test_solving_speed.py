"""Each engine, in single calls and in batches. Every timed answer is checked."""

import numpy as np
import pytest

import cydoku
from tests.reference import are_solutions
from tools.puzzles import count_guesses, to_array, to_strings


def sample_for(engine, puzzles, size):
    """The classic engine can take minutes on one puzzle, so it gets a few that it can do."""
    if engine == "auto":
        return puzzles[:size]
    quick = (p for p in puzzles[:200] if finishes_soon(p))
    sample = [puzzle for _, puzzle in zip(range(10), quick, strict=False)]
    if not sample:
        pytest.skip("too slow for the classic engine")
    return np.array(sample)


def finishes_soon(puzzle):
    batch = cydoku.solve_many([puzzle], engine="classic", timeout=0.5)
    return batch.status != [cydoku.Status.TIMED_OUT]


def solvable(puzzles):
    return puzzles[cydoku.count_many(puzzles, 1).values == 1]


@pytest.mark.parametrize("engine", ["auto", "classic"])
def test_single_calls(measure, puzzles, engine):
    sample = sample_for(engine, solvable(puzzles), 1000)
    strings = to_strings(sample)
    guesses = sum(count_guesses(puzzle, engine=engine) for puzzle in sample)
    answers = measure(
        lambda: [cydoku.solve(s, engine=engine) for s in strings], len(sample), guesses
    )
    assert are_solutions(sample, to_array(answers))


@pytest.mark.parametrize(
    ("engine", "mode", "threads"),
    [
        ("auto", "smallest", 1),
        ("auto", "smallest", None),
        ("auto", "any", 1),
        ("classic", "smallest", 1),
    ],
)
def test_batch(measure, puzzles, engine, mode, threads):
    sample = sample_for(engine, solvable(puzzles), None)
    batch = measure(
        lambda: cydoku.solve_many(sample, mode=mode, engine=engine, threads=threads),
        len(sample),
        count_guesses(sample, mode, engine),
    )
    assert are_solutions(sample, batch.values)


def test_batches_of_64(measure, puzzles):
    sample = solvable(puzzles)[:1280]
    parts = [sample[start : start + 64] for start in range(0, len(sample), 64)]
    batches = measure(lambda: [cydoku.solve_many(part) for part in parts], len(sample))
    assert are_solutions(sample, np.concatenate([batch.values for batch in batches]))
