"""Files, pipes and terminals."""

import contextlib
import gzip
import os
import struct
import subprocess
import sys
import threading

import pytest

from tests.samples import (
    CLASHING,
    COMMAND,
    EMPTY,
    ENDLESS_TO_COUNT,
    HANG,
    OTHER,
    OTHER_SOLUTION,
    PUZZLE,
    SOLUTION,
    block,
    linux_only,
    peak_megabytes,
    posix_only,
    run,
)


@pytest.fixture
def puzzles(tmp_path):
    path = tmp_path / "puzzles.txt"
    path.write_text(f"{PUZZLE}\n{OTHER}\n" * 50_000)
    return path


ANSWERS = f"{SOLUTION}\n{OTHER_SOLUTION}\n" * 50_000
DISTINCT = f"{PUZZLE}\n{OTHER}\n"


@pytest.mark.parametrize("threads", [1, 3])
def test_order_is_kept_across_chunks_and_files(puzzles, threads):
    result = run("solve", "--threads", threads, puzzles, "-", puzzles, input=PUZZLE)
    assert result.stdout == f"{ANSWERS}{SOLUTION}\n{ANSWERS}"


@pytest.mark.parametrize("shape", [lambda p: p + "\n", block])
def test_a_slow_puzzle_is_answered_before_the_next(shape):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([*COMMAND, "solve"], **pipes) as process:
        watchdog = threading.Timer(HANG, process.kill)
        watchdog.daemon = True
        watchdog.start()
        for puzzle, solution in (PUZZLE, SOLUTION), (OTHER, OTHER_SOLUTION):
            print(shape(puzzle), end="", file=process.stdin, flush=True)
            assert process.stdout.read(len(shape(solution))) == shape(solution)
        watchdog.cancel()


@posix_only
def test_output_may_replace_the_input_through_a_link(puzzles):
    puzzles.chmod(0o640)
    (link := puzzles.with_name("link")).symlink_to(puzzles)
    assert run("dedupe", puzzles, "-o", link).returncode == 0
    assert (puzzles.read_text(), puzzles.stat().st_mode & 0o777) == (DISTINCT, 0o640)
    assert sorted(os.listdir(puzzles.parent)) == ["link", "puzzles.txt"]


def test_compressed_output_with_an_invalid_puzzle(tmp_path):
    assert run("solve", "-o", tmp_path / "out.gz", PUZZLE, PUZZLE[1:]).returncode == 2
    assert gzip.decompress((tmp_path / "out.gz").read_bytes()).decode() == f"{SOLUTION}\ninvalid\n"


def limit_file_size():
    import resource

    resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))


@pytest.mark.parametrize(
    ("more", "options", "cause"),
    [
        (["missing"], {}, "No such file"),
        pytest.param([], {"preexec_fn": limit_file_size}, "too large", marks=posix_only),
    ],
)
def test_a_failed_run_leaves_the_output_file(puzzles, more, options, cause):
    before = puzzles.read_text()
    result = run("shuffle", puzzles, *more, "-o", puzzles, **options)
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert cause in result.stderr
    assert (os.listdir(puzzles.parent), puzzles.read_text()) == ([puzzles.name], before)


def test_missing_file_after_good_ones():
    result = run("solve", PUZZLE, "missing.txt")
    assert (result.returncode, result.stdout) == (2, SOLUTION + "\n")
    assert result.stderr == "cydoku: missing.txt: No such file or directory\n"


def test_cut_off_gzip(puzzles):
    packed = gzip.compress(puzzles.read_bytes())
    puzzles.write_bytes(packed[: len(packed) // 2])
    result = run("solve", puzzles)
    assert (result.returncode, result.stderr) == (
        2,
        f"cydoku: {puzzles}: the gzip data is cut off\n",
    )
    assert len(result.stdout) > len(ANSWERS) // 3
    assert ANSWERS.startswith(result.stdout)


@linux_only
def test_full_disk(puzzles):
    with open("/dev/full", "w") as full:
        result = run("solve", puzzles, stdout=full)
    assert result.returncode == 2
    assert result.stderr == "cydoku: standard output: No space left on device\n"


def test_appending_to_the_input_is_refused(puzzles):
    with puzzles.open("a") as file:
        assert "also the standard output" in run("solve", puzzles, stdout=file).stderr


def test_closed_pipe_ends_quietly():
    command = [*COMMAND, "solve", "--all", "--limit", "none", EMPTY]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.wait(HANG), process.stderr.read()) == (0, b"")


@pytest.mark.unsanitized
@linux_only
def test_memory_does_not_grow_with_the_input():
    feed = f"yes '7,{PUZZLE},x' | head -n 3000000"
    with subprocess.Popen(feed, shell=True, stdout=subprocess.PIPE) as source:
        assert peak_megabytes("solve", "--threads", 1, stdin=source.stdout) < 100


def on_terminal(*arguments, **variables):
    import fcntl
    import pty
    import termios

    ours, theirs = pty.openpty()
    fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("4H", 24, 100, 0, 0))
    environment = os.environ | {"TERM": "xterm", "NO_COLOR": ""} | variables
    shown = b""
    with subprocess.Popen([*COMMAND, *arguments], stdout=theirs, stderr=theirs, env=environment):
        os.close(theirs)
        with contextlib.suppress(OSError):  # how a terminal says that the other end has closed
            while piece := os.read(ours, 4096):
                shown += piece
    os.close(ours)
    return shown.decode()


@posix_only
def test_kept_rows_give_a_terminal_no_orders(tmp_path):
    text = f"puzzle,note\n{PUZZLE},ok\n" * 2000 + f"{PUZZLE},\033]0;title\a\x9b2J\n"
    (path := tmp_path / "notes.csv").write_text(text, "utf-8")
    assert ",\\x1b]0;title\\x07\\x9b2J," in on_terminal("solve", "--keep", path)
    assert "\033]0;title" in run("solve", "--keep", path).stdout


