"""Time-outs and Ctrl-C. The work here would take hours; how soon it stops is not timed."""

import io
import os
import signal
import subprocess
import threading
import time

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

import cydoku
from cydoku import Status
from cydoku._run import job
from tests.boards import pair
from tests.explain.samples import specimens
from tests.samples import (
    COMMAND,
    EMPTY,
    ENDLESS_FOR_CLASSIC,
    ENDLESS_TO_COUNT,
    HANG,
    PUZZLE,
    SLOW_TO_COUNT,
    SOLUTION,
    endless_lines,
    hard,
    posix_only,
    run,
)
from tools.puzzles import to_strings


class Endless(io.BytesIO):
    def read1(self, size):
        return super().read1(size) or b"# more\n" * 1000


ENDLESS = {
    "classic": lambda **more: cydoku.solve(ENDLESS_FOR_CLASSIC, engine="classic", **more),
    "count": lambda **more: cydoku.count(ENDLESS_TO_COUNT, None, **more),
    "solutions": lambda **more: sum(1 for _ in cydoku.solutions(EMPTY, **more)),
    "generate": lambda **more: cydoku.generate(clues=17, symmetry="mirror", **more),
    "few clues": lambda **more: cydoku.generate(clues=17, level="extreme", **more),
    "pattern": lambda **more: cydoku.generate(pattern=("#...." * 17)[:81], **more),
    "count 16x16": lambda **more: cydoku.count("." * 256, None, **more),
    "classic 16x16": lambda **more: cydoku.solve(pair(16)[0], engine="classic", **more),
    "solutions 16x16": lambda **more: sum(1 for _ in cydoku.solutions("." * 256, **more)),
    "count variant": lambda **more: cydoku.count(EMPTY, None, rules=["diagonal"], **more),
    "solutions variant": lambda **more: [*cydoku.solutions(EMPTY, rules=["windoku"], **more)],
    "generate variant": lambda **more: cydoku.generate(variant="jigsaw", size=16, clues=9, **more),
    "generate 16x16": lambda **more: cydoku.generate(size=16, clues=60, **more),
}
ENDLESS_BATCHES = {
    "classic": lambda: cydoku.solve_many([ENDLESS_FOR_CLASSIC] * 9, engine="classic", threads=4),
    "lanes": lambda: cydoku.count_many([SLOW_TO_COUNT] * 5000, None, threads=4),
    "bands": lambda: cydoku.count_many([SLOW_TO_COUNT] * 9, None, threads=4),
    "generate": lambda: cydoku.generate_many(10**6, clues=21, threads=4),
    "difficulty": lambda: cydoku.difficulty_many(hard(), threads=4),
    "explain": lambda: cydoku.explain_many(hard(), threads=4),
    "mutating": lambda: cydoku.generate_many(10**5, level="extreme", threads=4),
    "variants": lambda: cydoku.count_many([EMPTY] * 9, None, rules=["diagonal"], threads=4),
    "16x16": lambda: cydoku.count_many(["." * 256] * 9, None, threads=4),
    "reading": lambda: list(cydoku.read(Endless())),
    "canonical": lambda: cydoku.canonical_many([SOLUTION[:9] + EMPTY[9:]] * 10**6, threads=4),
}


@pytest.mark.parametrize("call", ENDLESS.values(), ids=ENDLESS)
@pytest.mark.parametrize("timeout", [0, 0.05])
def test_running_out_of_time_is_its_own_error(call, timeout):
    with pytest.raises(cydoku.TimedOut):
        call(timeout=timeout)


@pytest.mark.parametrize("call", [cydoku.difficulty, cydoku.explain])
@pytest.mark.parametrize("timeout", [0, 0.001, 0.01, 0.05])
def test_nested_chains_stop_in_time(call, timeout):
    with pytest.raises(cydoku.TimedOut):
        call(max(specimens(), key=specimens().get), timeout=timeout)


def test_a_batch_keeps_the_answers_it_has():
    puzzles = [PUZZLE, ENDLESS_FOR_CLASSIC, PUZZLE]
    batch = cydoku.solve_many(puzzles, engine="classic", timeout=2, threads=1)
    assert batch == ([SOLUTION, None, None], [Status.UNIQUE, Status.TIMED_OUT, Status.TIMED_OUT])


def test_another_thread_gets_past_a_slow_puzzle():
    batch = cydoku.count_many([ENDLESS_TO_COUNT, PUZZLE, PUZZLE], None, timeout=2, threads=2)
    assert batch.values == [None, 1, 1]


def test_unfinished_lanes_are_never_called_unsolvable():
    puzzles = np.tile(hard(), (200, 1))
    for doublings in range(12):  # until some are finished, however slow the machine
        values, status = cydoku.solve_many(puzzles, timeout=0.01 * 2**doublings)
        if Status.UNIQUE in status:
            break
    assert set(status.tolist()) == {Status.UNIQUE, Status.TIMED_OUT}
    assert np.array_equal(cydoku.check_many(puzzles, values).values, status == Status.UNIQUE)
    assert not values[status == Status.TIMED_OUT].any()


@pytest.mark.parametrize("call", [*ENDLESS.values(), *ENDLESS_BATCHES.values()])
def test_ctrl_c_stops_the_library_which_works_afterwards(call):
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    timer = threading.Timer(0.3, signal.raise_signal, [signal.SIGINT])
    timer.start()
    try:
        with pytest.raises(KeyboardInterrupt):
            call()
    finally:
        timer.cancel()
        signal.signal(signal.SIGINT, previous)
    assert cydoku.solve_many([PUZZLE] * 1000).values == [SOLUTION] * 1000


