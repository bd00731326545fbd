"""What the writer of a format is told about its run."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cydoku._parse.board_spec import BoardSpec

if TYPE_CHECKING:
    from cydoku._pictures.book_layout import BookSpec


class OutputSpec:
    """The format's name, the heading of the values, and the call's boards; and further options."""

    keeps_rows = False  # for `--keep`
    is_format_chosen = False  # by `--format`, and not only by the output's name
    is_limit_chosen = False  # The user gave `--limit`, and so knows that counts stop there.
    is_shown = True  # The output is a terminal, or is only compared with a file's decoded text.
    takes_colour = False
    book: BookSpec | None = None  # if the puzzles are to make a book, or links

    def __init__(self, format: str, column: str, spec: BoardSpec) -> None:
        self.format, self.column, self.spec = format, column, spec
