"""Solving loads the core alone, and a command only the operation and the formats that it uses."""

import subprocess
import sys

import pytest

from cydoku._files import format_table
from tests.samples import PUZZLE

TOOLKIT = {"_cli", "_explain", "_files", "_generate", "_gpu", "_pictures", "_symmetry", "_variants"}


def modules_after(code, *arguments):
    """The command ends with `os._exit`, so that is where the list is printed."""
    show = "print(*sys.modules, file=sys.stderr, flush=True)"
    script = f"import os, sys; end = os._exit; os._exit = lambda _: ({show}, end(0)); {code}"
    command = [sys.executable, "-c", f"{script}; os._exit(0)", *arguments]
    return set(subprocess.run(command, capture_output=True, text=True, check=True).stderr.split())


def packages_of(modules):
    return {name.split(".")[1] for name in modules if name.startswith("cydoku.")}


def test_solving_strings_loads_no_toolkit():
    loaded = modules_after(
        f"import cydoku; cydoku.solve({PUZZLE!r}); cydoku.solve_many([{PUZZLE!r}] * 1000)"
    )
    assert not packages_of(loaded) & TOOLKIT
    assert not loaded & {"argparse", "numpy", "torch", "triton"}
    assert sum(name.startswith("cydoku") for name in loaded) <= 50


@pytest.mark.parametrize(
    ("command", "packages"), [("solve", set()), ("rate", {"_explain"}), ("dedupe", {"_symmetry"})]
)
def test_a_command_loads_only_its_operation_and_formats(command, packages):
    loaded = modules_after("from cydoku._cli.main import main; main()", command, PUZZLE)
    assert packages_of(loaded) & TOOLKIT == {"_cli", "_files", *packages}
    formats = {name.split(".")[3] for name in loaded if name.startswith("cydoku._files.formats.")}
    assert formats == {"text_input", "plain_text", "text_output"}


@pytest.mark.parametrize("format", format_table.FORMATS.values(), ids=format_table.FORMATS)
def test_each_format_names_functions_that_exist(format):
    functions = [*filter(None, [format.reader, format.layout, format.writer])]
    assert functions
    assert all(callable(format_table.load(function)) for function in functions)
