"""The scripts say in one line what the machine lacks, whatever the shell has exported."""

import os
import subprocess
import sys

import pytest

from tests.samples import HANG, ROOT, posix_only

pytestmark = posix_only


def tool(*command, **variables):
    options = {"cwd": ROOT, "env": os.environ | variables, "timeout": HANG}
    return subprocess.run(command, capture_output=True, text=True, **options)


def test_all_that_is_missing_is_named_in_one_line():
    result = tool("tools/require", "python", "cc", "c++", PYTHON="false", CC="false", CXX="true")
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert result.stderr.endswith("apt install python3 python3-venv python3-dev gcc libc6-dev\n")


def test_nothing_is_said_if_nothing_is_missing():
    result = tool("tools/require", "cc", CC="true")
    assert (result.returncode, result.stderr) == (0, "")


@pytest.mark.parametrize("python", [sys.executable, "/no/such/python", "python -u"])
def test_an_exported_cdpath_or_python_breaks_no_script(python, tmp_path):
    """It gets as far as the compiler, before anything is built."""
    (tmp_path / "tools").mkdir()
    result = tool("tools/environment", "unbuilt", CDPATH=str(tmp_path), PYTHON=python, CC="false")
    assert result.stdout == ""
    assert "a C compiler; on Debian" in result.stderr
    assert "3.10 or later" not in result.stderr


def test_the_lists_of_requirements_can_be_read():
    tomllib = pytest.importorskip("tomllib")
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text())
    extras = settings["project"]["optional-dependencies"]
    assert tool("tools/requirements", "test").stdout.split() == extras["test"]
    requires = settings["build-system"]["requires"]
    assert tool("tools/requirements", "requires").stdout.split() == requires
    assert {*extras["files"], *extras["dask"]} <= {*extras["test"]}, "each floor must be tested"
