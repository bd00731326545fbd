"""The vector engines agree with the classic one and the reference. Run for every variant."""

import hashlib
import itertools

import numpy as np
import pytest

import cydoku
from cydoku import Status
from tests import reference
from tests.samples import EMPTY, PUZZLE, SOLUTION, hard, mixed, pencil_marks
from tools.puzzles import count_guesses, disguise, load, random_sparse, to_array, to_strings

SIZES = [0, 1, 2, 63, 64, 65, 127, 128, 129, 159, 160, 161, 255, 256, 257, 511, 512, 513]

# The worst of each kind that tools/hunt.py has found for this engine or a simpler one.
STUBBORN = [
    "......6.................92........6............5...29.......................9...8",
    "..............................8.4..............8.......8..........6.3.9......9.36",
    "..........9...7..........8....8........................8..........6.3.9......9.36",
    ".................3.2..17..8...............68....3......8..........6.3.9...4..9.36",
    "8.4..........6..97..3..1............................2............................",
    ".17...........9.85..62.............8.................................4...........",
    "4.7.........8.9..5..6.....1........................................5.......4.....",
    "....9....9.4..6.8..3..8....7.96...4.......5....3.....24.8.6..7......4....1...7..4",
    ".....47........8....783...1........3.....2..9..937.1...5.........398..1.6...2....",
    "........2.........8..........7.....3....................47......29....8........5.",
    ".8..2.............6...8.9.2...4..1...2......8.....3.7......64..1.8.....5..29.....",
    "....6...3........7..32.74...1.......9..........27.8.4.....5.8.......62....83.2..4",
    EMPTY,
]
MOST_GUESSES = 3000


def same(one, other):
    return np.array_equal(one.values, other.values) and np.array_equal(one.status, other.status)


