"""What the name of an output file asks for."""

from __future__ import annotations

import os

COMPRESSIONS = {".gz": "gzip", ".bz2": "bzip2", ".xz": "xz"}
_FORMATS = {
    ".csv": "csv",
    ".tsv": "tsv",
    ".jsonl": "jsonl",
    ".ndjson": "jsonl",
    ".html": "html",
    ".htm": "html",
    ".parquet": "parquet",
    ".pq": "parquet",
    ".npy": "npy",
}
# What to use in place of an ending. `--format` can overrule only those of the first table.
_OTHER_TEXT = {
    ".json .xml .yaml .yml .toml": ".jsonl, which has a JSON object on each line",
    ".svg .tex .rtf": ".html, which has the pictures",
}
_OTHER_BINARY = {
    ".pdf .ps .eps .epub .doc .docx .odt": ".html, and print that from a browser",
    ".png .jpg .jpeg .gif .webp .bmp .tif .tiff": ".html, which has the pictures",
    ".xlsx .xlsm .xlsb .xls .ods .numbers": ".csv, and import its grids as text",
    ".arrow .arrows .feather .ipc .orc .avro .h5 .hdf5 .db .sqlite .sqlite3 .duckdb": ".parquet",
    ".npz .pt .pth .safetensors .pkl .pickle .mat": ".npy",
    ".zip .zst .zstd .7z .rar .tar .tgz .lz4 .lzma .lz .br .z": ".gz, .bz2 or .xz",
}


def compression_for(name: str) -> str | None:
    return COMPRESSIONS.get(os.path.splitext(name)[1].lower())


def format_for(name: str, chosen: str | None) -> str:
    """chosen: by `--format`. Raises ValueError for an ending that would belie the content."""
    is_compressed = compression_for(name) is not None
    ending = os.path.splitext(os.path.splitext(name)[0] if is_compressed else name)[1].lower()
    refused = _OTHER_BINARY if chosen else _OTHER_BINARY | _OTHER_TEXT
    for endings, instead in refused.items():
        if ending in endings.split():
            raise ValueError(f"cannot write a {ending} file; use {instead}")
    format = chosen or _FORMATS.get(ending, "auto")
    if format == "npy" and is_compressed:
        raise ValueError("a .npy file cannot be compressed as it is written; use .npy or .parquet")
    return format
