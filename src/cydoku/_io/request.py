"""What the user asks of the reader."""

from cydoku._io.form import UNKNOWN, Form

INPUT_FORMATS = ("auto", "text", "csv", "tsv", "markdown", "json", "jsonl", "xml")


class Request:
    def __init__(
        self,
        format: str = "auto",
        column: str | int | None = None,
        with_answers: bool = False,
        answer_column: str | int | None = None,
        keeps_rows: bool = False,
        only_answers: bool = False,
        form: Form = UNKNOWN,
    ) -> None:
        self.format = format
        self.column = column
        self.with_answers = with_answers or only_answers
        self.answer_column = answer_column
        self.keeps_rows = keeps_rows
        self.only_answers = only_answers  # Give each record's answer, or else its only grid.
        self.form = form
