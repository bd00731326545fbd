"""The names in the public functions' annotations, also in the compiled modules.

The operations import it only for type checkers, so that the command starts without `typing`.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Literal, Protocol, TypeVar


class Array(Protocol):
    """A NumPy array, described so that checking types does not need NumPy."""

    def __array__(self) -> Any: ...


if TYPE_CHECKING:
    from concurrent.futures import Executor as Executor
else:

    class Executor(Protocol):
        """Stands in for that of `concurrent.futures`, which is slow to import."""

        def submit(self, function: Any, /, *arguments: Any, **more: Any) -> Any: ...


Puzzle = str | bytes | bytearray | Sequence[Any] | Array
PuzzleT = TypeVar("PuzzleT", bound=Puzzle)

Box = tuple[int, int]
Symbols = Literal["1-9A-G", "A-P", "0-F"]
Mode = Literal["smallest", "unique", "any"]
Engine = Literal["auto", "classic"]
Level = Literal["simple", "easy", "medium", "hard", "extreme"]
Symmetry = Literal["none", "half-turn", "quarter-turn", "mirror", "diagonal"]
Format = Literal["line", "grid", "spaced", "pretty", "csv", "tsv", "jsonl", "svg", "html"]
InputFormat = Literal["auto", "text", "csv", "tsv", "markdown", "json", "jsonl", "xml"]
# fmt: off
Technique = Literal[
    "full-house", "hidden-single", "direct-pointing", "direct-hidden-pair", "naked-single",
    "direct-hidden-triple", "pointing", "claiming", "naked-pair", "x-wing", "hidden-pair",
    "naked-triple", "swordfish", "hidden-triple", "xy-wing", "xyz-wing", "unique-rectangle",
    "unique-loop", "naked-quad", "jellyfish", "hidden-quad", "bug", "aligned-pair", "x-cycle",
    "y-cycle", "x-chain", "cycle", "chain", "aligned-triple", "nishio", "multiple-chains",
    "dynamic-chains", "dynamic-plus", "nested-chains", "trial",
]
# fmt: on
