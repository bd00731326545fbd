"""`read`: the command line's input, from Python."""

from __future__ import annotations

import os
from operator import index

from cydoku._io.form import form_of
from cydoku._io.reader import Reader
from cydoku._io.request import INPUT_FORMATS, Request
from cydoku._io.source import Source
from cydoku._io.symbols import as_strings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import IO, Any

    from cydoku._types import Box, InputFormat, Symbols

_CHUNK_SIZE = 4096


def read(
    source: str | os.PathLike[str] | IO[Any],
    *,
    column: str | int | None = None,
    format: InputFormat = "auto",
    box: Box | None = None,
    symbols: Symbols | None = None,
) -> Iterator[str]:
    """The puzzles of a file, lazily, each as a string on one line.

    A damaged puzzle keeps its place as a string that says "FILE:LINE: cause". Given that, `solve`
    raises InvalidPuzzle with the same words, and a batch has `Status.INVALID`.

    Args:
        source: A path or an open file: text, CSV, JSON, Parquet and more, perhaps compressed.
        column: The puzzle's column, by name or by number from 1.
        format: "text", "csv", "tsv", "markdown", "json", "jsonl" or "xml"; "auto" goes by the
            start.
        box: A box's (rows, columns), if they are not the usual ones for the size.
        symbols: "1-9A-G", "A-P" or "0-F", if a board other than 9x9 does not show which.

    Raises:
        OSError: While iterating, if the file cannot be opened or read.
        UnreadableInput: While iterating, if it is binary or cut off, or has a record over 1 MB or
            no puzzle at all. The puzzles before the fault come first.
        ValueError: An option is out of range, or none of its choices.

    Example:
        >>> import io
        >>> table = io.StringIO('{"id": 7, "puzzle": "34..2...1..2...3"}')
        >>> list(cydoku.read(table))
        ['34..2...1..2...3']
    """
    if column is not None and not isinstance(column, str) and (column := index(column)) < 1:
        raise ValueError(f"columns count from 1, not {column}")
    if format not in INPUT_FORMATS:
        raise ValueError(f"format must be one of {', '.join(INPUT_FORMATS)}, not {format!r}")
    if isinstance(source, (str, os.PathLike)):
        with open(source, "rb", buffering=0) as file:
            yield from read(file, column=column, format=format, box=box, symbols=symbols)
        return
    name = str(getattr(source, "name", "<file>"))
    reader = Reader(
        name, Source(source), _CHUNK_SIZE, Request(format, column, form=form_of(box, symbols))
    )
    for chunk in reader:
        yield from as_strings(chunk)
    for note in reader.notes:
        import warnings

        warnings.warn(f"{reader.name}: {note}", stacklevel=2)
