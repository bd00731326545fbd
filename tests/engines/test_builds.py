"""Every build that this machine can run passes the engines' tests."""

import os
import subprocess
import sys

import pytest

from cydoku._engines.kernel import BUILD, usable_builds
from tests.samples import ROOT, run

ON_EVERY_BUILD = [
    "tests/engines/test_engines.py",
    "tests/engines/test_bands.py",
    "tests/engines/test_probes.py",
    "tests/explain/test_rate.py::test_rate_agrees_with_the_reference",
    "tests/generate/test_generate.py::test_a_seed_always_gives_the_same",
    "tests/generate/test_generate.py::test_seeds_hold_for_ratings_and_mutations",
    "tests/engines/test_logic.py",
    "tests/generate/test_patterns_and_few_clues.py::test_a_seed_gives_the_same_rare_puzzles_everywhere",
    "tests/engines/test_variant_engine.py::test_a_mix_of_rules_is_listed_and_checked_too",
    "tests/generate/test_generating_variants.py::test_a_seed_gives_the_same_variants_everywhere",
]


def forcing(build):
    return os.environ | {"CYDOKU_ISA": build}


@pytest.mark.parametrize("build", sorted({"baseline", "avx2", "avx512"} - {BUILD}))
def test_other_build(build, request):
    if build not in usable_builds():
        pytest.skip(f"this machine cannot run the build {build}, so it goes untested")
    command = [sys.executable, "-m", "pytest", "-q", "--capture=sys", *ON_EVERY_BUILD]
    if folder := request.config.getoption("--puzzles"):
        command.append(f"--puzzles={folder.resolve()}")
    result = subprocess.run(command, cwd=ROOT, env=forcing(build), capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr


@pytest.mark.parametrize("build", usable_builds())
def test_version_names_the_forced_build(build):
    assert run("--version", env=forcing(build)).stdout.endswith(f" ({build})\n")


def test_the_widest_is_the_default():
    assert f"({usable_builds()[-1]})" in run("--version", env=forcing("")).stdout


def test_unknown_build_is_refused():
    result = run("--version", env=forcing("mmx"))
    assert result.returncode == 2
    assert result.stderr.startswith("cydoku: CYDOKU_ISA is 'mmx'")
