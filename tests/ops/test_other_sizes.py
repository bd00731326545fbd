"""Each operation on the other sizes."""

import hashlib
import itertools
import re
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import numpy as np
import pytest

import cydoku
from cydoku import Status
from tests.boards import BOXES, FOUR, FOUR_SOLVED, numbers, pair, rows_of, solves
from tests.ops.test_generate import TURNS
from tests.samples import run, skip_under_wine

MINIMAL = [size for size in BOXES if size <= 16]


@pytest.mark.parametrize("box", [*map(BOXES.get, MINIMAL), (3, 2), (2, 6), (8, 2)], ids=str)
def test_generated_puzzles_are_unique_and_minimal(box):
    puzzle = cydoku.generate(box=box, seed=1)
    solution = cydoku.solve(puzzle, mode="unique", box=box)
    assert solves(solution, puzzle, box)
    assert cydoku.check(puzzle, solution, box=box)
    thinner = [f"{puzzle[:n]}.{puzzle[n + 1 :]}" for n, cell in enumerate(puzzle) if cell != "."]
    engine = "classic" if len(puzzle) <= 36 else "auto"
    assert set(cydoku.count_many(thinner, 2, box=box, engine=engine).values) == {2}
    assert cydoku.minimize(puzzle, box=box) == puzzle
    minimal = cydoku.minimize(solution, box=box)
    assert (minimal[0], cydoku.solve(minimal, mode="unique", box=box)) == (".", solution)


@pytest.mark.parametrize("symmetry", TURNS)
@pytest.mark.parametrize("size", [4, 6, 15])
def test_symmetry(size, symmetry):
    puzzles = cydoku.generate_many(3, size=size, seed=2, symmetry=symmetry).values
    assert cydoku.count_many(puzzles, 2).values == [1] * 3
    for puzzle in puzzles:
        clues = np.array(rows_of(numbers(puzzle))) != 0
        assert np.array_equal(clues, TURNS[symmetry](clues))


def test_clues():
    assert cydoku.generate(size=16, clues=200).count(".") == 56
    puzzles = cydoku.generate_many(60, size=6, clues=(14, 16), seed=1).values
    assert {36 - puzzle.count(".") for puzzle in puzzles} == {14, 15, 16}


@pytest.mark.parametrize(
    ("wishes", "cause"),
    [
        ({"size": 26}, "26x26 boards are not supported"),
        ({"size": 7}, "7x7 boards have no boxes"),
        ({"box": (6, 6)}, "36x36"),
        ({"box": (1, 9)}, "at least 2 rows"),
        ({"box": (2, 3), "size": 4}, "do not make"),
        ({"size": 4, "clues": 3}, "4 to 16 clues"),
        ({"size": 4, "level": "easy"}, "every 4x4 puzzle is simple"),
        ({"size": 25, "level": "easy"}, "up to 16x16"),
        ({"size": 25, "clues": "minimal"}, "could take hours"),
        ({"size": 6, "difficulty": 2}, "9x9 only"),
        ({"size": 4, "clues": 9, "symmetry": "quarter-turn"}, "in fours"),
        ({"size": 4, "clues": 9, "symmetry": "half-turn"}, "200,000 attempts"),
    ],
)
def test_request_that_cannot_be_met(wishes, cause):
    with pytest.raises(ValueError, match=cause):
        cydoku.generate(**wishes)


@pytest.mark.parametrize("threads", [1, 3])
def test_a_seed_always_gives_the_same(threads):
    puzzles = [cydoku.generate_many(4, size=n, seed=7, threads=threads).values for n in MINIMAL]
    puzzles += [cydoku.shuffle_many(some, seed=7).values for some in puzzles]
    assert hashlib.sha256(str(puzzles).encode()).hexdigest()[:16] == "4e6a676519f6e215"


@pytest.mark.parametrize("size", BOXES)
def test_shuffled_pairs_stay_pairs(size):
    puzzles, solutions = (cydoku.shuffle_many([grid] * 20, seed=3).values for grid in pair(size))
    assert len(set(puzzles)) > 15
    assert all(map(solves, solutions, puzzles))


def test_shuffling_reaches_every_equivalent_grid():
    """The 288 grids of 4x4 fall into two classes."""
    reached = [{*cydoku.shuffle_many([grid] * 5000).values} for grid in cydoku.solutions("." * 16)]
    assert sorted(map(len, {*map(frozenset, reached)})) == [96, 192]


def test_check():
    answers = [FOUR_SOLVED, "1234341221434321", FOUR, FOUR_SOLVED[:-1], "." * 81, None]
    assert cydoku.check_many([FOUR] * 6, answers).values == [True, *[False] * 5]
    with pytest.raises(cydoku.InvalidPuzzle, match="row 1 has two 3s"):
        cydoku.check("33" + FOUR[2:], FOUR_SOLVED)


