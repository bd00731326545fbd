"""Work on executors, and on a Dask cluster on the loopback address, equals local work."""

import asyncio
import multiprocessing
import re
import socket
import subprocess
import sys
import threading
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import contextmanager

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
ON_FREE_PORTS = {
    "host": "127.0.0.1",
    "scheduler_kwargs": {"dashboard": False, "dashboard_address": "127.0.0.1:0"},
    "worker_dashboard_address": "127.0.0.1:0",
}


@pytest.fixture(scope="module")
def client():
    skip_under_wine()
    with (
        LocalCluster(n_workers=2, threads_per_worker=1, **ON_FREE_PORTS) as cluster,
        Client(cluster, set_as_default=False) as client,
    ):
        yield client


def cluster_in_this_process():
    skip_under_wine()
    return LocalCluster(n_workers=1, protocol="tcp://", processes=False, **ON_FREE_PORTS)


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


def test_a_piece_whose_worker_dies_goes_to_another():
    doomed = "import os; from cydoku._run import dispatch; from distributed.cli import dask_worker;"
    doomed += "dispatch.run_piece = lambda *_: os._exit(9); dask_worker.main()"
    command = [sys.executable, "-c", doomed, "--name=doomed", "--no-nanny", "--host=127.0.0.1"]
    with cluster_in_this_process() as cluster, Client(cluster, set_as_default=False) as client:
        address = cluster.scheduler_address
        worker = subprocess.Popen([*command, "--dashboard-address=127.0.0.1:0", address])
        client.wait_for_workers(2, HANG)
        executor = client.get_executor(workers=["doomed"], allow_other_workers=True)
        assert CALLS["generate"](executor=executor) == CALLS["generate"]()
        assert worker.wait(HANG) == 9


def test_a_result_counts_although_its_worker_dies_as_it_arrives():
    with cluster_in_this_process() as cluster, Client(cluster, set_as_default=False) as client:
        scheduler = cluster.scheduler

        async def gather_and_lose(keys, **more):
            response = await scheduler.gather(keys, **more)
            for key in keys:
                scheduler.report({"op": "lost-data", "key": key})
            await asyncio.sleep(0.1)  # The news overtakes the result.
            return response

        scheduler.handlers["gather"] = gather_and_lose
        call = CALLS["solve"]
        assert call(executor=client.get_executor(), timeout=HANG) == call()


def test_a_result_that_cannot_be_fetched_is_an_error_and_no_endless_wait():
    def refuse(keys):
        raise LookupError("gone for good")

    with cluster_in_this_process() as cluster, Client(cluster, set_as_default=False) as client:
        cluster.scheduler.handlers["gather"] = refuse
        with pytest.raises(LookupError, match="gone for good"):
            CALLS["solve"](executor=client.get_executor(), timeout=HANG)


@contextmanager
def cluster_that_never_answers(*requests):
    is_over = threading.Event()

    async def keep_waiting(**request):
        while not is_over.is_set():
            await asyncio.sleep(0.01)

    with cluster_in_this_process() as cluster, Client(cluster, set_as_default=False) as client:
        cluster.scheduler.handlers.update(dict.fromkeys(requests, keep_waiting))
        try:
            yield client
        finally:
            is_over.set()


def test_a_frozen_scheduler_holds_up_no_time_limit_and_is_given_up(monkeypatch):
    with cluster_that_never_answers("gather", "ncores") as client:
        executor = client.get_executor()
        batch = cydoku.count_many([ENDLESS_TO_COUNT], None, timeout=0.1, executor=executor)
        assert batch.status == [cydoku.Status.TIMED_OUT]
        monkeypatch.setattr(clusters, "SILENCE_SECONDS", 0.5)
        with pytest.raises(cydoku.SudokuError, match="its scheduler does not answer"):
            CALLS["generate"](executor=executor)


def test_the_command_starts_although_a_worker_does_not_tell_its_version():
    with cluster_that_never_answers("broadcast") as client:
        result = run("solve", PUZZLE, "--scheduler", client.scheduler.address)
    assert (result.returncode, result.stdout) == (0, f"{cydoku.solve(PUZZLE)}\n")


def test_a_cluster_forgets_a_piece_that_is_cancelled(client):
    def wait_for_tasks(count):
        deadline = time.monotonic() + HANG
        while len(client.cluster.scheduler.tasks) != count:
            assert time.monotonic() < deadline
            time.sleep(0.01)

    wait_for_tasks(0)
    never_started = clusters.workers_of(client.get_executor(workers=["absent"])).submit(int)
    wait_for_tasks(1)
    assert never_started.cancel()
    wait_for_tasks(0)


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
    with cluster_in_this_process() as cluster:
        command = [*COMMAND, "generate", "100000000", "--scheduler", cluster.scheduler_address]
        process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        process.stdout.readline()
    errors = process.communicate(timeout=HANG)[1].decode()
    assert (process.returncode, errors.count("\n")) == (2, 1)
    assert errors.startswith("cydoku: the cluster at")


def test_last_worker_lost_midway(monkeypatch):
    monkeypatch.setattr(clusters, "ABSENCE_SECONDS", 0.5)
    hasty = "from cydoku._run import clusters; clusters.ABSENCE_SECONDS = 0.5; import runpy;"
    hasty += "runpy.run_module('cydoku', run_name='__main__')"
    with (
        cluster_in_this_process() as cluster,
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
