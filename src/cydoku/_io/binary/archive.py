"""zip, with one data file in it; an xlsx workbook is one too."""

from __future__ import annotations

import zipfile
from collections.abc import Iterator
from pathlib import PurePosixPath

from cydoku._core.errors import UnreadableInput
from cydoku._core.puzzles import Puzzles
from cydoku._io.binary.extras import reporting_damage
from cydoku._io.reader import Reader
from cydoku._io.source import Pieces, Source, refuse_absurd

DEEPEST = 2  # archives within archives: a workbook in a zip
_NO_DATA = ("readme", "license", "licence", "copying", "notice", "dataset-metadata")


def read(reader: Reader, source: Source, pieces: Pieces) -> Iterator[Puzzles]:
    if source.depth >= DEEPEST:
        raise UnreadableInput("archives are nested too deep; unpack it")
    with source.seekable(pieces) as file, reporting_damage("zip"), zipfile.ZipFile(file) as archive:
        members = [member for member in archive.infolist() if not member.is_dir()]
        for member in members:
            refuse_absurd(member.file_size, member.compress_size)
        if "xl/workbook.xml" in archive.namelist():
            from cydoku._io.binary.workbook import read_sheets

            yield from read_sheets(reader, file)
            return
        if "mimetype" in archive.namelist():
            raise UnreadableInput("this is an OpenDocument file; save it as xlsx or CSV")
        member = _data_file(members)
        if member.flag_bits & 1:
            raise UnreadableInput("the zip file is encrypted; unpack it")
        with archive.open(member) as content:
            inner = Source(content, source.depth + 1)
            for chunk in reader.read(inner):
                source.note_share(inner.bytes_read / member.file_size)
                yield chunk


def _data_file(members: list[zipfile.ZipInfo]) -> zipfile.ZipInfo:
    paths = {member: PurePosixPath(member.filename) for member in members}
    shown = [
        m for m, path in paths.items() if "__MACOSX" not in path.parts and path.name[:1] != "."
    ]
    data = [member for member in shown if paths[member].stem.lower() not in _NO_DATA] or shown
    if len(data) != 1:
        listed = ", ".join(repr(member.filename) for member in data[:5]) + ", ..." * (len(data) > 5)
        raise UnreadableInput(
            f"the zip archive holds {len(data)} data files, not one{f': {listed}' if data else ''}"
        )
    return data[0]
