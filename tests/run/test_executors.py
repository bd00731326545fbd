"""Work on executors, and on a Dask cluster on the loopback address, equals local work."""

import multiprocessing
import os
import re
import signal
import socket
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import numpy as np
import pytest
from distributed import Client, LocalCluster

import cydoku
from cydoku._run import clusters, dispatch
from tests.samples import (
    CLASHING,
    COMMAND,
    ENDLESS_TO_COUNT,
    HANG,
    PUZZLE,
    SEVERAL,
    hard,
    pencil_marks,
    run,
    skip_under_wine,
)
from tools.puzzles import to_strings

PUZZLES = [*to_strings(hard()[:700]), CLASHING, SEVERAL, "short", pencil_marks(PUZZLE), PUZZLE]
CALLS = {
    "solve": lambda **where: cydoku.solve_many(PUZZLES, **where),
    "count": lambda **where: cydoku.count_many(PUZZLES, 5, **where),
    "check": lambda **where: cydoku.check_many(PUZZLES, cydoku.solve_many(PUZZLES).values, **where),
    "generate": lambda **where: cydoku.generate_many(300, seed=1, **where),
    "minimize": lambda **where: cydoku.minimize_many(PUZZLES[-100:], **where),
    "canonical": lambda **where: cydoku.canonical_many(PUZZLES, **where),
    "shuffle": lambda **where: cydoku.shuffle_many(PUZZLES, seed=1, **where),
    "rate": lambda **where: cydoku.rate_many(PUZZLES[-100:], **where),
    "difficulty": lambda **where: cydoku.difficulty_many(PUZZLES[-5:] * 40, **where),
    "explain": lambda **where: cydoku.explain_many(PUZZLES[-5:] * 40, **where),
    "hint": lambda **where: cydoku.hint_many(PUZZLES[-5:] * 40, **where),
    "nothing": lambda **where: cydoku.solve_many([], **where),
}


@pytest.fixture(scope="module")
def client():
    skip_under_wine()
    options = {
        "host": "127.0.0.1",
        "dashboard_address": None,
        "worker_dashboard_address": "127.0.0.1:0",
    }
    with (
        LocalCluster(n_workers=2, threads_per_worker=1, **options) as cluster,
        Client(cluster, set_as_default=False) as client,
    ):
        yield client


@pytest.fixture(scope="module", params=["threads", "processes", "dask"])
def executor(request):
    if request.param == "dask":
        yield request.getfixturevalue("client").get_executor()
        return
    if request.param == "processes":
        skip_under_wine()
    context = multiprocessing.get_context("spawn")
    with (
        ThreadPoolExecutor(2)
        if request.param == "threads"
        else ProcessPoolExecutor(2, context) as pool
    ):
        yield pool


@pytest.mark.parametrize("call", CALLS.values(), ids=CALLS)
def test_same_results(executor, call):
    assert call(executor=executor) == call()


def test_arrays_and_timeouts(executor):
    assert np.array_equal(
        cydoku.solve_many(hard(), executor=executor)[0], cydoku.solve_many(hard())[0]
    )
    batch = cydoku.count_many([ENDLESS_TO_COUNT] * 200, None, timeout=0.3, executor=executor)
    assert batch.status == [cydoku.Status.TIMED_OUT] * 200


def test_chunks_in_flight_are_bounded():
    class Counting(ThreadPoolExecutor):
        in_flight = most = 0

        def submit(self, *arguments):
            future = super().submit(*arguments)
            self.in_flight += 1
            self.most = max(self.most, self.in_flight)
            result = future.result

            def collect():
                self.in_flight -= 1
                return result()

            future.result = collect
            return future

    with Counting(2) as pool:
        cydoku.solve_many(np.tile(hard(), (10, 1)), executor=pool, threads=2)
    assert (pool.most, pool.in_flight) == (4, 0)


@pytest.mark.parametrize(
    "words", [["solve", "--format", "csv"], ["shuffle", "--seed", "1"], ["dedupe"]]
)
def test_command_on_a_cluster(client, words):
    text = "\n".join(PUZZLES * 2)
    here = run(*words, input=text)
    there = run(*words, "--scheduler", client.scheduler.address, input=text)
    assert (there.returncode, there.stdout, there.stderr) == (
        here.returncode,
        here.stdout,
        here.stderr,
    )


