"""Results as lines, grids, CSV, TSV or JSON Lines."""

from __future__ import annotations

from cydoku._core.kinds import Kind
from cydoku._core.puzzles import Puzzles
from cydoku._core.results import Results
from cydoku._files.output_spec import OutputSpec
from cydoku._format.encoder import Content, Encoder
from cydoku._format.frames import colour
from cydoku._format.output_templates import DELIMITERS, writer_for
from cydoku._format.writer import Writer

# So many values become text at a time, which then needs no fresh memory and stays in the cache.
_VALUES_AT_A_TIME = 1 << 13


def open_encoder(output: OutputSpec) -> Encoder:
    """Return the encoder for results alone, or for the input's rows with their results."""
    if not output.keeps_rows:
        return TextEncoder(output)
    from cydoku._files.keep.as_text import KeptEncoder

    return KeptEncoder(output)


class TextEncoder(Encoder):
    """Writes a value or a status word for each puzzle."""

    def __init__(self, output: OutputSpec) -> None:
        self._format, self._column = output.format, output.column
        is_framed_solution = (output.format, output.column) == ("pretty", "solution")
        self._in_colour = is_framed_solution and output.takes_colour
        self._writer: Writer | None = None

    def puzzles_at_a_time(self, kind: Kind) -> int:
        return super().puzzles_at_a_time(kind) or _VALUES_AT_A_TIME

    def encode(self, puzzles: Puzzles, results: Results) -> Content:
        needs_header = self._writer is None and self._format in DELIMITERS
        self._writer = self._writer or writer_for(self._format, self._column, results.kind)
        text = self._writer.write(puzzles, results)
        if self._in_colour:
            solved = puzzles.take([index for index, has in enumerate(results.present) if has])
            return colour(str(text, "utf-8"), bytes(solved)).encode()
        if needs_header:
            names = ["line", "puzzle", self._column, "status"]
            return f"{DELIMITERS[self._format].join(names)}\n".encode() + text
        return text
