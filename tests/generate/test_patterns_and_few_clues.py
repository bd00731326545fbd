"""Puzzles for a given pattern or solution, and with under 20 clues."""

import hashlib
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import cydoku
from tests.boards import pair
from tests.samples import OTHER, OTHER_SOLUTION, PUZZLE, SOLUTION, block, run

PICTURE = "".join("." if symbol == "." else "#" for symbol in OTHER)


def blanks(puzzle):
    return [symbol == "." for symbol in puzzle]


def test_a_pattern_in_any_form():
    made = cydoku.generate(pattern=OTHER, seed=1)
    assert (blanks(made), cydoku.count(made, 2)) == (blanks(OTHER), 1)
    mask = ~np.array(blanks(OTHER)).reshape(9, 9)
    for pattern in (
        PICTURE,
        block(PICTURE, " "),
        PICTURE.replace("#", "X"),
        mask,
        mask.tolist(),
        mask * 1,
    ):
        assert cydoku.generate(pattern=pattern, seed=1) == made


def test_patterns_of_few_clues():
    for model in cydoku.generate_many(5, clues=21, seed=1).values:
        puzzles = cydoku.generate_many(3, pattern=model, seed=1).values
        assert [*map(blanks, puzzles)] == [blanks(model)] * 3
        assert (cydoku.count_many(puzzles, 2).values, len({*puzzles})) == ([1] * 3, 3)


def test_a_pattern_goes_with_other_options():
    assert cydoku.rate(cydoku.generate(pattern=OTHER, level="easy", seed=1)) == "easy"
    assert 7 <= cydoku.difficulty(cydoku.generate(pattern=OTHER, difficulty=(7, 8), seed=1)) <= 8
    six = cydoku.generate(pattern=pair(6)[0], level="easy", seed=1)
    assert (blanks(six), cydoku.rate(six)) == (blanks(pair(6)[0]), "easy")
    model = cydoku.generate(rules=["diagonal"], seed=1)
    made = cydoku.generate(pattern=model, rules=["diagonal"], seed=2)
    assert (blanks(made), cydoku.count(made, 2, rules=["diagonal"])) == (blanks(model), 1)
    assert cydoku.generate(pattern=PUZZLE, solution=SOLUTION) == PUZZLE


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"clues": 30, "symmetry": "mirror"},
        {"level": "hard"},
        {"variant": "killer"},
        {"variant": "jigsaw"},
    ],
    ids=str,
)
def test_puzzles_for_a_given_solution(options):
    puzzles = cydoku.generate_many(4, solution=SOLUTION, seed=1, **options).values
    assert cydoku.solve_many(puzzles, mode="unique").values == [SOLUTION] * 4
    assert len({*puzzles}) == 4


def test_a_given_solution_has_its_own_size():
    for options in {}, {"level": "easy"}:
        assert (
            cydoku.solve(cydoku.generate(solution=pair(12)[1], **options), mode="unique")
            == pair(12)[1]
        )


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"pattern": "#" * 16 + "." * 65}, "no clue in rows 4 and 5"),
        ({"pattern": ("#....." * 14)[:81]}, "no clue in columns 2 and 3"),
        ({"pattern": "#" + ".........#" * 8}, "17 to 81 clues, not 9"),
        ({"pattern": OTHER, "clues": 30}, "leaves no choice"),
        ({"pattern": OTHER, "solution": SOLUTION}, "this solution this pattern"),
        ({"pattern": "#..#" + "." * 8 + "#..#"}, "turned up in .* rounds"),
        ({"pattern": "#" * 80}, "80 cells"),
        ({"solution": PUZZLE}, "must be a full grid"),
        ({"solution": SOLUTION, "rules": ["diagonal"]}, "meets the rules"),
        ({"solution": SOLUTION, "level": "extreme"}, "or a given solution"),
        ({"solution": SOLUTION, "size": 6}, "81 cells, not 36"),
    ],
)
def test_what_cannot_be_met(options, cause):
    with pytest.raises(cydoku.SudokuError, match=cause):
        cydoku.generate(**options)


def test_the_command_takes_them_as_words_or_files(tmp_path):
    (path := tmp_path / "mask.txt").write_text(block(PICTURE))
    made = cydoku.generate(pattern=OTHER, seed=1)
    assert [run("generate", "--pattern", one, "--seed", 1).stdout for one in (path, PICTURE)] == [
        f"{made}\n"
    ] * 2
    assert cydoku.solve(run("generate", "--solution", OTHER_SOLUTION).stdout) == OTHER_SOLUTION


@pytest.mark.parametrize(("clues", "count"), [(19, 300), (18, 12)])
def test_few_clues(clues, count):
    puzzles = cydoku.generate_many(count, clues=clues, seed=1).values
    assert {81 - puzzle.count(".") for puzzle in puzzles} == {clues}
    assert {*cydoku.count_many(puzzles, 2).values} == {1}
    assert len({*cydoku.canonical_many(puzzles).values}) == count
    assert cydoku.generate_many(7, clues=clues, seed=1).values == puzzles[:7]


def test_a_seed_gives_the_same_rare_puzzles_everywhere():
    with ThreadPoolExecutor(2) as pool:
        for where in {"threads": 1}, {"threads": 3}, {"executor": pool}:
            puzzles = cydoku.generate_many(270, clues=19, seed=7, **where).values
            puzzles += cydoku.generate_many(20, pattern=OTHER, seed=7, **where).values
            assert hashlib.sha256("".join(puzzles).encode()).hexdigest()[:16] == "28a8bbc7faa92af5"
