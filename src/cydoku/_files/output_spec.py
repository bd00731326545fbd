"""What the writer of a format is told about its run."""

from __future__ import annotations

from cydoku._parse.board_spec import BoardSpec


class OutputSpec:
    """The format's name, the heading of the values, and the call's boards; and further options."""

    keeps_rows = False  # for `--keep`
    is_format_chosen = False  # by `--format`, and not only by the output's name
    is_limit_chosen = False  # The user gave `--limit`, and so knows that counts stop there.
    is_shown = True  # The output is a terminal, or is only compared with a file's decoded text.
    takes_colour = False
    book: BookSpec | None = None  # if the puzzles are to make a book

    def __init__(self, format: str, column: str, spec: BoardSpec) -> None:
        self.format, self.column, self.spec = format, column, spec


class BookSpec:
    """The options of a book. Without a number of puzzles for each page, the paper decides."""

    def __init__(self, paper: str, title: str, per_page: int | None, has_solutions: bool) -> None:
        self.paper, self.title = paper, title
        self.per_page, self.has_solutions = per_page, has_solutions
