"""Recursion into deeply nested data, on a thread whose stack may be as small as 48 KB."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

DEEPEST_NESTING = 100
LEVELS_PER_STACK = 20  # A level takes up to 1 KB. Files of puzzles have fewer than ten.


def on_fresh_stack(function: Callable[..., Any], *arguments: Any) -> Any:
    """Call it on a new thread, and wait."""
    from threading import Thread

    results: list[Any] = []
    errors: list[BaseException] = []

    def call() -> None:
        try:
            results.append(function(*arguments))
        except BaseException as error:
            errors.append(error)

    (thread := Thread(target=call, daemon=True)).start()
    thread.join()
    if errors:
        raise errors.pop()
    return results[0]
