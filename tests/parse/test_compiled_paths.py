"""What the compiled code reads or answers by itself is what the general way would give."""

import io
import random

import pytest

import cydoku
from cydoku._containers.convert import read_value
from cydoku._parse.board_spec import UNKNOWN
from cydoku._parse.python_values import grid_of
from tests.samples import CLASHING, OTHER, PUZZLE, SOLUTION, block, mixed

BOXES = {4: (2, 2), 6: (2, 3), 8: (2, 4), 9: (3, 3), 12: (3, 4)}


def drawn(rng, cells, side):
    """Draws a board in a random frame, which is now and then one for other boxes."""
    box_rows, box_columns = BOXES[side][:: -1 if rng.random() < 0.1 else 1]
    inner, outer = rng.choice(["", " ", " ", "  "]), rng.choice(["", " ", "  ", "|", " | ", " │ "])
    inner, outer = (",", ",") if rng.random() < 0.2 else (inner, outer)
    left, right = rng.choice(
        [("", ""), ("", ""), ("  ", " "), ("|", "|"), ("| ", " |"), ("│ ", " │")]
    )
    gap = rng.choice([[], [], [""], ["------+------"], ["+-----+-----+"], ["├─────┼─────┤"]])
    text = gap * rng.randrange(2)
    for row in range(side):
        starts = range(side * row, side * (row + 1), box_columns)
        boxes = [inner.join(cells[at : at + box_columns]) for at in starts]
        text += gap * (row > 0 and row % box_rows == 0) + [left + outer.join(boxes) + right]
    text = rng.choice(["\n", "\r\n"]).join(text + gap * rng.randrange(2) + [""] * rng.randrange(2))
    if rng.random() < 0.3:
        at = rng.randrange(len(text))
        text = text[:at] + rng.choice(["", " ", "|", "-", "\n", "7", "."]) + text[at + 1 :]
    return text


@pytest.mark.parametrize("side", BOXES)
def test_rows_in_a_frame(side):
    rng = random.Random(side)
    for cells in cydoku.generate_many(50, size=side, seed=1).values * 30:
        text = drawn(rng, cells.replace(".", rng.choice(".0")), side)
        puzzles, grid = read_value(text), grid_of(text, UNKNOWN)
        assert puzzles.problem(0) == (grid.problem or None), text
        if not grid.problem:
            arrangement, _, blank, _ = puzzles.style_of(0)
            found = bytes(puzzles), puzzles.geometry, arrangement, blank
            assert found == (grid.cells, grid.geometry, grid.arrangement, grid.blank), text


@pytest.mark.parametrize(
    ("reply", "is_right"),
    [
        (f"I think so:\n{block(SOLUTION, ' ')}", True),
        (f"I think so:\n```\n{block(SOLUTION)}```", True),
        (f"It is\n{SOLUTION}\nand the puzzle was\n{PUZZLE}", True),
        (f"<answer>{SOLUTION}</answer> and not\n{SOLUTION[::-1]}", True),
        (f"<think>It may be\n{SOLUTION}", False),
        (f"First {SOLUTION}\nbut then again\n{SOLUTION[::-1]}", False),
        ("It is\n" + block(SOLUTION) * 500, True),
        (f"It is {SOLUTION}\n" + "I am sure.\n" * 5000, True),
        (f"It is {SOLUTION}\n\n" + "5 6 4 3 1 2 9 7 8\n" * 4000, False),
        ("It is\n" + block(SOLUTION) + block(SOLUTION[::-1]) * 500, False),
    ],
    ids=range(10),
)
@pytest.mark.filterwarnings("ignore:every answer")
def test_the_end_of_a_reply(reply, is_right):
    assert cydoku.check(PUZZLE, reply) == is_right
    assert cydoku.check_many([PUZZLE], [reply]).values == [is_right]


def test_one_line_is_counted_and_checked_as_in_a_batch():
    puzzles = ["".join(map(str, cells)) for cells in mixed(300) if max(cells) < 10]
    answers = [one or SOLUTION for one in cydoku.solve_many(puzzles).values]
    answers[::3] = puzzles[::3]
    counts, verdicts = cydoku.count_many(puzzles, 5), cydoku.check_many(puzzles, answers)
    for puzzle, answer, count, verdict in zip(
        puzzles, answers, *[counts[0], verdicts[0]], strict=True
    ):
        if count is not None:
            assert (cydoku.count(puzzle, 5), cydoku.check(puzzle, answer)) == (count, verdict)
    for call in lambda: cydoku.count(CLASHING, 2), lambda: cydoku.check(CLASHING, SOLUTION):
        with pytest.raises(cydoku.InvalidPuzzle, match="two 1s"):
            call()


@pytest.mark.parametrize(
    "written", [PUZZLE, f"The next one is {PUZZLE}", block(PUZZLE, " "), f"Puzzle: {block(PUZZLE)}"]
)
@pytest.mark.filterwarnings("ignore:.*went unread")
def test_no_puzzle_is_lost_among_much_prose(written):
    prose = "Then the 5 of box 2 has one place left, and so it goes in r1c4.\n\n" * 300
    text = f"{prose}{written}\n{prose}{block(OTHER)}{prose}"
    assert [*cydoku.read(io.StringIO(text))] == [PUZZLE, OTHER]


def test_rules_among_much_prose_are_noticed():
    prose = "Then the 5 of box 2 has one place left, and so it goes in r1c4.\n" * 300
    with pytest.raises(cydoku.UnreadableInput, match=r":301: .*rules"):
        [*cydoku.read(io.StringIO(f"{prose}Rules: anti-knight and nothing more\n{prose}{PUZZLE}"))]
