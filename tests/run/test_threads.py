"""Callers on many threads, with or without a GIL, and on threads with small stacks."""

import contextlib
import io
import json
import os
import subprocess
import sys
import sysconfig
import threading
from pathlib import Path

import pytest

import cydoku
from cydoku._engines.kernel import usable_builds
from tests.samples import HANG, PUZZLE, SOLUTION, rows_of

IS_FREE_THREADED = bool(sysconfig.get_config_var("Py_GIL_DISABLED"))
EVERY_MODULE = """
import importlib, pkgutil, sys, cydoku
for module in pkgutil.walk_packages(cydoku.__path__, "cydoku."):
    if ".avx" not in module.name and "gpu." not in module.name:
        importlib.import_module(module.name)
print(sys._is_gil_enabled())
"""


def work_out(threads, stack_kb, **variables):
    command = [sys.executable, Path(__file__).with_name("workout.py"), str(threads), str(stack_kb)]
    options = {"capture_output": True, "text": True, "timeout": HANG}
    result = subprocess.run(command, env=os.environ | variables, **options)
    assert result.returncode == 0, result.stderr[-2000:]
    assert json.loads(result.stdout) == {"wrong": {}, "gil": not IS_FREE_THREADED}


def least_stack_kb():
    """48, and what Python keeps in reserve; unless the system allows no thread so small."""
    for size in 48 + 32 * (sys.version_info >= (3, 14)), 128, 256:
        with contextlib.suppress(ValueError):
            threading.stack_size(threading.stack_size(1024 * size))
            return size
    raise AssertionError("no size of stack is taken")


@pytest.mark.unsanitized
@pytest.mark.parametrize("build", usable_builds())
def test_everything_runs_on_a_small_stack(build):
    work_out(1, least_stack_kb(), CYDOKU_ISA=build)


def test_threads_that_all_make_each_first_call_at_once():
    work_out(4, 0)


@pytest.mark.parametrize("opening", ["[", "[\n", '{"a": ', '{"a":\n'])
@pytest.mark.parametrize("depth", [1, 99])
def test_deep_nesting(opening, depth):
    text = f'[\n{opening * depth}"{PUZZLE}"{"]}"["a" in opening] * depth}]'
    assert list(cydoku.read(io.StringIO(text))) == [PUZZLE]


@pytest.mark.skipif(not IS_FREE_THREADED, reason="this Python always has its GIL")
def test_no_module_turns_the_gil_on():
    assert subprocess.check_output([sys.executable, "-c", EVERY_MODULE], text=True) == "False\n"


@pytest.mark.filterwarnings("ignore:every")
def test_no_crash_while_another_thread_empties_and_fills_the_lists():
    def new_rows():
        return [[int(cell) for cell in row] for row in rows_of(PUZZLE.replace(".", "0"))]

    board, is_over = new_rows(), threading.Event()
    right = [[int(cell) for cell in row] for row in rows_of(SOLUTION)]

    def meddle():
        while not is_over.is_set():
            board[4].clear()
            board.clear()
            board.extend(new_rows())

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    (meddler := threading.Thread(target=meddle, daemon=True)).start()
    try:
        for _ in range(3000):
            with contextlib.suppress(IndexError, cydoku.InvalidPuzzle):
                cydoku.solve(board)
                cydoku.solve_many([board] * 5)
    finally:
        is_over.set()
        meddler.join()
        sys.setswitchinterval(interval)
    assert cydoku.solve(board) == right
