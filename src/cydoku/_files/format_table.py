"""The table of file formats. A new format is a module in `formats/` and a row here.

A row names its functions as "module:name", so that a run loads only the formats that it uses:

    reader(source, reader)           yields chunks of `Puzzles` from a file with the signature
    layout(cursor, request, head)    returns the `Layout` of a text, or None if it is in another
    writer(output_spec)              returns an `Encoder`
"""

from __future__ import annotations

from collections.abc import Callable
from importlib import import_module
from typing import Any

from cydoku._core.kinds import Grid, Kind, Steps

# What a format can hold. Pictures need the reasons for a step, and no array holds steps.
_GRIDS, _SCALARS, _STEPS, _BRIEF_STEPS = "grids", "scalars", "steps", "brief steps"
_PROPER_PUZZLES = "puzzles with their solutions"  # which only some commands pass on
_EVERYTHING = (_GRIDS, _SCALARS, _STEPS, _BRIEF_STEPS)


class FileFormat:
    """How one format is recognised, read and written."""

    def __init__(
        self,
        name: str,
        *,
        signatures: tuple[bytes, ...] = (),
        reader: str = "",
        telltale: bytes = b"",
        layout: str = "",
        extensions: tuple[str, ...] = (),
        writer: str = "",
        holds: tuple[str, ...] = _EVERYTHING,
        holds_rules: bool = True,
        is_table: bool = False,
        rewrites_header: bool = False,
    ) -> None:
        """Describe a format, which may be only read or only written.

        signatures: the first bytes of a binary format's files.
        telltale: a pattern that the start of a text must have, or its `layout` is not tried.
        extensions: those of an output's name that choose the format.
        holds_rules: a puzzle that is written in it still has its rules, or names them.
        is_table: it has columns, so that `--keep` can add some.
        rewrites_header: its header is written last, which takes a plain, regular file.
        """
        self.name, self.signatures, self.reader = name, signatures, reader
        self.telltale, self.layout = telltale, layout
        self.extensions, self.writer, self.holds = extensions, writer, holds
        self.is_table, self.rewrites_header = is_table, rewrites_header
        self.is_binary, self.holds_rules = bool(signatures), holds_rules

    @property
    def is_for_puzzles(self) -> bool:
        """Say whether it holds puzzles with their solutions, and no other values."""
        return _PROPER_PUZZLES in self.holds

    def can_hold(self, kind: Kind) -> bool:
        """Say whether the format can be written with values of this kind."""
        if isinstance(kind, Steps):
            return (_BRIEF_STEPS if kind.is_brief else _STEPS) in self.holds
        return (_GRIDS if isinstance(kind, Grid) else _SCALARS) in self.holds


_AS_TEXT, _AS_FPUZZLES = "text_output:open_encoder", "fpuzzles_output:FPuzzlesEncoder"
_JSON, _DELIMITED = "json_text:open_json", "delimited_header:open_table"

