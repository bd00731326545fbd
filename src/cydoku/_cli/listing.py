"""`cydoku solve --all`: every solution of each puzzle, smallest first."""

from __future__ import annotations

from functools import partial

from cydoku._formats.symbols import CELLS
from cydoku._jobs.job import Grids, Results
from cydoku._jobs.solving import Count, Walk
from cydoku._outcomes import Status

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from cydoku._cli.printers import Printer
    from cydoku._formats.chunk import Chunk

SOLUTIONS_PER_WRITE = 4096
_HAS_SOLUTION = 1 << Status.UNIQUE | 1 << Status.MULTIPLE


def list_solutions(
    printer: Printer,
    chunk: Chunk,
    index: int,
    limit: int | None,
    time_left: Callable[[], float | None],
) -> Iterator[Callable[[], None]]:
    """Search one puzzle, and yield the writes to be made."""
    grids = Grids(chunk.cells[CELLS * index : CELLS * (index + 1)], chunk.marks(index))
    status = Count(2, "auto").run(grids, 1, time_left()).status
    listed = 0

    def write(solutions: bytearray) -> Callable[[], None]:
        count = len(solutions) // CELLS
        results = Results(solutions, status * count, _HAS_SOLUTION)
        return partial(printer.write, chunk.repeat(index, count, listed == 0), 0, results)

    if _HAS_SOLUTION >> status[0] & 1:
        walk = Walk(grids)
        while listed != limit:
            most = min(SOLUTIONS_PER_WRITE, limit - listed) if limit else SOLUTIONS_PER_WRITE
            solutions, timed_out = walk.take(most, time_left())
            yield write(solutions)
            listed += len(solutions) // CELLS
            if timed_out:
                status = bytearray([Status.TIMED_OUT])
            if len(solutions) < CELLS * most:
                break
        else:
            if walk.take(1, time_left())[0]:
                place = f"{chunk.name}:{chunk.origin(index)[0]}"
                yield partial(
                    printer.report.say, f"{place}: has more solutions than --limit {limit}"
                )
    if not _HAS_SOLUTION >> status[0] & 1:
        yield write(bytearray(CELLS))
    yield partial(printer.report.tally, chunk, index, status, _HAS_SOLUTION)
