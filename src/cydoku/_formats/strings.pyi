from typing import Any

from typing_extensions import Buffer

from cydoku._outcomes import Status

def pack_strings(puzzles: list[Any]) -> tuple[bytearray, list[int]]: ...
def unpack_strings(
    puzzles: list[Any] | None,
    values: bytearray,
    status: bytearray,
    answered: int,
    blank: str | None,
) -> list[Any]: ...
def list_statuses(status: bytearray) -> list[Status]: ...
def pack_fixed(symbols: Buffer, symbol_size: int, packed: Buffer) -> list[int]: ...
