"""Tensors on a GPU are copied where the engine is missing, and asking for it is one line."""

import os
import sys
from types import SimpleNamespace

import numpy as np
import pytest

import cydoku
from tests.samples import PUZZLE, SOLUTION, run
from tools.puzzles import to_array


class OnCard:
    """A tensor that, like one of PyTorch on a GPU, gives its cells only through a copy."""

    copied = []  # noqa: RUF012

    def __init__(self, array, device):
        self._array, self.device, self.dtype, self.shape = array, device, array.dtype, array.shape

    def __len__(self):
        return len(self._array)

    def __dlpack__(self, **options):
        raise BufferError("it is on a GPU")

    def __dlpack_device__(self):
        return 2, self.device

    def __array_namespace__(self):
        return SimpleNamespace(__name__="card", from_dlpack=None, asarray=OnCard, int8=np.int8)

    def detach(self):
        return self

    def cpu(self):
        self.copied.append(self.dtype)
        return self._array

    def clip(self, low, high):
        return OnCard(self._array.clip(low, high), self.device)

    def to(self, dtype):
        return OnCard(self._array.astype(dtype), self.device)


@pytest.fixture
def no_triton(monkeypatch):
    monkeypatch.setitem(sys.modules, "triton", None)


@pytest.mark.usefixtures("no_triton")
@pytest.mark.parametrize("name", ["solve", "count", "minimize", "shuffle", "difficulty", "check"])
def test_a_batch_on_a_card_is_narrowed_copied_and_answered_there(name):
    grids = to_array([PUZZLE, SOLUTION, PUZZLE] * (2000 if name == "solve" else 1)).astype("int64")
    grids[2, 0] += 256

    def call(batch):
        more = {"count": [2], "check": [batch]}.get(name, [])
        return getattr(cydoku, f"{name}_many")(
            batch, *more, **{"seed": 1} if name == "shuffle" else {}
        )

    OnCard.copied.clear()
    found = call(OnCard(grids, 1))
    assert {*OnCard.copied} == {np.dtype("int8")}
    for tensor, wanted in zip(found, call(grids), strict=True):
        assert tensor.device == 1
        assert np.array_equal(tensor.cpu(), wanted, equal_nan=True)
    assert name != "solve" or found.values.dtype == "int64"


def test_one_puzzle_on_a_card():
    solved = cydoku.solve(OnCard(to_array([PUZZLE])[0], 1))
    assert (solved.device, solved.cpu().tolist()) == (1, [*map(int, SOLUTION)])


@pytest.mark.usefixtures("no_triton")
def test_asking_without_the_extra():
    with pytest.raises(cydoku.Unattainable, match=r"cydoku\[gpu\]"):
        cydoku.solve_many([PUZZLE], engine="gpu")
    with pytest.raises(ValueError, match="for a batch 'gpu'"):
        cydoku.solve(PUZZLE, engine="gpu")


def test_asking_without_a_gpu_is_one_line():
    hidden = os.environ | {"CUDA_VISIBLE_DEVICES": "", "TRITON_INTERPRET": "0"}
    result = run("count", "--engine", "gpu", PUZZLE, env=hidden)
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert result.stderr.startswith("cydoku: the GPU engine needs")
