"""What the tests of the reader share."""

import io

import cydoku


def read(source, **options):
    """The puzzles with dots for blanks, and for a damaged one its message.

    source: a path, an open file, or the content of one.
    """
    source = source.encode() if isinstance(source, str) else source
    file = io.BytesIO(source) if isinstance(source, bytes) else source
    return [p if ":" in p else p.replace("0", ".") for p in cydoku.read(file, **options)]
