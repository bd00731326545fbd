"""What a release offered keeps working, and what was stored with it opens."""

import pickle
import subprocess
import sys
from pathlib import Path

import pytest

import cydoku

HERE = Path(__file__).parent


def test_a_program_written_against_the_last_release():
    printed = subprocess.check_output([sys.executable, "-Xutf8", HERE / "use.py"], encoding="utf-8")
    assert printed.splitlines() == (HERE / "expected.txt").read_text("utf-8").splitlines()


def test_a_pickle_of_the_first_release():
    (damaged,), errors, batch, *functions = pickle.loads((HERE / "stored.pickle").read_bytes())
    with pytest.raises(cydoku.InvalidPuzzle, match=r"^<file>:2: a spreadsheet"):
        cydoku.solve(damaged)
    assert [isinstance(error, cydoku.InvalidPuzzle) for error in errors] == [True, False, True]
    assert batch == cydoku.Batch([None], [cydoku.Status.INVALID])
    assert functions == [cydoku.solve, cydoku.rate_many, cydoku.count, cydoku.read]
