"""Runs import-linter on a copy of the source in which Cython modules are their imports alone."""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
IMPORT = re.compile(r"^\s*(?:from (cydoku[\w.]*) c?import|c?import (cydoku[\w.]*))", re.M)


def main():
    with tempfile.TemporaryDirectory() as folder:
        for path in (ROOT / "src").rglob("*.p[xy]*"):
            if path.suffix not in (".py", ".pyx", ".pxd", ".pxi"):
                continue
            copy = Path(folder, path.relative_to(ROOT / "src")).with_suffix(".py")
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.with_name("__init__.py").touch()
            text = path.read_text("utf-8")
            if path.suffix != ".py":
                text = "".join(f"import {one or other}\n" for one, other in IMPORT.findall(text))
            with copy.open("a", encoding="utf-8") as file:
                file.write(text)
        linter = Path(sys.executable).with_name("lint-imports")
        environment = os.environ | {"PYTHONPATH": folder}
        return subprocess.call([linter, "--no-cache"], cwd=ROOT, env=environment)


if __name__ == "__main__":
    sys.exit(main())
