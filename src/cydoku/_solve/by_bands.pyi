from cydoku._core.puzzles import Puzzles

def count_large(
    puzzles: Puzzles, indexes: list[int], limit: int | None, threads: int | None, deadline: float
) -> tuple[list[int | None], int]: ...
