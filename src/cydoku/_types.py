"""Names for annotations. Only type checkers import this module."""

from collections.abc import Sequence
from typing import Any, Literal, Protocol, TypeVar


class Array(Protocol):
    """A NumPy array, described so that checking types does not need NumPy."""

    def __array__(self) -> Any: ...


Puzzle = str | bytes | bytearray | Sequence[Any] | Array
PuzzleT = TypeVar("PuzzleT", bound=Puzzle)

Box = tuple[int, int]
Symbols = Literal["1-9A-G", "A-P", "0-F"]
Mode = Literal["smallest", "unique", "any"]
Engine = Literal["auto", "classic"]
Level = Literal["simple", "easy", "medium", "hard", "extreme"]
Symmetry = Literal["none", "half-turn", "quarter-turn", "mirror", "diagonal"]
Format = Literal["line", "grid", "spaced", "pretty", "csv", "jsonl", "svg", "html"]
InputFormat = Literal["auto", "text", "csv", "tsv", "markdown", "json", "jsonl", "xml"]
