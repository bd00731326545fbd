"""The GPU engine gives what the CPU engines give: on a card, or else in Triton's interpreter.

A round of the search takes the interpreter a third of a second, however many puzzles it has. So
each test has one wide batch and a small budget of rounds, beyond which puzzles are handed back.
"""

import os
import random
import subprocess
import sys

import numpy as np
import pytest

import cydoku
from cydoku import Status
from tests.samples import EMPTY, HANG, PUZZLE, SOLUTION, lines, run
from tools.puzzles import BUNDLED, load, to_array

torch = pytest.importorskip("torch", reason="needs the extra gpu")
HAS_CARD = torch.cuda.is_available()
if not HAS_CARD:
    os.environ["TRITON_INTERPRET"] = "1"
pytest.importorskip("triton", reason="needs the extra gpu")

from cydoku._engines.gpu import launch  # noqa: E402
from cydoku._gpu import from_host  # noqa: E402

DEVICE = "cuda" if HAS_CARD else "cpu"
needs_card = pytest.mark.skipif(not HAS_CARD, reason="needs a GPU")


def mixed_grids(count, seed=1):
    """Puzzles, and the same with a clue less, a wrong clue, or a value that is no cell."""
    rng = np.random.default_rng(seed)
    grids = to_array(cydoku.generate_many(count, seed=seed).values).astype("int64")
    for row, grid in enumerate(grids):
        if row % 4 == 1:
            grid[rng.choice(np.flatnonzero(grid))] = 0
        elif row % 4 == 2:
            grid[rng.integers(81)] = rng.integers(1, 10)
        elif row % 16 == 3:
            grid[rng.integers(81)] = rng.choice([-1, -2, 10, 127, 256, 257, -(1 << 40)])
    return grids


def few_grids():
    """One of each status, none of which takes more than a few rounds."""
    two_ways = next(
        grid
        for seed in range(9999)
        for blanks in [random.Random(seed).sample(range(81), 30)]
        for grid in ["".join("." if at in blanks else one for at, one in enumerate(SOLUTION))]
        if cydoku.count(grid, 3) == 2
    )
    dead_end = "12345678." + "." * 8 + "9" + "." * 63
    return to_array(["." + SOLUTION[1:], two_ways, dead_end, "11" + "." * 79, EMPTY])


@pytest.fixture
def rounds(monkeypatch):
    """Sets the budget of rounds, in the interpreter."""
    return lambda most: HAS_CARD or monkeypatch.setattr(launch, "MOST_ROUNDS", most)


def assert_same(on_gpu, on_cpu):
    for found, wanted in zip(on_gpu, on_cpu, strict=True):
        assert np.array_equal(found.cpu() if torch.is_tensor(found) else found, wanted)


def test_the_kernels_alone_on_every_status(rounds):
    rounds(70)
    grids = np.concatenate([mixed_grids(3900), load(BUNDLED / "hard.txt")[:100]])
    on_card = torch.from_numpy(grids).to(DEVICE)
    solutions = torch.empty_like(on_card)
    status = torch.empty(len(grids), dtype=torch.uint8, device=DEVICE)
    launch.solve_piece(on_card, solutions, status)
    done = (status != Status.TIMED_OUT).cpu().numpy()
    assert_same((solutions[done], status[done]), cydoku.solve_many(grids[done], mode="unique"))
    assert done.mean() > 0.96
    assert min(np.bincount(status.cpu())[[0, 1, 3, 4]]) > 100


def test_a_thread_takes_one_puzzle_after_another(rounds, monkeypatch):
    rounds(6)
    monkeypatch.setattr(launch, "THREADS", 32)
    monkeypatch.setattr(launch, "MOST_DEPTH", 2)
    grids = np.concatenate([np.tile(few_grids(), (12, 1)), mixed_grids(20)])
    found = cydoku.solve_many(torch.from_numpy(grids).to(DEVICE), engine="gpu")
    assert_same(found, cydoku.solve_many(grids))


@pytest.mark.parametrize(
    ("mode", "dtype"), [("smallest", "uint32"), ("unique", "int8"), ("any", "uint8")]
)
def test_a_tensor_is_answered_in_kind(mode, dtype, rounds):
    rounds(4)
    grids = few_grids().astype(dtype).reshape(-1, 9, 9)
    tensor = torch.from_numpy(grids).to(DEVICE).transpose(1, 2)
    found = cydoku.solve_many(tensor, mode=mode, engine="gpu")
    assert_same(found, cydoku.solve_many(grids.transpose(0, 2, 1), mode=mode))
    assert (found.values.dtype, found.values.device) == (tensor.dtype, tensor.device)


def test_an_array_of_jax_comes_through_dlpack(rounds):
    rounds(4)
    array = pytest.importorskip("jax.numpy").asarray(few_grids().astype("int32"))
    values, status = cydoku.solve_many(array, engine="gpu")
    assert (type(values), type(status), values.dtype) == (type(array), type(array), "int32")
    assert_same((values, status), cydoku.solve_many(few_grids()))


