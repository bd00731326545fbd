"""Hints hold only what their digit needs, say where to look, and have familiar names."""

import functools
import pickle
import re
from collections import Counter

import pytest

import cydoku
from tests.boards import BOXES, SYMBOLS, numbers, rows_of
from tests.explain import checker
from tests.samples import PUZZLE, run

GAMES = [
    *[({"level": "hard"}, 8), ({"difficulty": (4.5, 7.2)}, 8), ({"size": 4}, 3)],
    *[({"size": size, "level": "hard"}, 4) for size in (6, 8)],
    *[({"size": size, "level": "hard"}, 1) for size in (10, 12, 14, 15, 16)],
    ({"box": (3, 2), "level": "medium"}, 2),
]


@pytest.fixture
def box(request, monkeypatch):
    options = request.node.callspec.params["options"]
    box = options.get("box") or BOXES.get(options.get("size"), (3, 3))
    monkeypatch.setattr(checker, "BOX", box)
    return box


def holds(board, steps, solution):
    try:
        checker.play(board, steps, solution)
    except AssertionError:
        return False
    return True


@pytest.mark.parametrize(("options", "count"), GAMES, ids=str)
def test_hints_alone_finish_a_game_and_no_step_can_go(options, count, box):
    for puzzle in cydoku.generate_many(count, seed=1, **options).values:
        solution, board = cydoku.solve(puzzle, box=box), rows_of(numbers(puzzle))
        candidates = checker.board_of(puzzle)
        while steps := cydoku.hint(board, box=box):
            checker.play(candidates, steps, solution)
            for at in range(len(steps) - 1):
                assert not holds(candidates, steps[:at] + steps[at + 1 :], solution), (board, at)
            ((row, column, board[row][column]),) = steps[-1].placements
            candidates = checker.after_placing(candidates, *steps[-1].placements)
        assert board == rows_of(numbers(solution))


@pytest.mark.parametrize(("options", "count"), GAMES[:6], ids=str)
def test_hints_go_on_from_notes(options, count, box):
    for puzzle in cydoku.generate_many(count, seed=2, **options).values:
        solution, candidates = cydoku.solve(puzzle, box=box), checker.board_of(puzzle)
        board = [
            [digit or {*checker.all_digits()} for digit in row] for row in rows_of(numbers(puzzle))
        ]
        while steps := cydoku.hint(board, box=box):
            candidates = checker.play(candidates, steps, solution)
            for row, column, digit in [one for step in steps for one in step.eliminations]:
                board[row][column].remove(digit)
            ((row, column, board[row][column]),) = steps[-1].placements
        assert not candidates


def test_notes_that_lack_the_right_digit_are_named_at_any_size():
    board = numbers(puzzle := cydoku.generate(size=16, seed=1, level="easy"))
    cell = puzzle.index(".")
    board[cell] = {*range(1, 17)} - {numbers(cydoku.solve(puzzle))[cell]}
    with pytest.raises(cydoku.NoSolution, match=f"notes in row 1, column {cell + 1} lack"):
        cydoku.hint(board)
    assert cydoku.mistakes(puzzle, board) == [(0, cell)]


def test_a_hint_that_had_nine_steps_needs_two():
    board = "006300050000060040019050700001076200600023007270098000807600001102000070905700003"
    assert [step.name for step in cydoku.hint(board)] == ["Pointing", "Naked single"]


