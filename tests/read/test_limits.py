"""The limits that docs/input.md states, and text that could make a pattern search run wild."""

import io
import json

import pytest

import cydoku
from tests.samples import OTHER, PUZZLE

P, Q, MB = PUZZLE, OTHER, 1 << 20

LIMITS = {
    "line": (lambda n: f"{P}\n{Q.ljust(n)}\n", MB - 1, "line is over 1 MB"),
    "item": (lambda n: f'["{P}",' + f'{{"puzzle": "{Q}"'.ljust(n) + "}]", MB - 9, "over 1 MB"),
    "depth": (lambda n: f'["{P}", {"[" * n}"{Q}"{"]" * n}]', 90, "nested"),
    "lines": (lambda n: f"{P}\n" + "words\n" * n + Q, 100_000, "100,000 lines in a row"),
    "records": (lambda n: '{"a": 1}\n' * n + json.dumps([P, Q]), 9_000, "no puzzles"),
}


@pytest.mark.filterwarnings("ignore:.*went unread")
@pytest.mark.parametrize(("write", "most", "cause"), LIMITS.values(), ids=LIMITS)
def test_limit(write, most, cause):
    assert P in [*cydoku.read(io.StringIO(write(most)))]
    with pytest.raises(cydoku.InvalidPuzzle, match=cause):
        [*cydoku.read(io.StringIO(write(most + most // 4)))]