@pytest.mark.parametrize("limit", [1, 2, 1000])
def test_counts(limit, rounds):
    rounds(4)
    grids = few_grids()
    found = cydoku.count_many(torch.from_numpy(grids).to(DEVICE), limit, engine="gpu")
    assert_same(found, cydoku.count_many(grids, limit))


def test_other_inputs_go_in_pieces(rounds, monkeypatch):
    rounds(3)
    monkeypatch.setattr(from_host, "PIECE", 2)
    assert_same(cydoku.solve_many(few_grids(), engine="gpu"), cydoku.solve_many(few_grids()))
    texts = [SOLUTION, "oops", EMPTY]
    assert cydoku.count_many(texts, None, engine="gpu") == cydoku.count_many(texts, None)


def test_what_the_kernels_do_not_take_goes_to_the_cpu():
    four = torch.zeros((2, 16), dtype=torch.int64, device=DEVICE)
    assert cydoku.count_many(four, None, engine="gpu").values.tolist() == [288, 288]
    options = {"rules": ["diagonal"]}
    assert cydoku.solve_many([EMPTY], engine="gpu", **options) == cydoku.solve_many(
        [EMPTY], **options
    )


def test_timeout_and_progress(rounds, monkeypatch, capsys):
    rounds(2)
    monkeypatch.setattr(launch, "LARGEST_PIECE", 1)
    grids = to_array([SOLUTION] * 2)
    for batch in grids, torch.from_numpy(grids).to(DEVICE):
        values, status = cydoku.solve_many(batch, engine="gpu", timeout=0)
        assert (status.tolist(), values.any()) == ([Status.TIMED_OUT] * 2, False)
    cydoku.solve_many(batch, engine="gpu", progress=True)
    assert "2/2" in capsys.readouterr().err


def test_the_command():
    result = run("solve", "--engine", "gpu", input=lines(["." + SOLUTION[1:], PUZZLE[:70]]))
    assert (result.stdout, result.returncode) == (lines([SOLUTION, "invalid"]), 2)


COMPILE = """
import sys, triton
from triton.backends.compiler import GPUTarget
from cydoku._engines.gpu import launch

common = {"slots": "*u64", "status": "*u8", "count": "i32"}
limits = {"MOST_DEPTH": launch.MOST_DEPTH, "MOST_ROUNDS": launch.MOST_ROUNDS}
for kernel, types, constants, warps in [
    (launch.pack, {"grids": "*i64"}, {"THREADS": 128}, 4),
    (launch.search, {"counter": "*i32"}, {"THREADS": launch.THREADS, **limits}, 1),
    (launch.unpack, {"grids": "*u8"}, {"THREADS": 1024}, 4),
]:
    signature = {name: (common | types).get(name, "constexpr") for name in kernel.arg_names}
    source = triton.compiler.ASTSource(kernel, signature, constants)
    target = GPUTarget("cuda", int(sys.argv[1]), 32)
    print(len(triton.compile(source, target, {"num_warps": warps}).asm["cubin"]))
"""


@pytest.mark.parametrize("generation", [80, 90])
def test_the_kernels_compile(generation, tmp_path):
    environment = os.environ | {"TRITON_INTERPRET": "0", "TRITON_CACHE_DIR": str(tmp_path)}
    command = [sys.executable, "-c", COMPILE, str(generation)]
    sizes = subprocess.check_output(command, env=environment, timeout=5 * HANG).split()
    assert [int(size) > 1000 for size in sizes] == [True] * 3


@needs_card
def test_a_large_tensor_is_solved_on_the_card_by_default(monkeypatch):
    pieces, solve_piece = [], launch.solve_piece
    monkeypatch.setattr(launch, "solve_piece", lambda *given: pieces.append(solve_piece(*given)))
    grids = np.tile(mixed_grids(20_000), (50, 1))
    with torch.cuda.stream(torch.cuda.Stream()):
        assert_same(cydoku.solve_many(torch.from_numpy(grids).cuda()), cydoku.solve_many(grids))
    assert pieces
    shuffled = cydoku.shuffle_many(torch.from_numpy(grids[:9]).cuda(), seed=1).values
    assert (shuffled.device.type, shuffled.dtype) == ("cuda", torch.int64)


@needs_card
@pytest.mark.parametrize("library", ["cupy", "jax.numpy"])
def test_other_libraries(library):
    grids = mixed_grids(5000).astype("int32")
    tensor = pytest.importorskip(library).asarray(grids)
    for batch in tensor, tensor[:9]:
        values, status = cydoku.solve_many(batch)
        assert (type(values), values.dtype, values.device) == (type(tensor), "int32", tensor.device)
        assert_same((values.tolist(), status.tolist()), cydoku.solve_many(grids[: len(batch)]))
