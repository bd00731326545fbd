from typing import Any

from cydoku._core.puzzles import Puzzles
from cydoku._core.results import Results

def read_texts(array: Any, deadline: float) -> Puzzles: ...
def write_texts(array: Any, puzzles: Puzzles, results: Results) -> None: ...
