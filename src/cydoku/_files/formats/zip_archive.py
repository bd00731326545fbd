"""A zip archive with one data file in it. An xlsx workbook is a zip archive too."""

from __future__ import annotations

import os
import zipfile
from collections.abc import Iterator
from pathlib import PurePosixPath

from cydoku._core.errors import ReadingFault, shown_list
from cydoku._core.puzzles import Puzzles
from cydoku._files.byte_source import Source, refuse_absurd
from cydoku._files.libraries import joined_files, reporting_damage
from cydoku._files.reader import Reader

_NO_DATA = ("readme", "license", "licence", "copying", "notice", "dataset-metadata")
_END_RECORD_SIZE = 22


def read_zip(source: Source, reader: Reader) -> Iterator[Puzzles]:
    """Read the data file of an archive, or the sheets of a workbook."""
    source.require_room_for(levels=2)  # The data file may be a workbook.
    with source.as_path() as path, reporting_damage("zip"), zipfile.ZipFile(path) as archive:
        members = [member for member in archive.infolist() if not member.is_dir()]
        _require_one_archive(path, archive)
        for member in members:
            refuse_absurd(member.file_size, member.compress_size)
        if "xl/workbook.xml" in archive.namelist():
            from cydoku._files.formats.xlsx import read_workbook

            with reporting_damage("xlsx"):
                yield from read_workbook(path, reader)
            return
        if "mimetype" in archive.namelist():
            raise ReadingFault("this is an OpenDocument file; save it as xlsx or CSV")
        member = _data_file(members)
        if member.flag_bits & 1:
            raise ReadingFault("the zip file is encrypted; unpack it")
        reader.guesses.containers.append("zip")
        with archive.open(member) as content:
            for chunk in reader.read_source(inner := Source(content, source.depth + 1)):
                source.note_share(inner.bytes_read / member.file_size)
                yield chunk


def _require_one_archive(path: str, archive: zipfile.ZipFile) -> None:
    """Refuse joined archives, of which `zipfile` would read only the last."""
    with open(path, "rb") as file:
        file.seek(-_END_RECORD_SIZE - len(archive.comment), os.SEEK_END)
        is_at_end = file.read(4) == b"PK\5\6"
    if not is_at_end or min((one.header_offset for one in archive.infolist()), default=0):
        raise joined_files("zip")


def _data_file(members: list[zipfile.ZipInfo]) -> zipfile.ZipInfo:
    """Return the one member that is no read-me, licence or hidden file."""
    paths = {member: PurePosixPath(member.filename) for member in members}
    visible = [
        m for m, path in paths.items() if "__MACOSX" not in path.parts and path.name[:1] != "."
    ]
    data = [member for member in visible if paths[member].stem.lower() not in _NO_DATA] or visible
    if len(data) != 1:
        listed = f": {shown_list([member.filename for member in data], 5)}" if data else ""
        raise ReadingFault(f"the zip archive holds {len(data)} data files, not one{listed}")
    return data[0]
