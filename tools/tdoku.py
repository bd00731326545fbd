"""Times a tdoku shared library in a compiled loop, so that Python costs it nothing."""

import ctypes
import os
import subprocess
import tempfile
from pathlib import Path

LOOP = """
#include <stddef.h>
#include <stdint.h>
typedef size_t Solver(const char *, size_t, uint32_t, char *, size_t *);
size_t run(Solver *solve, const char *lines, size_t count, size_t width, size_t limit,
           size_t *guesses) {
    char solution[82];
    size_t found = 0, made;
    *guesses = 0;
    for (size_t index = 0; index < count; index++) {
        found += solve(lines + width * index, limit, 0, solution, &made);
        *guesses += made;
    }
    return found;
}
"""


class Tdoku:
    def __init__(self, library):
        self.solver = ctypes.CDLL(str(Path(library).resolve())).TdokuSolverDpllTriadSimd
        with tempfile.TemporaryDirectory() as folder:
            loop = f"{folder}/loop.so"
            compiler = os.environ.get("CC", "cc").split()
            command = [*compiler, "-O2", "-shared", "-fPIC", "-xc", "-", "-o", loop]
            subprocess.run(command, input=LOOP.encode(), check=True)
            self.loop = ctypes.CDLL(loop).run
        self.loop.restype = ctypes.c_size_t
        self.guesses = ctypes.c_size_t()

    def contestant(self, strings, limit):
        """A function that searches all the puzzles, and returns the number of solutions found."""
        lines = "".join(puzzle + "\n" for puzzle in strings).encode()
        sizes = [ctypes.c_size_t(size) for size in (len(strings), len(strings[0]) + 1, limit)]
        return lambda: self.loop(self.solver, lines, *sizes, ctypes.byref(self.guesses))