@pytest.mark.parametrize("options", [options for options, _ in GAMES[:7]], ids=str)
def test_blockers_and_nudges(options, box):
    puzzle = cydoku.generate(seed=3, **options)
    side, eliminated = len(checker.all_digits()), set()
    filled = {(*divmod(at, side), digit) for at, digit in enumerate(numbers(puzzle)) if digit}
    for step in cydoku.explain(puzzle, box=box):
        assert re.fullmatch(r"Look in (box|row|column) \d+ for [^\d]+( type \d|\+1)?\.", step.nudge)
        assert filled.issuperset(step.blockers)
        if step.technique.endswith("-single"):
            everything, (placed,) = checker.board_of("." * side**2), step.placements
            group = checker.in_cell(everything, placed)
            group = checker.in_unit(everything, *step.units, placed[2]) if step.units else group
            others = {one for one in group if one[:2] not in {cell[:2] for cell in filled}} - {
                placed
            }
            blocked = [{one for one in others if checker.clash(one, by)} for by in step.blockers]
            assert all(blocked)
            assert others <= eliminated.union(*blocked)
            picture = cydoku.render(step, "svg")
            assert picture.count('class="blocker"') == len(step.blockers)
            has_marks = re.search('font-size="1[24]" [^>]*><text x="\\d+" y="\\d', picture)
            assert eliminated or not has_marks
        filled, eliminated = filled | {*step.placements}, eliminated | {*step.eliminations}


@functools.cache
def steps_by_name():
    found = {}
    for steps in cydoku.explain_many(
        cydoku.generate_many(500, seed=1, difficulty=(4.5, 7.3)).values
    ).values:
        for step in steps:
            found.setdefault(step.name, []).append(step)
    return found


def strong_links(step):
    return [*zip(step.chains[0][1:-1:2], step.chains[0][2:-1:2], strict=True)]


def test_skyscrapers_and_kites_have_their_shapes():
    for step in steps_by_name()["Skyscraper"]:
        (a, b), (c, d) = strong_links(step)
        in_rows = (a.row, c.row, b.column) == (b.row, d.row, c.column)
        assert in_rows or (a.column, c.column, b.row) == (b.column, d.column, c.row)
    for step in steps_by_name()["Two-string kite"]:
        (a, b), (c, d) = strong_links(step)
        assert (b.row // 3, b.column // 3) == (c.row // 3, c.column // 3)
        assert (a.row, c.column) == (b.row, d.column) or (a.column, c.row) == (b.column, d.row)
    names = Counter(
        name
        for name, steps in steps_by_name().items()
        for one in steps
        if one.technique == "x-chain"
    )
    assert {*names} == {"Skyscraper", "Two-string kite", "Turbot fish", "Remote pair", "X-chain"}


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("Skyscraper", r"The (\d) of (row|column) \d is in \S+ or \S+ and the \1 of \2 \d is in"),
        ("W-wing", r"\S+ and \S+ are both (\d) or (\d)\. They cannot both be \d, since the"),
        ("Remote pair", r"(\S+, )+\S+ and \S+ are each \d or \d, and each sees the next"),
        ("XY-chain", r".* have two digits each, and each sees the next\. If \S+ is not"),
        *((f"Unique rectangle type {n}", "If .* held only") for n in range(1, 5)),
    ],
)
def test_a_familiar_pattern_is_described_as_one(name, words):
    for step in steps_by_name()[name]:
        assert re.match(rf"{name} \(\d\.\d\): {words}", str(step))
        assert "\n" not in str(step)
        assert step.technique in ("x-chain", "chain", "unique-rectangle")


def test_steps_at_other_sizes_speak_in_the_puzzles_symbols():
    puzzle = cydoku.generate(size=16, seed=1, level="hard")
    letters = puzzle.translate(str.maketrans(SYMBOLS[:17], ".ABCDEFGHIJKLMNOP"))
    step, in_letters = cydoku.hint(puzzle)[0], cydoku.hint(letters)[0]
    ((row, column, digit),) = step.placements
    assert str(step).endswith(f"r{row + 1}c{column + 1} is {SYMBOLS[digit]}.")
    assert str(in_letters).endswith(f" is {chr(64 + digit)}.")
    assert (type(digit), pickle.loads(pickle.dumps(step))) == (int, step)
    for format in "auto", "pretty", "jsonl", "html":
        result = run("explain", "--format", format, cydoku.generate(size=6, seed=1, level="hard"))
        assert (result.returncode, "Dynamic chains" in result.stdout) == (0, True)


def test_the_words_name_what_the_data_has():
    step = cydoku.hint(PUZZLE)[0].as_dict()
    assert (step["name"], step["nudge"][:13]) == ("Hidden single", "Look in box 2")
