"""What the command says to words that it cannot take."""

import os

import pytest

from tests.samples import EMPTY, PUZZLE, run


@pytest.mark.parametrize(
    ("words", "ending"),
    [
        ("slove a.txt", "there is no command 'slove'; did you mean solve?"),
        ("Solve", "did you mean solve?"),
        ("gen 5", "did you mean generate?"),
        ("minimise", "did you mean minimize?"),
        ("frobnicate", "render, score, shuffle"),
        ("puzzles.txt", "a command must come first; did you mean `cydoku solve puzzles.txt`?"),
        ("count.txt", "did you mean `cydoku solve count.txt`?"),
        ("hard", "did you mean `cydoku solve hard`?"),
        ("-", "did you mean `cydoku solve -`?"),
        (PUZZLE, f"did you mean `cydoku solve {PUZZLE}`?"),
        ("solve --thread 2 a.txt", "there is no option --thread; did you mean --threads?"),
        ("solve a.txt --fromat=csv", "there is no option --fromat; did you mean --format?"),
        ("solve -stats", "did you mean --stats?"),
        ("check --answer a.txt", "did you mean --answers or --answer-column?"),
        ("generate --dificulty 3", "did you mean --difficulty?"),
        ("rate --seed 1", "there is no option --seed"),
        ("solve --format json", "'json' is not a choice; did you mean jsonl?"),
        ("generate --technique xwing", "did you mean x-wing?"),
        ("solve --mode best", "'best' is not a choice; the choices are smallest, unique, any"),
    ],
)
def test_suggestions(words, ending, tmp_path):
    (tmp_path / "hard").write_text(PUZZLE)
    result = run(*words.split(), cwd=tmp_path)
    assert (result.returncode, result.stdout) == (2, "")
    assert result.stderr.endswith(ending + "\n")


def test_the_help_has_only_what_a_command_takes():
    difficulty, render = (run(name, "--help").stdout for name in ("difficulty", "render"))
    assert [
        word for word in ("--size", "--box", "--rule", "html", "link") if word in difficulty
    ] == []
    assert all(word in render for word in ("book:", "input:", "--rule", "link", ".svg", ".parquet"))
    assert "--column" not in run("generate", "--help").stdout


def test_a_word_after_two_dashes_is_no_option():
    result = run("count", EMPTY, "--limit", 1, "--", "--stat")
    assert result.stderr == "cydoku: --stat: No such file or directory\n"


def test_a_plain_run_loads_nothing_slow():
    result = run("solve", PUZZLE, env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"})
    loaded = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}
    assert "cydoku._cli.run" in loaded
    assert not loaded & {
        "_colorize",
        "ctypes",
        "difflib",
        "glob",
        "shutil",
        "numpy",
        "xml",
        "zipfile",
    }
