from collections.abc import Callable, Iterator

from typing_extensions import disjoint_base

from cydoku._core.puzzles import Puzzles
from cydoku._ops._command import BaseCommand, Printer
from cydoku._run.dispatch import Dispatcher

@disjoint_base
class Walk: ...

def list_solutions(
    command: BaseCommand, chunk: Puzzles, dispatcher: Dispatcher, printer: Printer
) -> Iterator[Callable[[], None]]: ...
