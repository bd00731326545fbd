from typing import ClassVar, final

from cydoku._io.collector import Collector

def find_opening(line: bytes) -> int: ...

@final
class JsonReader:
    takes_pieces: ClassVar[bool]
    def __init__(
        self,
        collector: Collector,
        new_finder: type = ...,
        new_items: type = ...,
        new_text: type = ...,
    ) -> None: ...
    def feed(self, piece: bytes, is_last: bool = False) -> None: ...
    def pause(self) -> None: ...
    def finish(self) -> None: ...