@posix_only
def test_on_a_terminal_several_solutions_are_noted_with_the_answer():
    answer, note, last = on_terminal("solve", "." * 81, PUZZLE).splitlines()
    assert (answer[:9], last) == ("123456789", SOLUTION)
    assert note == "<argument 1>:1: the puzzle has several solutions; the smallest is given"


@posix_only
def test_colour_only_on_a_terminal_that_wants_it():
    assert on_terminal("solve", "--format", "pretty", PUZZLE).count("\033[36m") == PUZZLE.count(".")
    assert "\033" not in on_terminal("solve", "--format", "pretty", PUZZLE, NO_COLOR="1")


@posix_only
def test_progress_with_and_without_tqdm(tmp_path):
    slow = "count", "--limit", "none", "--timeout", "3", ENDLESS_TO_COUNT
    assert " puzzles/s" in on_terminal(*slow)
    (tmp_path / "tqdm.py").write_text("raise ImportError")
    shown = on_terminal(*slow, PYTHONPATH=str(tmp_path))
    assert shown.splitlines() == ["timed-out", "<argument 1>:1: time ran out"]


@pytest.mark.parametrize(
    ("words", "bad"),
    [
        ("dedupe --timeout 0", ""),
        ("shuffle", CLASHING),
        ("rate --keep", EMPTY),
    ],
)
def test_an_input_is_replaced_only_if_every_puzzle_has_its_answer(tmp_path, words, bad):
    (path := tmp_path / "puzzles.txt").write_text(before := f"{PUZZLE}\n{bad}\n")
    with path.open() as file:
        for more in [path], ["-"]:
            result = run(*words.split(), *more, "-o", path, input=None, stdin=file)
            assert result.returncode
            assert result.stderr.endswith("also an input, and some puzzles got no answer\n")
    assert (os.listdir(tmp_path), path.read_text()) == ([path.name], before)


@posix_only
def test_output_to_a_descriptor_that_is_a_file(tmp_path):
    (log := tmp_path / "log").write_text("before\n")
    with log.open("a") as file:
        run("solve", PUZZLE, "-o", "/dev/stderr", stderr=file)
        run("solve", OTHER, "-o", f"/dev/fd/{file.fileno()}", pass_fds=[file.fileno()])
        file.write("after\n")
    assert log.read_text().split() == ["before", SOLUTION, OTHER_SOLUTION, "after"]


@pytest.mark.parametrize("name", ["new/", "old/"])
@posix_only
def test_a_name_with_a_slash_is_no_file(tmp_path, name):
    (tmp_path / "old").write_text("precious")
    result = run("solve", PUZZLE, "-o", f"{tmp_path}/{name}")
    assert (result.returncode, "directory" in result.stderr) == (2, True)
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("old", "precious")]


@pytest.mark.parametrize("before", ["short", "long" * 100])
def test_hard_links_stay_linked(tmp_path, before):
    (tmp_path / "one").write_text(before)
    os.link(tmp_path / "one", tmp_path / "other")
    assert run("solve", PUZZLE, "-o", tmp_path / "one").returncode == 0
    assert [path.read_text() for path in tmp_path.iterdir()] == [f"{SOLUTION}\n"] * 2


@pytest.mark.skipif(sys.platform != "linux" or os.geteuid() != 0, reason="only root can give away")
def test_the_owner_stays(puzzles):
    os.chown(puzzles, 1234, 5678)
    run("dedupe", puzzles, "-o", puzzles)
    assert (puzzles.stat().st_uid, puzzles.stat().st_gid, puzzles.read_text()) == (
        1234,
        5678,
        DISTINCT,
    )


def as_ordinary_user():
    """Root ignores a folder's mode, until it gives up the capability CAP_DAC_OVERRIDE."""
    import ctypes

    ctypes.CDLL(None).prctl(24, 1, 0, 0, 0)


@linux_only
def test_a_file_in_a_read_only_folder(puzzles):
    puzzles.parent.chmod(0o555)
    try:
        assert run("dedupe", puzzles, "-o", puzzles, preexec_fn=as_ordinary_user).returncode == 0
        refused = run("solve", PUZZLE, "-o", puzzles.with_name("new"), preexec_fn=as_ordinary_user)
    finally:
        puzzles.parent.chmod(0o755)
    assert (puzzles.read_text(), "Permission denied" in refused.stderr) == (DISTINCT, True)


@posix_only
def test_control_characters_in_names_are_escaped(tmp_path):
    (tmp_path / "a\nb\033[2J").write_text(PUZZLE[1:])
    result = run("solve", "a\nb\033[2J", "c\r", cwd=tmp_path)
    assert result.stderr.splitlines() == [
        r"a\nb\x1b[2J:1: the puzzle has 80 cells, not 81",
        r"cydoku: c\r: No such file or directory",
    ]


@posix_only
def test_progress_that_is_disabled():
    shown = on_terminal(
        "count", "--limit", "none", "--timeout", "2", ENDLESS_TO_COUNT, TQDM_DISABLE="1"
    )
    assert shown.splitlines() == ["timed-out", "<argument 1>:1: time ran out"]


def test_a_files_warning_follows_the_messages_about_its_puzzles():
    """Reading is over long before the slow puzzle's neighbour has its turn."""
    lines = [ENDLESS_TO_COUNT, "some words in between", PUZZLE[1:]]
    done = run("count", "--limit", "none", "--timeout", "0.3", input="\n".join([PUZZLE, *lines]))
    assert ["warning" in line for line in done.stderr.splitlines()][-2:] == [False, True]
