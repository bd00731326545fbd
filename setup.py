"""Builds the Cython modules; everything else is in pyproject.toml."""

import os
import shutil
import subprocess
import sysconfig
import tempfile
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

SOURCE = Path("src")
HEADERS = sorted(SOURCE.rglob("*.h"))
DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,  # Annotations are for users, and convert nothing.
    "auto_pickle": False,
    "autotestdict": False,
    "boundscheck": False,
    "cdivision": True,
    "freethreading_compatible": True,
    "wraparound": False,
}

# For each build: the bytes in a vector, and the flags that machine.h checks the CPU for.
AVX2 = ["-mavx2", "-mbmi", "-mbmi2", "-mpopcnt"]
BUILDS = {
    "baseline": (16, []),
    "avx2": (32, AVX2),
    "avx512": (64, [*AVX2, "-mavx512f", "-mavx512dq", "-mavx512vl", "-mavx512bw"]),
}


class Toolchain:
    """What the C compiler can do, as it answers for itself and for the machine it builds for."""

    def __init__(self, compiler):
        self.is_like_cl = compiler.compiler_type == "msvc"
        if self.is_like_cl:
            if not compiler.initialized:
                compiler.initialize()
            # Here setuptools ignores CC, which is the way to ask for clang-cl.
            compiler.cc = os.environ.get("CC", "").strip('"') or compiler.cc
        self.command = [compiler.cc] if self.is_like_cl else compiler.compiler_so
        self.require_basics()
        self.is_like_gcc = self.holds("defined(__GNUC__) || defined(__clang__)")
        self.has_vectors = self.is_like_gcc and os.environ.get("CYDOKU_PLAIN_WORDS") != "1"
        # A universal build for macOS fails this for one of its targets, and gets the baseline.
        self.has_wide_builds = self.has_vectors and self.holds("defined(__x86_64__)")

        # -O3 unrolls the nine-step loops, without which the engines are several times slower.
        self.flags = ["-O3", "-fno-strict-aliasing", "-fno-wrapv", "-Wno-psabi"]
        if "-g" not in os.environ.get("CFLAGS", "").split():
            self.flags.append("-g0")
        # GCC's regrouping of & and | lengthens live ranges, which costs the lanes 7%.
        self.engine_flags = self.accepted("-fno-tree-reassoc")
        # With two registers for a `Boxes`, these make it spill less: single calls gain 9%.
        self.baseline_flags = self.accepted("-fno-tree-ter", "-fno-tree-slp-vectorize")
        # For Windows, GCC spills wide vectors to a stack that it has not aligned (its bug 54412).
        if self.has_wide_builds and self.holds("defined(_WIN32) && !defined(__clang__)"):
            remedy = "-Wa,-muse-unaligned-vector-move"
            self.has_wide_builds = self.holds("1", remedy)
            if self.has_wide_builds:
                self.engine_flags.append(remedy)

    def require_basics(self):
        """Name a missing compiler or header, which pages of the build's output would hide."""
        missing = {}
        if not shutil.which(self.command[0]):
            missing[f"the C compiler {self.command[0]}"] = "gcc libc6-dev"
        if not Path(sysconfig.get_path("include"), "Python.h").exists():
            missing["Python's headers"] = "python3-dev"
        if missing:
            packages = " ".join(missing.values())
            raise SystemExit(f"missing: {', '.join(missing)}; on Debian: apt install {packages}")

    def holds(self, condition, *flags):
        """Say whether a condition of the preprocessor is true, and these flags are taken."""
        with tempfile.TemporaryDirectory() as folder:
            probe = Path(folder, "probe.c")
            probe.write_text(f"#if !({condition})\n#error\n#endif\nint probe;\n")
            command = [*self.command, *(self.as_arguments(flags) if flags else ()), "-c"]
            command += (
                [f"/Tc{probe}", f"/Fo{probe}.o"] if self.is_like_cl else [probe, f"-o{probe}.o"]
            )
            return subprocess.run(command, capture_output=True, check=False).returncode == 0

    def accepted(self, *flags):
        """Return some flags of GCC if this compiler takes them all, and otherwise none."""
        return [*flags] if self.holds("1", "-Werror", *flags) else []

    def as_arguments(self, flags):
        """Return GCC's flags as this compiler takes them."""
        if not self.is_like_cl:
            return [*flags]
        return [f"/clang:{flag}" for flag in flags] if self.is_like_gcc else []

    def configure(self, module):
        build = build_of(module)
        vector_bytes, flags = BUILDS[build or "baseline"]
        module.define_macros = [
            ("VECTOR_BYTES", str(vector_bytes if self.has_vectors else 8)),
            ("WIDE_BUILDS", str(int(self.has_wide_builds))),
        ]
        if build and self.is_like_gcc:  # The engines count on their flags being folded.
            module.define_macros.append(("CYTHON_INLINE", "inline __attribute__((always_inline))"))
            flags = flags + self.engine_flags
        if module.name == "cydoku._engines.baseline" and self.has_vectors:
            flags = flags + self.baseline_flags
        module.extra_compile_args = self.as_arguments(self.flags + flags)
        module.language = "c++" if build and not self.has_vectors else "c"


def build_of(module):
    name = module.name.rpartition(".")[2]
    return name if name in BUILDS else None


class BuildExtensions(build_ext):
    """Which modules there are, and in which language, is not known before the compiler is."""

    def build_extensions(self):
        toolchain = Toolchain(self.compiler)
        if not toolchain.has_wide_builds:
            self.extensions[:] = [m for m in self.extensions if build_of(m) in (None, "baseline")]
        for module in self.extensions:
            toolchain.configure(module)
        translated = cythonize(
            self.extensions,
            build_dir=os.path.join(self.build_temp, "cython"),
            cache=os.environ.get("CYTHON_CACHE_DIR"),  # tools/environment shares one among builds
            nthreads=os.cpu_count(),
            include_path=[SOURCE.as_posix()],
            compiler_directives=DIRECTIVES,
        )
        for module, in_c in zip(self.extensions, translated, strict=True):
            module.sources = in_c.sources
        # The longest first, so that no core is left waiting for one at the end.
        self.extensions.sort(key=lambda m: (build_of(m) is None, -os.path.getsize(m.sources[0])))
        super().build_extensions()


if __name__ == "__main__":  # Cython's worker processes may import this file.
    setup(
        ext_modules=[
            Extension(
                ".".join(path.relative_to(SOURCE).with_suffix("").parts),
                [path.as_posix()],
                include_dirs=sorted({header.parent.as_posix() for header in HEADERS}),
                depends=[header.as_posix() for header in HEADERS],
            )
            for path in sorted(SOURCE.rglob("*.pyx"))
        ],
        cmdclass={"build_ext": BuildExtensions},
        options={"build_ext": {"parallel": os.cpu_count()}},
    )