# A text's layouts are tried in this order, and "text" takes whatever is left.
_ROWS = [
    FileFormat("auto", writer=_AS_TEXT),
    FileFormat("line", writer=_AS_TEXT),
    FileFormat("grid", writer=_AS_TEXT, holds_rules=False),
    FileFormat("spaced", writer=_AS_TEXT, holds_rules=False),
    FileFormat("pretty", writer=_AS_TEXT, holds=(_GRIDS, _SCALARS, _STEPS)),
    FileFormat("xml", telltale=rb"\A\s*<", layout="xml_text:open_xml"),
    FileFormat("json", telltale=rb"[\[{]", layout=_JSON),
    FileFormat(
        "jsonl",
        telltale=rb"[\[{]",
        layout=_JSON,
        extensions=(".jsonl", ".ndjson"),
        writer=_AS_TEXT,
        is_table=True,
    ),
    FileFormat("csv", layout=_DELIMITED, extensions=(".csv",), writer=_AS_TEXT, is_table=True),
    FileFormat("tsv", layout=_DELIMITED, extensions=(".tsv",), writer=_AS_TEXT, is_table=True),
    FileFormat("markdown", layout=_DELIMITED),
    FileFormat("text", reader="text_input:read_text", layout="plain_text:open_plain_text"),
    FileFormat(
        "html",
        extensions=(".html", ".htm"),
        writer="html_page:open_encoder",
        holds=(_GRIDS, _STEPS),
    ),
    FileFormat("svg", extensions=(".svg",), writer="svg_picture:PictureEncoder", holds=(_GRIDS,)),
    FileFormat("fpuzzles", writer=_AS_FPUZZLES, holds=(_PROPER_PUZZLES,)),
    FileFormat("link", writer=_AS_FPUZZLES, holds=(_PROPER_PUZZLES,)),
    FileFormat(
        "parquet",
        signatures=(b"PAR1",),
        reader="parquet:read_parquet",
        extensions=(".parquet", ".pq"),
        writer="parquet:ParquetEncoder",
        is_table=True,
    ),
    FileFormat("arrow", signatures=(b"ARROW1", b"\xff\xff\xff\xff"), reader="arrow_ipc:read_ipc"),
    FileFormat(
        "npy",
        signatures=(b"\x93NUM",),
        reader="npy:read_npy",
        extensions=(".npy",),
        writer="npy:NpyEncoder",
        holds=(_GRIDS, _SCALARS),
        holds_rules=False,
        rewrites_header=True,
    ),
    FileFormat("xlsx or zip", signatures=(b"PK\3\4", b"PK\5\6"), reader="zip_archive:read_zip"),
]
FORMATS = {row.name: row for row in _ROWS}
INPUT_FORMATS = ("auto", *(row.name for row in _ROWS if row.layout))
# A binary format is chosen only by the output's name, so that none goes to a terminal.
OUTPUT_FORMATS = tuple(row.name for row in _ROWS if row.writer and not row.is_binary)
LONGEST_SIGNATURE = max(len(signature) for row in _ROWS for signature in row.signatures)


class Compression:
    """A way in which a file of any format may be compressed."""

    def __init__(
        self, name: str, extension: str, signature: bytes, module: str, start: Callable[[], Any]
    ) -> None:
        """Give the module whose `open` reads it, and a function that makes its compressor."""
        self.name, self.extension, self.signature = name, extension, signature
        self.module, self.start_compressing = module, start


# Each compresses at its lowest effort, since digits gain little from more.
COMPRESSIONS = [
    Compression(
        "gzip", ".gz", b"\x1f\x8b", "gzip", lambda: import_module("zlib").compressobj(1, wbits=31)
    ),
    Compression("bzip2", ".bz2", b"BZh", "bz2", lambda: import_module("bz2").BZ2Compressor(1)),
    Compression(
        "xz", ".xz", b"\xfd7zX", "lzma", lambda: import_module("lzma").LZMACompressor(preset=0)
    ),
]

# The signatures of files that are not read, with what they are and what to do.
NOT_READ = {
    b"\xd0\xcf\x11\xe0": "an old or encrypted spreadsheet; save it as xlsx or CSV",
    b"\x28\xb5\x2f\xfd": "Zstandard data; pipe it through zstdcat",
}
# The extensions of files that are not written, with what to use instead. `--format` can overrule
# only those of text.
TEXT_NOT_WRITTEN = {
    ".json .xml .yaml .yml .toml": ".jsonl, which has a JSON object on each line",
    ".tex .rtf": ".html, which has the pictures",
}
BINARY_NOT_WRITTEN = {
    ".pdf .ps .eps .epub .doc .docx .odt": ".html, and print that from a browser",
    ".png .jpg .jpeg .gif .webp .bmp .tif .tiff": ".html, which has the pictures",
    ".xlsx .xlsm .xlsb .xls .ods .numbers": ".csv, and import its grids as text",
    ".arrow .arrows .feather .ipc .orc .avro .h5 .hdf5 .db .sqlite .sqlite3 .duckdb": ".parquet",
    ".npz .pt .pth .safetensors .pkl .pickle .mat": ".npy",
    ".zip .zst .zstd .7z .rar .tar .tgz .lz4 .lzma .lz .br .z": ".gz, .bz2 or .xz",
}


def load(function: str) -> Any:
    """Import a function that a row names."""
    module, _, name = function.partition(":")
    return getattr(import_module(f"cydoku._files.formats.{module}"), name)


def format_of_content(start: bytes) -> FileFormat:
    """Return the format of a file that starts with these bytes; without a signature, it is text."""
    return next((row for row in _ROWS if start.startswith(row.signatures)), FORMATS["text"])


def compression_of_content(start: bytes) -> Compression | None:
    """Return the compression of a file that starts with these bytes, if it has one."""
    return next((one for one in COMPRESSIONS if start.startswith(one.signature)), None)
