from collections.abc import Callable, Iterator

from typing_extensions import disjoint_base

from cydoku._core.puzzles import Puzzles
from cydoku._ops._command import BaseCommand, Printer
from cydoku._run.dispatch import Dispatcher
from cydoku._types import Box, PuzzleT, Symbols

@disjoint_base
class Walk: ...

def solutions(
    puzzle: PuzzleT,
    *,
    timeout: float | None = None,
    box: Box | None = None,
    symbols: Symbols | None = None,
) -> Iterator[PuzzleT]: ...
def list_solutions(
    command: BaseCommand, chunk: Puzzles, dispatcher: Dispatcher, printer: Printer
) -> Iterator[Callable[[], None]]: ...