def test_timeout_option():
    result = run("solve", "--engine", "classic", "--timeout", 2, PUZZLE, ENDLESS_FOR_CLASSIC)
    assert (result.returncode, result.stdout.split()) == (1, [SOLUTION, "timed-out"])
    assert result.stderr == "<argument 2>:1: time ran out\n"


@pytest.mark.parametrize("line", [PUZZLE, "# a comment", f'{{"puzzle": "{PUZZLE}"}}'])
def test_timeout_stops_reading(line):
    with endless_lines(line) as endless:
        result = run(
            "solve", "--timeout", 0.1, input=None, stdin=endless.stdout, stdout=subprocess.DEVNULL
        )
        endless.kill()
    assert result.returncode == 1
    assert "nothing is printed after the first" in result.stderr


def test_timeout_stops_generating():
    result = run("generate", 10**12, "--timeout", 0.1, stdout=subprocess.DEVNULL)
    assert (result.returncode, "nothing is printed after" in result.stderr) == (1, True)


def test_timeout_stops_reading_a_batch():
    slow = "words\n" * 150_000 + PUZZLE  # Reading all these would take an hour.
    assert cydoku.solve_many([slow] * 200_000, timeout=0.1).status == [Status.TIMED_OUT] * 200_000


def test_waiting_for_input_takes_none_of_the_time():
    with start("solve", "--timeout", 1) as process:
        for _ in range(2):
            process.stdin.write(f"{PUZZLE}\n".encode())
            assert process.stdout.readline().decode() == f"{SOLUTION}\n"
            time.sleep(2)


def handle_signals():
    for number in signal.SIGHUP, signal.SIGINT:
        signal.signal(number, signal.SIG_DFL)


def start(*arguments):
    return subprocess.Popen(
        [*COMMAND, *map(str, arguments)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        bufsize=0,
        preexec_fn=None if os.name == "nt" else handle_signals,
    )


@pytest.mark.parametrize(
    "arguments",
    [
        ["solve", "--all", "--limit", "none", EMPTY],  # blocked on a full pipe
        ["solve", PUZZLE, "-"],  # waiting for input
        ["solve", "--engine", "classic", PUZZLE, ENDLESS_FOR_CLASSIC],
    ],
)
@posix_only
def test_ctrl_c_ends_the_command_with_whole_lines(arguments):
    with start(*arguments) as process:
        first = process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert process.wait(HANG) == -signal.SIGINT
        assert process.stderr.read() == b""
        assert {len(line) for line in [first, *process.stdout]} == {82}


@posix_only
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_signal_leaves_the_output_file_as_it_was(tmp_path, name):
    (tmp_path / "out.txt").write_text("precious")
    with start("solve", "-o", tmp_path / "out.txt") as process:
        process.stdin.write("\n".join([*to_strings(hard()[:5]), PUZZLE[1:], ""]).encode())
        assert b"80 cells" in process.stderr.readline()
        process.send_signal(signal.Signals[name])
        assert process.wait(HANG) == -signal.Signals[name]
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [
        ("out.txt", "precious")
    ]


def test_ctrl_c_while_threads_are_recruited(monkeypatch):
    def interrupted(threads):
        raise KeyboardInterrupt

    monkeypatch.setattr(job, "useful_threads", interrupted)
    with pytest.raises(KeyboardInterrupt):
        ENDLESS_BATCHES["classic"]()


@posix_only
@pytest.mark.parametrize("is_interrupted", [False, True])
def test_leaving_in_the_middle_of_a_parquet_file(tmp_path, is_interrupted):
    pq.write_table(pa.table({"puzzle": [PUZZLE] * 10**6}), path := tmp_path / "many.parquet")
    for _ in range(5):
        with start("solve", path) as process:
            process.stdout.readline()
            process.send_signal(signal.SIGINT) if is_interrupted else process.stdout.close()
            assert process.wait(HANG) == (-signal.SIGINT if is_interrupted else 0)
            assert process.stderr.read() == b""


def test_thousands_of_threads_are_never_started(monkeypatch):
    started = []
    start_thread = job.start_new_thread
    monkeypatch.setattr(job, "start_new_thread", lambda *call: started.append(start_thread(*call)))
    batch = cydoku.count_many([EMPTY] * 5000, None, engine="classic", timeout=1, threads=4096)
    assert set(batch.status) == {Status.TIMED_OUT}
    assert 0 < len(started) < max(4 * os.cpu_count(), 16)


@pytest.mark.parametrize("name", ["solve", "rate", "minimize", "canonical", "shuffle", "check"])
@pytest.mark.filterwarnings("ignore:every")
def test_no_engine_hangs_while_another_thread_writes_to_the_array(name):
    """It runs in this process, so that the sanitizers see any read out of bounds."""
    grids = hard()[:40].copy()
    states = [grids.copy(), np.zeros_like(grids), grids.copy(), np.full_like(grids, 200), grids | 1]
    is_over = threading.Event()

    def scribble():
        while not is_over.is_set():
            for state in states:
                np.copyto(grids, state)

    threading.Thread(target=scribble, daemon=True).start()
    try:
        for _ in range(30):
            batch = getattr(cydoku, f"{name}_many")(
                *[grids] * (1 + (name == "check")), timeout=HANG
            )
            assert Status.TIMED_OUT not in batch.status
    finally:
        is_over.set()
