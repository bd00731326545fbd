"""The input's own table, which travels with its puzzles for `--keep`."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from importlib.util import find_spec, module_from_spec
from typing import Any

from cydoku._files.cursor import LONGEST_RECORD
from cydoku._parse.characters import decode

JSON = "{"  # in place of a delimiter
NO_ROWS = "--keep needs a row or a record for each puzzle, with all its data"


def _own_csv_module() -> Any:
    """Load the parser behind `csv` anew, since its limit on a field's size is a module's setting.

    Raising that of the shared module would change it for the whole process.
    """
    module_spec: Any = find_spec("_csv")
    module_spec.loader.exec_module(module := module_from_spec(module_spec))
    module.field_size_limit(LONGEST_RECORD)
    return module


csv_parser = _own_csv_module()


class Table:
    """The headings and the delimiter of a table.

    The delimiter is "" if the rows are no text, but lists of values or an Arrow batch.
    """

    encoding = "utf-8"

    def __init__(self, names: Sequence[str] | None, delimiter: str, header: bytes = b"") -> None:
        self.names = tuple(names or ())  # none for JSON, and for text without a header
        self.delimiter = delimiter
        self.header = header
        self.is_framed = delimiter == "|" and header.lstrip().startswith(b"|")

    def split(self, row: str, respects_quotes: bool = True) -> list[str]:
        """Split a row into fields. Raises csv_parser.Error for quotes that are out of place."""
        row = row.rstrip("\r\n")
        if self.delimiter == " ":
            return row.split()
        if self.is_framed:
            cells = re.split(r"(?<!\\)\|", row.strip().removeprefix("|").removesuffix("|"))
            return [cell.strip().replace("\\|", "|") for cell in cells]
        if '"' not in row or not respects_quotes:
            return row.split(self.delimiter)
        return self.split_lines([row])

    def split_lines(self, lines: Iterable[str]) -> list[str]:
        """Split the first row, which takes more than one line if a quoted field does."""
        fields: list[str] = next(csv_parser.reader(lines, delimiter=self.delimiter, strict=True))
        return fields

    def fields_of(self, row: bytes) -> list[str]:
        """Split a row into fields, in which a quote that is out of place is an ordinary mark."""
        try:
            return self.split(decode(row))
        except csv_parser.Error:
            return self.split(decode(row), respects_quotes=False)


class KeptRows:
    """The rows of some puzzles, as the input has them."""

    def __init__(self, table: Table, items: Any) -> None:
        """Give as `items` a list of texts with line ends, a list of lists, or an Arrow batch."""
        self.table = table
        self.items = items

    def part(self, start: int, stop: int) -> KeptRows:
        return KeptRows(self.table, self.items[start:stop])

    def take(self, indexes: Sequence[int]) -> KeptRows:
        if isinstance(self.items, list):
            return KeptRows(self.table, [self.items[index] for index in indexes])
        import pyarrow

        try:
            return KeptRows(self.table, self.items.take(pyarrow.array(indexes, pyarrow.int64())))
        except NotImplementedError:  # for string views
            rows = [self.items[:0], *(self.items[index : index + 1] for index in indexes)]
            return KeptRows(self.table, pyarrow.concat_batches(rows))


def free_names(wanted: Iterable[str], taken: Iterable[str] = ()) -> list[str]:
    """Return each name, or else the first of name_2, name_3 and so on that is not taken."""
    lower, names = {name.lower() for name in taken}, []
    tried = Counter[str]()  # Each name goes on from its last suffix, or many alike would take long.
    for name in wanted:
        choice = name
        while choice.lower() in lower:
            tried[name.lower()] += 1
            choice = f"{name}_{tried[name.lower()] + 1}"
        names.append(choice)
        lower.add(choice.lower())
    return names
