from cydoku._core.puzzles import Puzzles

def read_column(
    column: object, deadline: float
) -> tuple[Puzzles | None, tuple[tuple[str, str], ...]]: ...
