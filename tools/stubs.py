"""Writes src/cydoku/_api.pyi, from which editors and type checkers learn the public functions.

Signatures and docstrings come from the functions themselves. A batch function also gets an
overload for each kind of container, so that its values are typed by what went in.
"""

import inspect
import re
import subprocess
import sys
from pathlib import Path

import cydoku
from cydoku import _api

STUB = Path(__file__).resolve().parent.parent / "src" / "cydoku" / "_api.pyi"

START = """
# Made by tools/stubs.py from the functions themselves; change those, and run it.
# mypy: disable-error-code=overload-overlap
import os
from collections.abc import Iterable, Iterator, Sequence
from typing import IO, Any, Protocol, TypeVar, overload

import numpy as np  # type: ignore[import-not-found, unused-ignore]
from numpy.typing import NDArray  # type: ignore[import-not-found, unused-ignore]

{imports}
from cydoku._types import Array

__all__ = {names}

class _NumPyArray(Protocol):
    def __array_finalize__(self, model: Any, /) -> None: ...

class _ArrowColumn(Protocol):
    def __arrow_c_stream__(self) -> Any: ...

_T = TypeVar("_T")
_NumPyT = TypeVar("_NumPyT", bound=_NumPyArray)
_ColumnT = TypeVar("_ColumnT", bound=Array | _ArrowColumn)
"""
DTYPES = {"bool": "np.bool_", "float": "np.float64", "Level": "np.str_"}


def overloads(value):
    """Each kind of container, with the types of the values and statuses that it gets."""
    if value == "PuzzleT":
        item, value, arrays, columns = "_T", "_T", ("_NumPyT",) * 2, ("_ColumnT",) * 2
    else:
        item, columns = "Any", ("Array | _ArrowColumn", "Any")
        arrays = "_NumPyArray", f"NDArray[{DTYPES.get(value, 'Any')}]"
    return [
        (f"tuple[{item}, ...]", f"tuple[{value} | None, ...]", "tuple[Status, ...]"),
        (*arrays, "NDArray[np.uint8]"),
        (*columns, "Any"),
        (f"Iterable[{item}]", f"list[{value} | None]", "list[Status]"),
    ]


def spell(parameter):
    text = f"{parameter.name}: {parameter.annotation}"
    if isinstance(default := parameter.default, cydoku.Status):
        return f"{text} = Status.{default.name}"
    return text if default is parameter.empty else f"{text} = {default!r}"


def declare(name):
    function = getattr(cydoku, name)
    signature = inspect.signature(function)
    every = signature.parameters.values()
    parameters = [spell(one) for one in every if one.kind != one.KEYWORD_ONLY]
    if keywords := [spell(one) for one in every if one.kind == one.KEYWORD_ONLY]:
        parameters += ["*", *keywords]
    body = "\n" + re.sub(r"(?m)^(?=.)", "    ", f'"""{inspect.getdoc(function)}\n"""')
    if signature.return_annotation != "Batch":
        return f"def {name}({', '.join(parameters)}) -> {signature.return_annotation}:{body}"
    value = getattr(cydoku, name.removesuffix("_many")).__annotations__["return"]
    first, others = parameters[0].partition(":")[0], ", ".join(parameters[1:])
    return "\n".join(
        f"@overload\ndef {name}({first}: {given}, {others}) -> Batch[{values}, {status}]:{body}"
        for given, values, status in overloads(value)
    )


def write():
    """The stub's text, not yet formatted."""
    source = Path(_api.__file__).read_text("utf-8").replace("  # noqa: F401", "")
    imports = re.findall(r"^from cydoku\.(?!_ops)\S+ import (?:\([^)]*\)|.*)", source, re.M)
    start = START.format(imports="\n".join(imports), names=_api.__all__)
    return "\n".join([start.lstrip(), *map(declare, filter(str.islower, _api.__all__)), ""])


def main():
    STUB.write_text(write(), "utf-8")
    for words in ["check", "--quiet", "--fix", "--select", "I"], ["format", "--quiet"]:
        subprocess.run([sys.executable, "-m", "ruff", *words, STUB], check=True)


if __name__ == "__main__":
    main()
