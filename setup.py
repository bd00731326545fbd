"""Builds the Cython modules; everything else is in pyproject.toml."""

import os
import subprocess
import sys
import sysconfig
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

SOURCE = Path("src")
HEADERS = sorted(SOURCE.rglob("*.h"))

MSVC = sys.platform == "win32" and "mingw" not in sysconfig.get_platform()
PLAIN_WORDS = MSVC or os.environ.get("CYDOKU_PLAIN_WORDS") == "1"
# A macOS build names its targets in ARCHFLAGS; a universal one gets the baseline alone.
TARGET = os.environ.get("ARCHFLAGS") or sysconfig.get_platform()
WIDE_VARIANTS = "x86_64" in TARGET and "arm64" not in TARGET and not PLAIN_WORDS

# -O3 unrolls the nine-step loops, without which the engines are several times slower.
FLAGS = ["/O2"] if MSVC else ["-O3", "-fno-strict-aliasing", "-fno-wrapv", "-Wno-psabi"]
if not MSVC and "-g" not in os.environ.get("CFLAGS", "").split():
    FLAGS.append("-g0")

# For each variant: the bytes in a vector, and the flags that machine.h checks the CPU for.
AVX2 = ["-mavx2", "-mbmi", "-mbmi2", "-mpopcnt"]
VARIANTS = {
    "baseline": (8 if PLAIN_WORDS else 16, []),
    "avx2": (32, AVX2),
    "avx512": (64, [*AVX2, "-mavx512f", "-mavx512vl", "-mavx512bw"]),
}


class BuildExtensions(build_ext):
    def build_extensions(self) -> None:
        # GCC's regrouping of & and | lengthens live ranges, which costs the lanes 7%.
        flag = "-fno-tree-reassoc"
        probe = [] if MSVC else [*self.compiler.compiler_so, flag, "-E", "-xc", os.devnull]
        if probe and subprocess.run(probe, capture_output=True, check=False).returncode == 0:
            for module in self.extensions:
                if module.name.rpartition(".")[2] in VARIANTS:
                    module.extra_compile_args.append(flag)
        super().build_extensions()


def extension(path: Path) -> Extension:
    vector_bytes, flags = VARIANTS.get(path.stem, VARIANTS["baseline"])
    macros = [("VECTOR_BYTES", str(vector_bytes)), ("WIDE_VARIANTS", str(int(WIDE_VARIANTS)))]
    if path.stem in VARIANTS and not MSVC:  # The engines count on their flags being folded.
        macros.append(("CYTHON_INLINE", "inline __attribute__((always_inline))"))
    return Extension(
        ".".join(path.relative_to(SOURCE).with_suffix("").parts),
        [path.as_posix()],
        include_dirs=sorted({header.parent.as_posix() for header in HEADERS}),
        depends=[header.as_posix() for header in HEADERS],
        define_macros=macros,
        extra_compile_args=FLAGS + flags,
        language="c++" if PLAIN_WORDS and path.stem == "baseline" else "c",
    )


setup(
    ext_modules=cythonize(
        [
            extension(path)
            for path in sorted(SOURCE.rglob("*.pyx"))
            if WIDE_VARIANTS or path.stem not in ("avx2", "avx512")
        ],
        build_dir="build/cython",
        include_path=[SOURCE.as_posix()],
        compiler_directives={
            "language_level": 3,
            "boundscheck": False,
            "wraparound": False,
            "cdivision": True,
            "auto_pickle": False,
            "autotestdict": False,
        },
    ),
    cmdclass={"build_ext": BuildExtensions},
    options={"build_ext": {"parallel": os.cpu_count()}},
)
