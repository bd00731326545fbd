"""Arrow's own file and stream formats, which are also known as Feather and IPC."""

from __future__ import annotations

from collections.abc import Iterator
from typing import IO, Any

from cydoku._core.puzzles import Puzzles
from cydoku._files.arrow_batches import has_second_start, occurs_in, read_batches
from cydoku._files.byte_source import Source
from cydoku._files.libraries import joined_files, reporting_damage, require
from cydoku._files.reader import Reader

_MAGIC = b"ARROW1\0\0"  # at the start; the one at the end has no padding


def read_ipc(source: Source, reader: Reader) -> Iterator[Puzzles]:
    """Read an Arrow file or stream."""
    reader.guesses.containers.append("Arrow")
    with source.as_path() as path, open(path, "rb") as file, reporting_damage("Arrow"):
        yield from read_batches(_batches_of(source, file, reader.chunk_size), reader)


def _batches_of(source: Source, file: IO[bytes], chunk_size: int) -> Iterator[Any]:
    ipc = require("pyarrow.ipc", "an Arrow file")
    is_stream = file.read(6) != b"ARROW1"
    file.seek(0)
    table = (ipc.open_stream if is_stream else ipc.open_file)(file)
    batches = table if is_stream else map(table.get_batch, range(table.num_record_batches))
    for batch in batches:
        batch.validate(full=True)  # Its offsets come straight from the file.
        source.bytes_read = file.tell()
        for start in range(0, len(batch), chunk_size):
            yield batch.slice(start, chunk_size)
    if file.read(1) if is_stream else _is_joined(file, source.bytes_read):
        raise joined_files("Arrow")


def _is_joined(file: IO[bytes], bytes_read: int) -> bool:
    """Look for a second file. Under its footer, an older pyarrow reads the first one's batches."""
    return has_second_start(file, _MAGIC, bytes_read) or occurs_in(file, _MAGIC, max(bytes_read, 1))
