"""Runs import-linter on a copy of the source in which Cython modules are their imports alone."""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
IMPORT = re.compile(r"^\s*(?:from (cydoku[\w.]*) c?import|c?import (cydoku[\w.]*))", re.M)
INCLUDE = re.compile(r'^include "(.+)"', re.M)


def imports_of(path):
    """With those of the files that it includes."""
    text = path.read_text("utf-8")
    own = "".join(f"import {one or other}\n" for one, other in IMPORT.findall(text))
    return own + "".join(imports_of(path.parent / name) for name in INCLUDE.findall(text))


def main():
    with tempfile.TemporaryDirectory() as folder:
        for path in (ROOT / "src").rglob("*.p[xy]*"):
            if path.suffix not in (".py", ".pyx", ".pxd"):
                continue
            copy = Path(folder, path.relative_to(ROOT / "src")).with_suffix(".py")
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.with_name("__init__.py").touch()
            with copy.open("a", encoding="utf-8") as file:
                file.write(path.read_text("utf-8") if path.suffix == ".py" else imports_of(path))
        linter = Path(sys.executable).with_name("lint-imports")
        environment = os.environ | {"PYTHONPATH": folder}
        return subprocess.call([linter, "--no-cache"], cwd=ROOT, env=environment)


if __name__ == "__main__":
    sys.exit(main())