def one_by_one(puzzles, function, *arguments):
    """Batches of 30 go to the single-puzzle engine."""
    parts = [function(part, *arguments) for part in np.array_split(puzzles, len(puzzles) // 30 + 1)]
    return cydoku.Batch(*map(np.concatenate, zip(*parts, strict=True)))


@pytest.fixture(scope="module")
def classic():
    batch = cydoku.solve_many(mixed(3000), engine="classic")
    assert (
        min(np.bincount(batch.status)[[Status.UNIQUE, Status.MULTIPLE, Status.NO_SOLUTION]]) > 100
    )
    return batch


def test_classic_engine_agrees_with_the_reference(classic):
    solved = classic.status != Status.NO_SOLUTION
    assert reference.are_solutions(mixed(3000)[solved], classic.values[solved])
    statuses = [Status.NO_SOLUTION, Status.UNIQUE, Status.MULTIPLE]
    for puzzle, status in zip(to_strings(mixed(3000)[:150]), classic.status, strict=False):
        assert statuses[reference.count_solutions(puzzle, 2)] == status


@pytest.mark.parametrize("threads", [1, 2])
@pytest.mark.parametrize("size", [*SIZES, 3000])
def test_smallest_solution_for_every_batch_size(classic, size, threads):
    batch = cydoku.solve_many(mixed(3000)[:size], threads=threads)
    assert same(batch, cydoku.Batch(classic.values[:size], classic.status[:size]))


@pytest.mark.parametrize("size", [1, 128, 129, 1000])
def test_lists_of_strings(classic, size):
    values, status = cydoku.solve_many(to_strings(mixed(3000)[:size]))
    assert [value or EMPTY for value in values] == to_strings(classic.values[:size])
    assert status == classic.status[:size].tolist()


def test_a_run_of_puzzles_with_several_solutions_changes_no_answer(classic):
    """After such a run, the lanes search the next puzzles in order from the start."""
    several = np.flatnonzero(classic.status == Status.MULTIPLE)
    order = np.concatenate([several, several, np.arange(3000)])
    batch = cydoku.solve_many(mixed(3000)[order], threads=1)
    assert same(batch, cydoku.Batch(classic.values[order], classic.status[order]))


def test_single_calls(classic):
    for puzzle, value in zip(to_strings(mixed(3000)), to_strings(classic.values), strict=True):
        if value == EMPTY:
            with pytest.raises(cydoku.NoSolution):
                cydoku.solve(puzzle)
        else:
            assert cydoku.solve(puzzle) == value


@pytest.mark.parametrize("size", [100, 3000])
@pytest.mark.parametrize("engine", ["auto", "classic"])
def test_other_modes(classic, engine, size):
    puzzles, values, status = mixed(3000)[:size], classic.values[:size], classic.status[:size]
    unique = cydoku.solve_many(puzzles, mode="unique", engine=engine)
    assert same(unique, cydoku.Batch(values * (status == Status.UNIQUE)[:, None], status))
    first = cydoku.solve_many(puzzles, mode="any", engine=engine)
    solved = status != Status.NO_SOLUTION
    assert np.array_equal(first.status, np.where(solved, Status.SOLVED, Status.NO_SOLUTION))
    assert reference.are_solutions(puzzles[solved], first.values[solved])


@pytest.mark.parametrize("limit", [1, 2, 3, 50, 5000])
def test_counts(limit):
    expected = cydoku.count_many(mixed(1000), limit, engine="classic")
    assert expected.values.max() == limit
    assert same(cydoku.count_many(mixed(1000), limit), expected)
    assert same(one_by_one(mixed(1000), cydoku.count_many, limit), expected)


def test_solutions_come_once_each_in_order(classic):
    for puzzle, smallest in zip(to_strings(mixed(3000)[:200]), classic.values, strict=False):
        found = list(itertools.islice(cydoku.solutions(puzzle), 2000))
        assert len(found) == cydoku.count(puzzle, 2000, engine="classic")
        assert found == sorted(set(found))
        if found:
            assert np.array_equal(to_array(found)[0], smallest)
            assert reference.are_solutions(to_array([puzzle]), to_array(found))


def test_single_calls_agree_with_the_checker_on_puzzles_with_a_changed_clue():
    """`solve` validates only where it finds no solution, so every kind of clash must give none."""
    random = np.random.default_rng(1)
    puzzles = np.tile(np.concatenate([mixed(3000), hard()[:1000]]), (5, 1))
    puzzles[np.arange(20_000), random.integers(0, 81, 20_000)] = random.integers(1, 10, 20_000)
    values, status = cydoku.solve_many(puzzles)
    assert min(np.bincount(status)[[Status.UNIQUE, Status.NO_SOLUTION, Status.INVALID]]) > 500
    solved = status <= Status.MULTIPLE
    assert reference.are_solutions(puzzles[solved], values[solved])
    errors = {Status.NO_SOLUTION: cydoku.NoSolution, Status.INVALID: cydoku.InvalidPuzzle}
    for puzzle, value, code in zip(to_strings(puzzles), to_strings(values), status, strict=True):
        if code in errors:
            with pytest.raises(errors[code]):
                cydoku.solve(puzzle)
        else:
            assert cydoku.solve(puzzle) == value


@pytest.mark.parametrize("size", [33, 37, 64, 128])
def test_a_short_list_of_hard_puzzles_goes_to_the_lanes_with_the_same_answers(size):
    puzzles = [*to_strings(hard()[: size - 2]), EMPTY, "11" + "." * 79]
    values, status = cydoku.solve_many(puzzles)
    assert values == [*map(cydoku.solve, puzzles[:-1]), None]
    assert status == [*[Status.UNIQUE] * (size - 2), Status.MULTIPLE, Status.INVALID]


@pytest.mark.parametrize("dtype", ["uint8", "int64"])
def test_threads_that_take_long_stretches_leave_no_puzzle_out(classic, dtype):
    puzzles = np.tile(mixed(3000), (40, 1)).astype(dtype)
    expected = cydoku.Batch(np.tile(classic.values, (40, 1)), np.tile(classic.status, 40))
    if dtype == "int64":  # These are converted in another way than the cells round them.
        puzzles[60_000][puzzles[60_000] == 0] = -1
        puzzles[-1, 0], expected.values[-1], expected.status[-1] = 257, 0, Status.INVALID
    assert same(cydoku.solve_many(puzzles, threads=4), expected)


@pytest.mark.parametrize("size", [40, 200, 700, 3000])
def test_hard_puzzles_while_lanes_share_branches(size):
    puzzles = disguise(hard()[:size], size)
    values, status = cydoku.solve_many(puzzles)
    assert (status == Status.UNIQUE).all()
    assert reference.are_solutions(puzzles, values)


@pytest.mark.parametrize("threads", [1, 2])
def test_a_hard_batch_changes_no_answer(threads):
    """It brings in the rule of templates, and other labels for the digits."""
    thinned = hard()[:600].copy()
    thinned[np.arange(600), thinned.argmax(axis=1)] = 0
    spoilt = hard()[:300].copy()
    spoilt[np.arange(300), np.arange(300) % 81] = np.arange(300) % 20
    others = np.concatenate([thinned, spoilt, mixed(3000)[:300]])
    grids = np.random.default_rng(1).permutation(np.concatenate([hard(), hard(), others]))
    grids = np.concatenate([hard()[:1000], grids])
    assert same(cydoku.solve_many(grids, threads=threads), one_by_one(grids, cydoku.solve_many))


def test_one_grid_is_counted_in_all_lanes():
    """The sparse grids take the lanes deeper than their stacks go."""
    for grid in to_strings(mixed(3000)[:300]):
        grid = "." * 20 + grid[20:]
        assert cydoku.count(grid, 9000) == cydoku.count(pencil_marks(grid), 9000)
    for grid in to_strings(random_sparse(np.random.default_rng(3), 100, fewest=0, most=26)):
        assert cydoku.count(grid, 9000) == cydoku.count(pencil_marks(grid), 9000)


@pytest.mark.parametrize("box", [(2, 2), (2, 3), (3, 2)])
@pytest.mark.parametrize("size", [7, 8, 257, 3000])
def test_small_boards(box, size):
    rng, side = np.random.default_rng(size), box[0] * box[1]
    puzzles = cydoku.generate_many(size, seed=1, box=box).values
    grids = np.array([[*map(int, puzzle.replace(".", "0"))] for puzzle in puzzles], np.uint8)
    changes = rng.choice([0, 0, 0, *range(side + 3), 16, 17, 200], size)
    grids[np.arange(0, size, 2), rng.integers(0, side * side, size)[::2]] = changes[::2]
    for call in cydoku.solve_many, lambda *given, **more: cydoku.count_many(*given, 3, **more):
        assert same(call(grids, box=box), call(grids, box=box, engine="classic"))


def test_counts_of_hard_puzzles_while_lanes_share_branches():
    puzzles = hard()[:200].copy()
    puzzles[np.arange(200), puzzles.argmax(axis=1)] = 0
    assert same(cydoku.count_many(puzzles, 300), one_by_one(puzzles, cydoku.count_many, 300))


def test_sparse_grids_which_overflow_the_lanes():
    grids = random_sparse(np.random.default_rng(1), 5000, fewest=0, most=30)
    batch = cydoku.solve_many(grids)
    assert same(batch, one_by_one(grids, cydoku.solve_many))
    solved = batch.status != Status.NO_SOLUTION
    assert reference.are_solutions(grids[solved], batch.values[solved])
    # Wherever the classic engine finishes too, the solution is its smallest.
    compared = 0
    for grid, value in zip(to_strings(grids), to_strings(batch.values), strict=True):
        (answer,), (status,) = cydoku.solve_many([grid], engine="classic", timeout=0.02)
        if status != Status.TIMED_OUT:
            assert (answer or EMPTY) == value
            compared += 1
        if compared == 100:
            break
    assert compared == 100


def test_lanes_refuse_exactly_what_is_invalid():
    rng = np.random.default_rng(2)
    grids = mixed(3000).copy()
    wild = np.where(rng.random(3000) < 0.5, rng.integers(0, 17, 3000), rng.integers(0, 256, 3000))
    grids[np.arange(3000), rng.integers(0, 81, 3000)] = np.where(
        np.arange(3000) % 3, wild % 10, wild
    )
    invalid = [grid.max() > 9 or reference.has_clash(grid.tolist()) for grid in grids]
    batch = cydoku.solve_many(grids)
    assert (batch.status == Status.INVALID).tolist() == invalid
    assert same(batch, one_by_one(grids, cydoku.solve_many))


def test_every_pair_of_cells_clashes_only_in_a_unit():
    pairs = list(itertools.combinations(range(81), 2))
    grids = np.zeros((len(pairs), 81), np.uint8)
    for number, (grid, pair) in enumerate(zip(grids, pairs, strict=True)):
        grid[list(pair)] = number % 9 + 1
    clashes = [one in reference.PEERS[other] for one, other in pairs]
    assert (cydoku.count_many(grids, 1).status == Status.INVALID).tolist() == clashes
    assert (cydoku.shuffle_many(grids).status == Status.INVALID).tolist() == clashes


@pytest.mark.parametrize("engine", ["auto", "classic"])
def test_pencil_marks(engine):
    marks = pencil_marks(PUZZLE)
    without_the_solution = marks[: 9 * 2 + 3] + "." + marks[9 * 2 + 4 :]
    full = pencil_marks(SOLUTION)
    batch = cydoku.solve_many([full, PUZZLE, "." * 729] * 60, engine=engine)
    assert batch.values == [SOLUTION, SOLUTION, None] * 60
    assert cydoku.solve(marks) == SOLUTION
    assert cydoku.count(without_the_solution, None) == 0
    with pytest.raises(cydoku.NoSolution, match="row 1, column 3"):
        cydoku.solve(without_the_solution)


@pytest.mark.parametrize("place", range(9))
@pytest.mark.parametrize("unknown", ",/>q\x0e")
def test_an_unknown_pencil_mark_is_refused(place, unknown):
    marks = [*pencil_marks(PUZZLE)]
    for symbol in unknown, str((place + 1) % 9 + 1):
        marks[9 * 40 + place] = symbol
        with pytest.raises(cydoku.InvalidPuzzle):
            cydoku.solve("".join(marks))


def assert_no_heavy_tail(grids):
    copies = disguise(np.repeat(grids, 20, axis=0), 1)
    assert max(map(count_guesses, [*grids, *copies])) <= MOST_GUESSES
    batch = np.concatenate([copies, hard()[:500]])
    assert same(cydoku.solve_many(batch), one_by_one(batch, cydoku.solve_many))
    assert count_guesses(batch) <= len(batch) * MOST_GUESSES


def test_stubborn_grids_take_few_guesses():
    assert_no_heavy_tail(to_array(STUBBORN))


def test_smallest_of_hard_grids_is_the_first_in_order():
    grids = hard()[:300].copy()
    for _ in range(2):
        grids[np.arange(300), grids.argmax(axis=1)] = 0
    for grid in [*to_strings(grids), *STUBBORN]:
        assert cydoku.solve_many([grid]).values == [next(cydoku.solutions(grid), None)]


def test_hard_puzzles_take_few_guesses():
    """They were bred against the tightest guess, which takes 65."""
    assert count_guesses(hard()) / len(hard()) < 30
    assert np.mean([count_guesses(puzzle) for puzzle in hard()]) < 30


@pytest.fixture
def folder(request):
    return request.config.getoption("--puzzles") or pytest.skip("needs --puzzles FOLDER")


@pytest.mark.parametrize("threads", [1, 2])
def test_public_sets(folder, threads):
    for line in (folder / "solutions.sha256").read_text().splitlines():
        digest, name = line.split()
        answers = to_strings(cydoku.solve_many(load(folder / name), threads=threads).values)
        assert hashlib.sha256("".join(a + "\n" for a in answers).encode()).hexdigest() == digest


@pytest.mark.parametrize(
    ("name", "most_in_lanes", "most"), [("hard11", 30, 47), ("top1465", 8, 8), ("tridagon", 30, 30)]
)
def test_public_sets_take_few_guesses(folder, name, most_in_lanes, most):
    puzzles = disguise(load(folder / f"{name}.txt"), 1)[:5000]
    assert count_guesses(puzzles) / len(puzzles) < most_in_lanes
    assert np.mean([count_guesses(puzzle) for puzzle in puzzles]) < most


def test_public_stubborn_grids(folder):
    lines = [line.split() for line in (folder / "stubborn.txt").read_text().splitlines()]
    grids, answers = zip(*lines, strict=True)
    expected = [None if answer == "no-solution" else answer for answer in answers]
    assert [cydoku.solve_many([grid]).values[0] for grid in grids] == expected
    batch = cydoku.solve_many([p for grid in grids for p in [grid, *to_strings(hard()[:9])]])
    assert batch.values[::10] == expected
    assert_no_heavy_tail(to_array(grids))
