from collections.abc import Sequence

from typing_extensions import Buffer

from cydoku._core.errors import Unreadable
from cydoku._io.form import Form

def read_symbols(tokens: Sequence[str], form: Form) -> tuple[bytes, str, int] | Unreadable: ...
def shows_size(problem: str | None) -> bool: ...
def spell(cells: Buffer, blank: str, alphabet: int) -> list[str]: ...
