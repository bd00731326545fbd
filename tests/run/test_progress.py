"""A progress bar changes no result."""

import inspect

import pytest

import cydoku
from tests.samples import CLASHING, OTHER, PUZZLE, SOLUTION


@pytest.mark.parametrize("name", [name for name in cydoku.__all__ if name.endswith("_many")])
def test_every_batch_function_can_show_progress(name, capsys):
    function, puzzles = getattr(cydoku, name), [PUZZLE, OTHER, CLASHING] * 50
    known = {
        "n": 150,
        "puzzles": puzzles,
        "boards": puzzles,
        "answers": [SOLUTION] * 150,
        "limit": 5,
        "seed": 1,
    }
    arguments = {key: known[key] for key in known.keys() & inspect.signature(function).parameters}
    quiet = function(**arguments)
    assert capsys.readouterr().err == ""
    assert function(**arguments, progress=True) == quiet
    assert "150/150" in capsys.readouterr().err
