"""The GPU engine, with the puzzles on the card and in main memory."""

import numpy as np
import pytest

import cydoku

torch = pytest.importorskip("torch", reason="needs the extra gpu, and a GPU")
pytestmark = pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a GPU")
COUNT = 4_000_000


@pytest.mark.parametrize("place", ["card", "numpy", "cpu engines"])
def test_solve_many_on_a_gpu(measure, puzzles, place):
    grids = cydoku.shuffle_many(np.resize(puzzles, (COUNT, 81)), seed=1).values
    batch = torch.from_numpy(grids).cuda() if place == "card" else grids
    engine = "auto" if place == "cpu engines" else "gpu"
    cydoku.solve_many(batch[:5000], engine=engine)  # The kernels are compiled here.
    _, status = measure(lambda: cydoku.solve_many(batch, engine=engine), COUNT)
    assert (status <= int(cydoku.Status.MULTIPLE)).all()
