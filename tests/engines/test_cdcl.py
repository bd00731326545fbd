"""The CDCL solver agrees with the classic one, the 9x9 ones and a SAT solver."""

import itertools
from pathlib import Path

import numpy as np
import pytest

import cydoku
from cydoku import Status
from cydoku._core.geometry import USUAL
from cydoku._core.puzzles import view
from cydoku._solve.jobs import Count, Solve
from tests.boards import numbers, pair, pairs_in, random_grids, solves, text_of
from tests.samples import hard, mixed

SMALL = {(2, 2): (0, 0.6), (2, 3): (0.2, 0.6), (3, 2): (0.2, 0.6), (4, 2): (0.35, 0.6)}


@pytest.mark.parametrize(
    ("puzzle", "smallest"), pairs_in(Path(__file__).parent / "mixed-sizes.txt")
)
def test_smallest_solutions(puzzle, smallest):
    assert cydoku.solve(puzzle) == next(cydoku.solutions(puzzle)) == smallest
    assert solves(cydoku.solve(puzzle, mode="any"), puzzle)


@pytest.mark.parametrize("name", ["top44", "tarek", "blue", "sparse"])
def test_public_sets(request, name):
    if not (folder := request.config.getoption("--sizes")):
        pytest.skip("needs --sizes")
    puzzles, solutions = zip(*pairs_in(folder / f"{name}.txt"), strict=True)
    assert cydoku.solve_many(puzzles).values == solutions


def test_public_25x25(request):
    if not (folder := request.config.getoption("--sizes")):
        pytest.skip("needs --sizes")
    puzzles, verdicts, solutions = zip(*pairs_in(folder / "25x25.txt"), strict=True)
    values, status = cydoku.solve_many(puzzles, symbols="A-Y")
    assert (values, [one.name.lower() for one in status]) == (solutions, [*verdicts])


@pytest.mark.parametrize("size", [18, 20, 21, 22, 24, 25])
def test_the_largest_boards(size):
    puzzle, solution = pair(size)
    assert cydoku.count(puzzle, 2) == 1
    assert 0.4 < 1 - puzzle.count(".") / size**2 < 0.51
    thinner = "".join(
        one if one != "." or at % 3 else solution[at] for at, one in enumerate(puzzle)
    )
    thinner = thinner.replace("1", ".").replace("2", ".").replace(solution[0], ".")
    found = [*itertools.islice(cydoku.solutions(thinner), 50)]
    assert found == sorted(set(found))
    assert found[0] == cydoku.solve(thinner)
    assert 1 < len(found) == cydoku.count(thinner, 50)
    assert all(solves(one, thinner) for one in found)


@pytest.mark.parametrize(("box", "density"), SMALL.items(), ids=str)
def test_agrees_with_the_classic_engine(box, density):
    grids = random_grids(box, 1500, 1, density)
    for call in cydoku.solve_many, lambda *given, **more: cydoku.count_many(*given, 300, **more):
        ours, classic = (call(grids, box=box, engine=engine) for engine in ("auto", "classic"))
        assert np.array_equal(ours.values, classic.values)
        assert np.array_equal(ours.status, classic.status)
    assert {*ours.status} == {Status.UNIQUE, Status.MULTIPLE, Status.NO_SOLUTION, Status.INVALID}
    for grid, count, status in itertools.islice(zip(grids, *ours, strict=True), 200):
        if status != Status.INVALID:
            found = [*itertools.islice(cydoku.solutions(text_of(grid), box=box), 300)]
            assert (len(found), found) == (count, sorted(set(found)))
            assert all(solves(solution, text_of(grid), box) for solution in found[::10])


@pytest.mark.parametrize("box", [(2, 2), (2, 3)])
@pytest.mark.parametrize("mode", ["smallest", "unique"])
def test_single_calls_agree_with_batches(box, mode):
    puzzles = [*map(text_of, random_grids(box, 300, 2, SMALL[box]))]
    for puzzle, solution in zip(puzzles, cydoku.solve_many(puzzles, mode=mode).values, strict=True):
        if solution:
            assert cydoku.solve(puzzle.replace(".", "0"), mode=mode) == solution
        else:
            with pytest.raises(cydoku.SudokuError):
                cydoku.solve(puzzle, mode=mode)


@pytest.mark.parametrize("make", [lambda: Solve("smallest", "auto"), lambda: Count(500, "auto")])
def test_agrees_with_the_9x9_engines(make):
    thinned = hard()[:100].copy()
    thinned[np.arange(100), thinned.argmax(axis=1)] = 0
    puzzles = view(np.concatenate([mixed(3000), hard()[:300], thinned]).reshape(-1))
    general = make()
    general.take_shape(puzzles.geometry)
    ours, theirs = general.run(puzzles), make().run(puzzles)
    assert (ours.values, ours.status) == (theirs.values, theirs.status)
    assert ours.guesses != theirs.guesses


def test_known_counts():
    assert cydoku.count("." * 16, None) == len({*cydoku.solutions("." * 16)}) == 288
    # Relabelling shares out the 28,200,960 grids of 6x6 evenly among the first rows.
    assert cydoku.count("123456" + "." * 30, None) * 720 == 28_200_960
    assert cydoku.count("." * 256, 5000) == 5000


@pytest.mark.parametrize("size", [12, 16])
def test_large_boards_with_few_solutions(size):
    """Counting and enumerating take other ways, through thousands of conflicts."""
    puzzle, solution = pair(size)
    for cell in [cell for cell, symbol in enumerate(puzzle) if symbol != "."][:4]:
        thinner = f"{puzzle[:cell]}.{puzzle[cell + 1 :]}"
        found = [*itertools.islice(cydoku.solutions(thinner), 3000)]
        assert found == sorted(set(found))
        assert 1 < len(found) == cydoku.count(thinner, 3000)
        assert solution in found or solution > found[-1]
        assert found[0] == cydoku.solve(thinner)
        assert all(solves(one, thinner) for one in found[::50])


def test_counting_arguments_take_few_guesses():
    """Fixing its first rows leaves digits too few places, which learning alone hardly finds."""
    puzzle = (
        "................27.............................A..91.4.........."
        "................9..4...........B.......................E........"
        "......2.....F.......................................8.A.D......."
        "1..................3............8..............9.........9......"
    )
    results = Solve("smallest", "auto").run(view(bytes(numbers(puzzle)), geometry=USUAL[16]))
    assert solves(text_of(results.values), puzzle)
    assert results.guesses < 50_000


def test_forgetting_clauses_loses_no_solution():
    """This search outgrows its room for learnt clauses several times."""
    ((puzzle, smallest),) = pairs_in(Path(__file__).parent / "hard-16.txt")
    results = Solve("smallest", "auto").run(view(bytes(numbers(puzzle)), geometry=USUAL[16]))
    assert (text_of(results.values), results.guesses > 20_000) == (smallest, True)
