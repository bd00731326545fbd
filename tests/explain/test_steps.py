"""Every step holds on the board, by a checker written apart, and says so in words."""

import copy
import json
import pickle
import re

import numpy as np
import pytest

import cydoku
from cydoku._generate.puzzle_request import REQUESTABLE
from tests.explain import checker
from tests.explain.samples import HERE, specimens, using
from tests.samples import PUZZLE, SOLUTION
from tools.puzzles import format_marks

WORDS = dict(re.findall(r"^(\S+)\n(.*?)\n\n", (HERE / "words.txt").read_text(), re.M | re.S))


def check_explanation(puzzle):
    steps = cydoku.explain(puzzle)
    assert not checker.play(checker.board_of(puzzle), steps, cydoku.solve(puzzle))
    assert sum(len(step.placements) for step in steps) == puzzle.count(".")
    assert max(step.difficulty for step in steps) == cydoku.difficulty(puzzle)
    for step in steps:
        named = {(int(r) - 1, int(c) - 1) for r, c in re.findall(r"r(\d)c(\d)", str(step))}
        assert named >= {*step.cells, *(one[:2] for one in step.placements + step.eliminations)}
        has_each_link = len(str(step).splitlines()) > sum(map(len, step.chains))
        assert has_each_link or "sees both" in str(step)


@pytest.mark.unsanitized
@pytest.mark.parametrize("part", range(4))
def test_random_puzzles(part):
    for puzzle in cydoku.generate_many(40, seed=part, difficulty=(2.5 + part, 9.0)).values:
        check_explanation(puzzle)


@pytest.mark.unsanitized
def test_each_rare_rating():
    for puzzle in {label[0]: p for p, label in specimens().items() if label[0] < 9.5}.values():
        check_explanation(puzzle)


@pytest.mark.parametrize("rating", [10.2, 10.7, 11.3])
def test_nested_levels(rating):
    check_explanation(next(p for p, label in specimens().items() if label[0] == rating))


@pytest.mark.parametrize("technique", REQUESTABLE)
def test_each_technique(technique):
    puzzle, step = using(technique)
    check_explanation(puzzle)
    assert "\n".join(str(step).splitlines()[:4]) == WORDS[technique]


@pytest.mark.parametrize("technique", ["naked-pair", "xy-wing", "unique-loop", "dynamic-chains"])
def test_the_checker_refuses_a_wrong_step(technique):
    puzzle, step = using(technique)
    steps, solution = cydoku.explain(puzzle), cydoku.solve(puzzle)
    board = checker.play(checker.board_of(puzzle), steps[: steps.index(step)], solution)
    wrong = step.as_dict()
    if wrong["chains"]:
        wrong["chains"][0][1]["holds"] ^= True
    else:
        row, column, _ = step.eliminations[0]
        wrong["eliminations"] = [[row, column, int(solution[9 * row + column])]]
    with pytest.raises(AssertionError):
        checker.check_step(board, wrong)


def test_pencil_marks_without_clues():
    """They have more candidates than one vector has lanes, and patterns that clues seldom give."""
    rng = np.random.default_rng(1)
    allowed = np.ones((81, 9), bool)
    wrong = [(cell, d) for cell in range(81) for d in range(9) if int(SOLUTION[cell]) != d + 1]
    for place in rng.permutation(wrong):
        allowed[tuple(place)] = False
        if allowed.sum() < 380 and cydoku.count(format_marks(allowed), 2) == 1:
            break
    board = {(*divmod(int(cell), 9), int(d) + 1) for cell, d in np.argwhere(allowed)}
    assert not checker.play(board, cydoku.explain(format_marks(allowed)), SOLUTION)


def test_a_hint_goes_on_from_pencil_marks():
    puzzle, _ = using("x-wing")
    steps = cydoku.explain(puzzle)
    at = [step.technique for step in steps].index("x-wing")
    board = checker.play(checker.board_of(puzzle), steps[:at], solution := cydoku.solve(puzzle))
    allowed = np.zeros((9, 9, 9), bool)
    for row, column, digit in board:
        allowed[row, column, digit - 1] = True
    for row, column in np.argwhere(~allowed.any(axis=2)):
        allowed[row, column, int(solution[9 * row + column]) - 1] = True
    assert str(cydoku.hint(format_marks(allowed))[0]) == str(steps[at])


def test_a_step_is_a_plain_value():
    _, step = using("nested-chains")
    assert json.loads(json.dumps(step.as_dict())) == step.as_dict()
    assert {copy.deepcopy(step), pickle.loads(pickle.dumps(step))} == {step}
    assert repr(cydoku.hint(PUZZLE)) == "[<Step hidden-single 1.2: r1c4 is 3>]"
    with pytest.raises(AttributeError):
        step.technique = "guess"


def test_stored_steps_still_open():
    steps, stated = pickle.loads((HERE / "steps.pickle").read_bytes())
    for step, stored in zip(steps, stated, strict=True):
        assert (step.as_dict() | {"text": None}).items() >= stored.items()


def test_a_rectangle_whose_extras_are_in_no_line_is_type_5():
    puzzle = "..6.59.1.23.8...........7...543.....71.....64.....183...7...........8.53.8.41.9.."
    names = {step.name for step in cydoku.explain(puzzle) if step.technique == "unique-rectangle"}
    assert names == {"Unique rectangle type 5"}


def test_a_w_wing_is_named_even_if_its_chain_changes_digit_outside_the_wings():
    routes = cydoku.explain_many(cydoku.generate_many(150, seed=1, difficulty=(6.5, 7.3)).values)
    wings = [step for route in routes.values for step in route if step.name == "W-wing"]
    assert any(
        link.reason == "cell" and not link.holds for step in wings for link in step.chains[0]
    )
