"""Each command is a job and a printer on the same pipeline."""

from __future__ import annotations

from functools import partial
from time import monotonic

from cydoku._cli.inputs import chunk_size, read_inputs
from cydoku._cli.listing import list_solutions
from cydoku._cli.pipeline import Pipeline
from cydoku._cli.printers import CheckPrinter, DedupePrinter, GeneratedTablePrinter, Printer
from cydoku._formats.chunk import Chunk
from cydoku._formats.layouts import TABLES, Values
from cydoku._formats.symbols import CELLS
from cydoku._jobs.dispatch import Dispatcher
from cydoku._jobs.job import Grids
from cydoku._jobs.solving import Count, Solve
from cydoku._outcomes import LEVELS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from cydoku._cli.arguments import Options
    from cydoku._cli.output import Output
    from cydoku._cli.report import Report
    from cydoku._jobs.dispatch import Task
    from cydoku._jobs.job import Results


def plan(options: Options) -> tuple[Task, Values, type[Printer]]:
    if options.command == "solve":
        return partial(Solve, options.mode, options.engine), Values("solution"), Printer
    if options.command == "count":
        values = Values("count", 8, limit=options.limit)
        return partial(Count, options.limit, options.engine), values, Printer

    # Only now, so that solving starts sooner.
    from cydoku._jobs.making import Generate, Minimize
    from cydoku._jobs.toolkit import Canonical, Check, Rate, Shuffle, seed_for

    match options.command:
        case "check":
            return Check, Values("check", 1, ("wrong", "ok")), CheckPrinter
        case "generate":
            request = seed_for(options.seed), options.symmetry, options.clues, options.level
            if options.format in TABLES:
                return partial(Generate, *request), Values("solution"), GeneratedTablePrinter
            return partial(Generate, *request), Values("puzzle"), Printer
        case "minimize":
            return Minimize, Values("minimal"), Printer
        case "canonical":
            return Canonical, Values("canonical", blank="0"), Printer
        case "dedupe":
            return Canonical, Values("kept"), DedupePrinter
        case "shuffle":
            return partial(Shuffle, seed_for(options.seed)), Values("shuffled"), Printer
        case _:
            return Rate, Values("level", 1, ("", *LEVELS)), Printer


def run_command(options: Options, output: Output, report: Report) -> None:
    task, values, printer_kind = plan(options)
    printer = printer_kind(options.format, values, output, report)
    if options.command == "generate":
        report.progress.total = options.n
        chunks = _empty_grids(options.n, chunk_size(options))
    else:
        chunks = read_inputs(options, output, report)
    if options.scheduler is None:
        _run(options, chunks, Dispatcher(task, options.threads, options.timeout, None), printer)
        return

    from cydoku._cli.cluster import connect

    with connect(options.scheduler) as (executor, slots):
        dispatcher = Dispatcher(task, options.threads or slots, options.timeout, executor)
        _run(options, chunks, dispatcher, printer)


def _empty_grids(count: int, capacity: int) -> Iterator[Chunk]:
    for start in range(0, count, capacity):
        yield Chunk.numbered("<generated>", bytes(CELLS * min(capacity, count - start)), start + 1)


def _run(
    options: Options, chunks: Iterator[Chunk], dispatcher: Dispatcher, printer: Printer
) -> None:
    lists_all = options.command == "solve" and options.all
    printer.report.mentions_multiple = options.command == "solve" and (
        options.mode == "smallest" and not lists_all
    )
    done = 0
    with Pipeline(dispatcher.window, printer.report.tick) as pipeline:
        waiting_since = monotonic()
        for chunk in pipeline.ahead(chunks):
            dispatcher.postpone(monotonic() - waiting_since)  # Slow input is not slow solving.
            if lists_all:
                for index in range(chunk.size):
                    limit, time_left = options.limit, dispatcher.time_left
                    for write in list_solutions(printer, chunk, index, limit, time_left):
                        pipeline.later(write)
            else:
                for start, results in dispatcher.start_pieces(_grids_of(chunk, done)):
                    pipeline.later(partial(_deliver, printer, chunk, start, results))
            done += chunk.size
            waiting_since = monotonic()


def _grids_of(chunk: Chunk, first: int) -> Grids:
    size = CELLS * chunk.size
    answers = None if chunk.answers is None else Grids(memoryview(chunk.answers)[:size])
    forbidden = bytes(chunk.forbidden[: 2 * size]) if chunk.forbidden else None
    return Grids(memoryview(chunk.cells)[:size], forbidden, answers, first)


def _deliver(printer: Printer, chunk: Chunk, start: int, results: Callable[[], Results]) -> None:
    printer.deliver(chunk, start, results())
