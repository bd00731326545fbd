"""What a release offered keeps working, and what was stored with it opens."""

import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).parent


def test_a_program_written_against_the_last_release():
    printed = subprocess.check_output([sys.executable, "-Xutf8", HERE / "use.py"], encoding="utf-8")
    assert printed.splitlines() == (HERE / "expected.txt").read_text("utf-8").splitlines()
