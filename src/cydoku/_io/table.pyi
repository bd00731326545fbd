from typing import final

from cydoku._io.collector import Collector
from cydoku._io.header import Columns

def split_fields(text: bytes, delimiter: str) -> list[str]: ...

@final
class TableReader:
    columns: Columns
    def __init__(
        self,
        collector: Collector,
        delimiter: str,
        columns: Columns,
        first_line: int,
    ) -> None: ...
    def feed(self, lines: bytes, may_wait: bool = True) -> None: ...
    def pause(self) -> None: ...
    def finish(self) -> None: ...