def test_worker_killed_midway(client):
    words = ["generate", "40000", "--seed", "1"]
    pids = client.run(os.getpid)
    command = [*COMMAND, *words, "--scheduler", client.scheduler.address]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        output = process.stdout.read(82 * 1000)
        deadline = time.monotonic() + HANG
        while not (busy := [worker for worker, tasks in client.processing().items() if tasks]):
            assert time.monotonic() < deadline
            output += process.stdout.read(82 * 100)
        os.kill(pids[busy[0]], getattr(signal, "SIGKILL", signal.SIGTERM))
        output += process.stdout.read()
    assert (process.returncode, output) == (0, run(*words).stdout)


@pytest.mark.parametrize("scheme", ["tcp", "nonsense"])
def test_unreachable_scheduler(scheme):
    skip_under_wine()
    with socket.socket() as unused:  # bound, so that nobody else can be listening there
        unused.bind(("127.0.0.1", 0))
        address = f"{scheme}://127.0.0.1:{unused.getsockname()[1]}"
        result = run("solve", PUZZLE, "--scheduler", address)
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert result.stderr.startswith(f"cydoku: cannot reach the scheduler at {address}")


def test_scheduler_lost_midway():
    skip_under_wine()
    options = {"host": "127.0.0.1", "dashboard_address": None, "processes": False}
    with LocalCluster(n_workers=1, protocol="tcp://", **options) as cluster:
        command = [*COMMAND, "generate", "100000000", "--scheduler", cluster.scheduler_address]
        process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        process.stdout.readline()
    errors = process.communicate(timeout=HANG)[1].decode()
    assert (process.returncode, errors.count("\n")) == (2, 1)
    assert errors.startswith("cydoku: the cluster at")


def test_last_worker_lost_midway(monkeypatch):
    skip_under_wine()
    monkeypatch.setattr(clusters, "ABSENCE_SECONDS", 0.5)
    hasty = "from cydoku._run import clusters; clusters.ABSENCE_SECONDS = 0.5; import runpy;"
    hasty += "runpy.run_module('cydoku', run_name='__main__')"
    options = {"host": "127.0.0.1", "dashboard_address": None, "processes": False}
    with (
        LocalCluster(n_workers=1, protocol="tcp://", **options) as cluster,
        Client(cluster, set_as_default=False) as client,
        ThreadPoolExecutor(1) as caller,
    ):
        call = caller.submit(cydoku.generate_many, 10**6, clues=22, executor=client.get_executor())
        words = ["generate", "100000000", "--scheduler", cluster.scheduler_address]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        process = subprocess.Popen([sys.executable, "-c", hasty, *words], **pipes)
        process.stdout.readline()
        cluster.scale(0)
        errors = process.communicate(timeout=HANG)[1]
        with pytest.raises(cydoku.SudokuError, match="its last worker has left"):
            call.result(HANG)
    assert (process.returncode, errors.count("\n"), "last worker has left" in errors) == (
        2,
        1,
        True,
    )


def test_a_chunk_that_has_waited_gets_only_the_time_that_is_left(monkeypatch):
    given, run_piece = [], dispatch.run_piece

    def spy(task, puzzles, threads, timeout):
        given.append(timeout)
        return run_piece(task, puzzles, threads, timeout)

    monkeypatch.setattr(dispatch, "run_piece", spy)
    with ThreadPoolExecutor(1) as pool:
        cydoku.count_many([ENDLESS_TO_COUNT] * 200, None, timeout=1, executor=pool)
    assert len(given) > 1
    assert sum(given) <= 1.01


def test_a_worker_whose_clock_is_ahead_loses_no_puzzle():
    class Ahead(ThreadPoolExecutor):
        def submit(self, function, version, work, timeout, ends_at, token):
            return super().submit(function, version, work, timeout, ends_at - 2 * HANG, token)

    with Ahead(2) as pool:
        assert CALLS["solve"](executor=pool, timeout=HANG) == CALLS["solve"]()


def test_a_worker_with_another_version_is_named(client):
    client.run(lambda: setattr(__import__("cydoku"), "__version__", "0.0.1"))
    try:
        result = run("solve", PUZZLE, "--scheduler", client.scheduler.address)
    finally:
        client.run(
            lambda version: setattr(__import__("cydoku"), "__version__", version),
            cydoku.__version__,
        )
    assert result.returncode == 2
    assert re.fullmatch(r"cydoku: the worker tcp://\S+ has cydoku 0.0.1, but .*\n", result.stderr)
    with pytest.raises(cydoku.SudokuError, match=f"{socket.gethostname()} has cydoku .* 9.9"):
        dispatch.run_remotely("9.9", b"", None, 0, b"")
