from collections.abc import Sequence
from typing import final

from typing_extensions import Buffer

@final
class Export:
    def __init__(
        self,
        format: str,
        length: int,
        buffers: Sequence[Buffer | None],
        child: Export | None = None,
        name: str = "",
    ) -> None: ...
    def __len__(self) -> int: ...
    def __arrow_c_array__(self, requested_schema: object = None) -> tuple[object, object]: ...
