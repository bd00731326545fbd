from collections.abc import Sequence

from typing_extensions import Buffer

from cydoku._core.puzzles import Puzzles
from cydoku._core.results import Results
from cydoku._io.containers.arrow_export import Export

ROWS_PER_ARRAY: int

def are_on_one_line(puzzles: Puzzles) -> bool: ...
def export_grids(
    puzzles: Puzzles, results: Results, levels: tuple[tuple[str, str], ...]
) -> list[Export]: ...
def export_values(results: Results) -> Export: ...
def export_words(codes: Buffer, words: Sequence[str], validity: Buffer | None = None) -> Export: ...
