"""What each operation takes: which sizes, and whether rules and pencil marks.

This is declared here alone. The jobs refuse what is not declared, the messages name the limit, the
commands offer `--rule` accordingly, and a test keeps the manual's table equal to this one.
"""

from collections import namedtuple

SMALLEST_SIDE, LARGEST_SIDE = 4, 25


class Operation(namedtuple("Operation", ["name", "sides", "takes_rules", "takes_marks"])):
    """An operation's name, the range of its boards' sides, and what else its puzzles may have."""

    __slots__ = ()

    def describe_sizes(self) -> str:
        """Return the sizes in words, such as "9x9 only" or "4x4 to 16x16"."""
        smallest, largest = (f"{side}x{side}" for side in (self.sides[0], self.sides[-1]))
        return f"{smallest} only" if smallest == largest else f"{smallest} to {largest}"


def _up_to(side: int) -> range:
    return range(SMALLEST_SIDE, side + 1)


_ALL_SIDES = _up_to(LARGEST_SIDE)

OPERATIONS = {
    operation.name: operation
    for operation in [
        Operation("solve", _ALL_SIDES, takes_rules=True, takes_marks=True),
        Operation("count", _ALL_SIDES, takes_rules=True, takes_marks=True),
        Operation("the classic engine", _ALL_SIDES, takes_rules=False, takes_marks=True),
        Operation("check", _ALL_SIDES, takes_rules=True, takes_marks=False),
        Operation("score", _ALL_SIDES, takes_rules=True, takes_marks=False),
        Operation("generate", _ALL_SIDES, takes_rules=True, takes_marks=False),
        Operation("minimize", _ALL_SIDES, takes_rules=True, takes_marks=False),
        Operation("rate", _up_to(16), takes_rules=True, takes_marks=False),
        Operation("difficulty", range(9, 10), takes_rules=False, takes_marks=True),
        Operation("explain", _up_to(16), takes_rules=True, takes_marks=True),
        Operation("hint", _up_to(16), takes_rules=True, takes_marks=True),
        Operation("candidates", _ALL_SIDES, takes_rules=True, takes_marks=True),
        Operation("canonical", _up_to(9), takes_rules=False, takes_marks=False),
        Operation("dedupe", _up_to(9), takes_rules=False, takes_marks=False),
        Operation("shuffle", _ALL_SIDES, takes_rules=False, takes_marks=False),
        Operation("render", _ALL_SIDES, takes_rules=True, takes_marks=True),
    ]
}