def test_for_apps():
    assert cydoku.candidates(FOUR)[0] == [(3,), (4,), (1, 2), (1,)]
    assert cydoku.candidates("G1" + "." * 254)[3][3] == tuple(range(2, 16))
    assert cydoku.solve(cydoku.candidates(FOUR)) == rows_of(numbers(FOUR_SOLVED))
    with pytest.raises(cydoku.InvalidPuzzle, match="holds notes, which go up to 16x16"):
        cydoku.solve([{1}, *[0] * 624])
    board = "1" + "." * 7 + "1" + "." * 27
    assert cydoku.conflicts(board) == [(0, 0), (1, 2)]
    assert cydoku.conflicts(board, box=(3, 2)) == []
    assert cydoku.mistakes(FOUR, "3411" + FOUR[4:]) == [(0, 2)]
    with pytest.raises(cydoku.InvalidPuzzle, match="two Gs") as raised:
        cydoku.solve("GG1" + "." * 253)
    assert raised.value.cells == [(0, 0), (0, 1)]


def test_render():
    assert cydoku.render(FOUR, "spaced") == "3 4 . .\n2 . . .\n1 . . 2\n. . . 3"
    assert cydoku.render("." * 36, box=(3, 2)).splitlines()[3:5] == [
        "│ . . │ . . │ . . │",
        "├─────┼─────┼─────┤",
    ]
    puzzle, solution = pair(16)
    coloured = cydoku.render(solution, puzzle=puzzle, color=True)
    assert "".join(re.findall(r"\033\[1m(.)", coloured)) == puzzle.replace(".", "")
    clues, filled = re.findall(
        r'<g font-size="36".*?</g>', cydoku.render(solution, "svg", puzzle=puzzle)
    )
    assert "".join(re.findall(r">(.)</text>", clues)) == puzzle.replace(".", "")
    assert filled.count("<text") == puzzle.count(".")
    assert run("generate", 3, "--size", 6, "--format", "html").stdout.count("<svg") == 6


@pytest.mark.parametrize(
    ("name", "size"),
    [("difficulty", 4), ("canonical", 10), ("rate", 18), ("explain", 18), ("hint", 25)],
)
def test_a_size_that_an_operation_lacks_is_refused_by_name(name, size):
    puzzle = pair(size)[0]
    with pytest.raises(cydoku.InvalidPuzzle, match=rf"{size}x{size} board, but .*{name}"):
        getattr(cydoku, name)(puzzle)
    with pytest.warns(UserWarning, match="9x9 only"):
        assert getattr(cydoku, f"{name}_many")([puzzle]) == ([None], [Status.INVALID])
    result = run(name, puzzle)
    assert (result.returncode, result.stdout, "9x9 only" in result.stderr) == (2, "invalid\n", True)


def orders(side, width):
    chutes = [range(start, start + width) for start in range(0, side, width)]
    inner = [[*itertools.permutations(chute)] for chute in chutes]
    return [
        sum(lines, ())
        for order in itertools.permutations(inner)
        for lines in itertools.product(*order)
    ]


@pytest.mark.parametrize("box", [(2, 2), (2, 3), (3, 2)], ids=str)
def test_canonical_is_the_smallest_of_all_arrangements(box):
    side = box[0] * box[1]
    for puzzle in [
        *cydoku.generate_many(3, box=box, seed=1).values,
        cydoku.solve("." * side**2, box=box),
    ]:
        grid, forms = np.reshape(numbers(puzzle), (side, side)), []
        for view, rows, columns in itertools.product(
            [grid, grid.T][: 1 + (side == 4)], orders(side, box[0]), orders(side, box[1])
        ):
            labels = {0: 0}
            cells = view[np.ix_(rows, columns)].ravel().tolist()
            forms.append("".join(str(labels.setdefault(digit, len(labels))) for digit in cells))
        assert cydoku.canonical(puzzle, box=box) == min(forms)


@pytest.mark.parametrize("box", [(2, 2), (2, 3), (2, 4), (4, 2)], ids=str)
def test_equivalent_small_boards_share_a_form(box):
    puzzles = cydoku.generate_many(30, box=box, seed=1).values
    forms = cydoku.canonical_many(puzzles, box=box).values
    disguised = cydoku.shuffle_many(puzzles, seed=1, box=box).values
    in_letters = [one.translate(str.maketrans("12345678", "ABCDEFGH")) for one in disguised]
    assert cydoku.canonical_many(in_letters, box=box).values == forms
    kept = run("dedupe", "--box", "{}x{}".format(*box), input="\n".join(puzzles + disguised)).stdout
    assert len(kept.split()) == len({*forms})


def test_there_are_two_4x4_grids_and_all_their_puzzles_are_simple():
    grids = sorted({*cydoku.canonical_many([*cydoku.solutions("." * 16)]).values})
    masks = np.arange(1 << 16)[:, None] >> np.arange(16) & 1
    levels = cydoku.rate_many(np.concatenate([masks * numbers(grid) for grid in grids])).values
    assert (len(grids), {*levels}) == (2, {"", "simple"})


@pytest.mark.unsanitized
def test_executors():
    skip_under_wine()
    puzzles = cydoku.generate_many(300, box=(3, 2), seed=1).values
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        assert cydoku.generate_many(300, box=(3, 2), seed=1, executor=pool).values == puzzles
        for call in cydoku.solve_many, cydoku.minimize_many:
            assert call(puzzles, box=(3, 2), executor=pool) == call(puzzles, box=(3, 2))
