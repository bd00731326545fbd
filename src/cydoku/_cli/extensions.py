"""What the extension of an output file's name asks for."""

from __future__ import annotations

import os

from cydoku._files.format_table import (
    BINARY_NOT_WRITTEN,
    COMPRESSIONS,
    FORMATS,
    TEXT_NOT_WRITTEN,
    Compression,
)


def compression_for(name: str) -> Compression | None:
    """Return the compression that a name such as "out.csv.gz" asks for, if any."""
    extension = os.path.splitext(name)[1].lower()
    return next((one for one in COMPRESSIONS if one.extension == extension), None)


def format_for(name: str, chosen: str | None) -> str:
    """Return the format that `--format` has chosen, or else the one that the name asks for.

    Raises ValueError for an extension that would belie the content.
    """
    is_compressed = compression_for(name) is not None
    extension = os.path.splitext(os.path.splitext(name)[0] if is_compressed else name)[1].lower()
    refused = BINARY_NOT_WRITTEN if chosen else BINARY_NOT_WRITTEN | TEXT_NOT_WRITTEN
    for extensions, instead in refused.items():
        if extension in extensions.split():
            raise ValueError(f"cannot write a {extension} file; use {instead}")
    named = (one.name for one in FORMATS.values() if extension in one.extensions)
    format = chosen or next(named, "auto")
    if is_compressed and FORMATS[format].rewrites_header:
        raise ValueError(f"a {extension} file cannot be compressed as it is written")
    return format
