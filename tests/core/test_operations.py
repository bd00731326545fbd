"""Each operation takes what it declares, and refuses the rest by name."""

import functools
import inspect

import pytest

import cydoku
from cydoku import Status
from cydoku._cli.arguments import COMMANDS
from cydoku._core.geometry import USUAL
from cydoku._core.operations import OPERATIONS
from tests.boards import pair
from tests.samples import PUZZLE, ROOT, SOLUTION, pencil_marks, run
from tests.variants.samples import KILLER

CALLS = {
    "solve": cydoku.solve,
    "count": functools.partial(cydoku.count, limit=2),
    "the classic engine": functools.partial(cydoku.solve, engine="classic"),
    "check": functools.partial(cydoku.check, answer=SOLUTION),
    "score": functools.partial(cydoku.score, answer=SOLUTION),
    "candidates": functools.partial(cydoku.candidates, exact=True),
    "render": functools.partial(cydoku.render, format="svg"),
    **{
        name: getattr(cydoku, name)
        for name in ["minimize", "rate", "difficulty", "explain", "hint", "canonical", "shuffle"]
    },
}


def is_taken(name, puzzle):
    try:
        CALLS[name](puzzle)
    except cydoku.InvalidPuzzle as error:
        is_refused_by_name = f"but {name} " in str(error)
        if not is_refused_by_name:
            raise
        return False
    return True


@pytest.mark.parametrize("name", CALLS)
def test_an_operation_takes_just_what_it_declares(name):
    operation = OPERATIONS[name]
    assert is_taken(name, KILLER) == operation.takes_rules
    assert is_taken(name, pencil_marks(PUZZLE)) == operation.takes_marks
    # With one blank, even the classic engine and `minimize` are quick at 25x25.
    sides = [side for side in USUAL if name != "minimize" or side < 10]
    taken = [side for side in sides if is_taken(name, "." + pair(side)[1][1:])]
    assert taken == [side for side in sides if side in operation.sides]


@pytest.mark.parametrize(
    ("name", "size", "sizes"),
    [("difficulty", 4, "9x9 only"), ("canonical", 10, "4x4 to 9x9"), ("hint", 25, "4x4 to 16x16")],
)
def test_batches_and_commands_name_the_sizes(name, size, sizes):
    puzzle, message = pair(size)[0], f"this is a {size}x{size} board, but {name} is for {sizes}"
    with pytest.warns(UserWarning, match=message):
        assert getattr(cydoku, f"{name}_many")([puzzle]) == ([None], [Status.INVALID])
    result = run(name, puzzle)
    assert (result.returncode, result.stdout, message in result.stderr) == (2, "invalid\n", True)


def test_dedupe_refuses_under_its_own_name():
    assert "but dedupe is for 4x4 to 9x9" in run("dedupe", pair(10)[0]).stderr


def test_each_command_is_declared():
    assert COMMANDS.keys() <= OPERATIONS.keys()


def row_for(operation):
    """`dedupe` is only a command, and so has every command's options."""
    function = CALLS.get(operation.name) or getattr(cydoku, operation.name, cydoku.solve)
    takes = [
        name in inspect.signature(function).parameters for name in ("timeout", "box", "symbols")
    ]
    answers = ["yes" if one else "no" for one in [*operation[2:], *takes]]
    return [operation.name, operation.describe_sizes(), *answers]


def test_the_manual_has_the_declarations():
    manual = (ROOT / "docs" / "python.md").read_text("utf-8")
    table = manual.partition("| operation | sizes |")[2].partition("\n\n")[0].splitlines()[2:]
    rows = [[cell.strip(" `") for cell in line.strip("|").split("|")] for line in table]
    assert rows == [*map(row_for, OPERATIONS.values())]
