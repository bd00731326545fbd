"""The names in the public functions' annotations."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, Protocol, TypeVar, get_args


class Array(Protocol):
    """An array, a tensor or a column, described so that checking types needs none of them."""

    def __array__(self) -> Any: ...


Puzzle = str | bytes | bytearray | Sequence[Any] | Mapping[str, Any] | Array
PuzzleT = TypeVar("PuzzleT", bound=Puzzle)

Box = tuple[int, int]
Size = int | Literal["any"]
Symbols = Literal["1-9A-G", "A-P", "0-F", "1-9A-P", "A-Y"]
Rules = Sequence[str | Mapping[str, Any]]
Drop = Literal["clues", "rules", "both"]
Mode = Literal["smallest", "unique", "any"]
Engine = Literal["auto", "classic", "gpu"]
Level = Literal["simple", "easy", "medium", "hard", "extreme"]
Symmetry = Literal["none", "half-turn", "quarter-turn", "mirror", "diagonal"]
InputFormat = Literal["auto", "text", "csv", "tsv", "markdown", "json", "jsonl", "xml"]
# fmt: off
Format = Literal[
    "line", "grid", "spaced", "pretty", "csv", "tsv", "jsonl", "svg", "html", "fpuzzles", "link",
]
Variant = Literal[
    "killer", "jigsaw", "thermo", "arrow", "kropki", "xv", "whisper", "renban", "between",
    "greater", "sandwich", "skyscraper", "x-sum", "even-odd",
]
RuleTechnique = Literal[
    "rule", "innies", "locked-candidates", "rule-locking", "leftovers", "contradiction",
]
Technique = Literal[
    "full-house", "hidden-single", "direct-pointing", "direct-hidden-pair", "naked-single",
    "direct-hidden-triple", "pointing", "claiming", "naked-pair", "x-wing", "hidden-pair",
    "naked-triple", "swordfish", "hidden-triple", "xy-wing", "xyz-wing", "unique-rectangle",
    "unique-loop", "naked-quad", "jellyfish", "hidden-quad", "bug", "aligned-pair", "x-cycle",
    "y-cycle", "x-chain", "cycle", "chain", "aligned-triple", "nishio", "multiple-chains",
    "dynamic-chains", "dynamic-plus", "nested-chains", "trial",
]
# fmt: on

LEVELS: tuple[str, ...] = get_args(Level)
DROPS: tuple[str, ...] = get_args(Drop)
