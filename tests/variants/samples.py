"""Sample variants, random rules, and puzzles whose solutions can be listed without the engine."""

import csv
import functools
import io
import itertools
import json
import operator
import random

import cydoku
from tests.boards import SYMBOLS, pair
from tests.variants.checker import MARKS, Board, name, sandwiched, seen, x_sum

FOR_ALL_CELLS = ["windoku", "disjoint-groups", "anti-knight", "anti-king", "non-consecutive"]
OUTSIDE = {
    "sandwich": lambda digits: {"sum": int(sandwiched(digits))},
    "x-sum": lambda digits: {"sum": int(x_sum(digits))},
    "skyscraper": lambda digits: {"count": int(seen(digits))},
}
REGION_RULES = {"jigsaw", "no-boxes"}  # They replace the boxes, and so are tested on their own.
KILLER = cydoku.generate(variant="killer", seed=1)
RECORD = json.loads(KILLER)
SOLVED = cydoku.solve(KILLER)
JIGSAW = cydoku.generate(variant="jigsaw", seed=1)


def cells(text):
    """From "11 12" to ["r1c1", "r1c2"]."""
    return [f"r{word[0]}c{word[1]}" for word in text.split()]


def path(rng, side, length):
    """Mostly as a king walks; it may come back to a cell, or jump."""
    places = [(rng.randrange(side), rng.randrange(side))]
    while len(places) < length:
        reach = side if rng.random() < 0.1 else 1
        step = tuple(at + rng.randint(-reach, reach) for at in places[-1])
        if 0 <= min(step) <= max(step) < side and (step not in places or rng.random() < 0.05):
            places.append(step)
    return [name(*one) for one in places]


def short_path(rng, side):
    return path(rng, side, rng.choice([2, 3, 3, 4, 5, 7]))


def any_rule(rng, kind, board, draw_cells=short_path):
    """Its numbers fit the board, but it need not hold there."""
    side = board.side
    listed = path(rng, side, 2) if kind in (*MARKS, "greater") else draw_cells(rng, side)
    digits, rule = board.digits(listed).tolist(), {"rule": kind, "cells": listed}
    if kind in FOR_ALL_CELLS:
        return {"rule": kind}
    if kind in OUTSIDE:
        at, is_row = rng.randrange(side), rng.random() < 0.5
        line = [name(at, n) if is_row else name(n, at) for n in range(side)][:: rng.choice([1, -1])]
        return {"rule": kind, "cells": line} | OUTSIDE[kind](board.digits(line))
    if kind == "diagonal":
        return {"rule": kind, "direction": rng.choice(["down", "up", "both"])}
    if kind == "all-given":
        return {"rule": kind, "marks": rng.sample([*MARKS], rng.randint(1, 2))}
    if kind == "equal-sums":
        groups = [draw_cells(rng, side) for _ in range(rng.randint(2, 3))]
        return {"rule": kind, "groups": groups}
    if kind in ("column-index", "row-index", "even", "odd"):
        return rule | {"cells": listed[:2]}
    if kind in ("table", "pair", "automaton") or (kind == "sum" and rng.random() < 0.4):
        return rule | open_fields(rng, kind, digits, side)
    more = {
        "cage": {"sum": sum(digits)} if rng.random() < 0.9 else {},
        "sum": {"sum": sum(digits)},
        "little-killer": {"sum": sum(digits)},
        "arrow": {"circle": path(rng, side, rng.choice([1, 1, 2]))},
        "white-dot": rng.choice([{}, {"value": rng.randint(0, 3)}]),
        "black-dot": rng.choice([{}, {"value": rng.randint(1, 3)}]),
        "candidates": {"digits": [*digits, rng.randint(1, side)]},
        "quadruple": {"digits": rng.sample(digits, rng.randint(1, len(digits)))},
        "whisper": {"difference": rng.randint(1, side // 2 + 1)},
        "lockout": {"difference": rng.randint(0, side // 2)},
        "modular": {"modulus": rng.randint(2, 4)},
    }
    return rule | more.get(kind, {})


def open_fields(rng, kind, digits, side):
    """Those of an open rule, which mostly allows these digits."""
    is_true, every_digit = rng.random() < 0.9, range(1, side + 1)
    if kind == "sum":
        weights = [rng.choice([-10, -2, -1, 0, 1, 1, 3]) for _ in digits]
        return {"weights": weights, "sum": sum(map(operator.mul, weights, digits))}
    if kind == "table":
        near = [
            [rng.choice([one, one, rng.choice(every_digit)]) for one in digits] for _ in range(12)
        ]
        return {"rows": [digits, *near] if is_true else near}
    if kind == "pair":
        pairs = [rng.choices(every_digit, k=2) for _ in range(side * side // 3)]
        return {"allowed": [*pairs, *map(list, itertools.pairwise(digits))] if is_true else pairs}
    states = rng.sample(range(50), rng.randint(2, 6))
    moves = {(state, one): rng.choice(states) for state in states for one in every_digit}
    path = [*itertools.accumulate(digits, lambda *move: moves[move], initial=states[0])]
    needed = {*zip(path, digits, strict=False)}
    kept = [[*move, after] for move, after in moves.items() if move in needed or rng.random() < 0.8]
    return {"start": states[0], "accept": [path[-1] if is_true else states[1]], "moves": kept}


def true_rule(rng, kind, board):
    """None if none turns up."""
    tries = 1 if kind in FOR_ALL_CELLS else 5 if kind in ("diagonal", "all-given") else 300
    return next(filter(board.holds, (any_rule(rng, kind, board) for _ in range(tries))), None)


def all_marks(rng, board, marks):
    """The rule all-given, with the dots and letters that make it hold on the board."""
    rules = [{"rule": "all-given", "marks": marks}]
    for a, b in board.neighbours():
        true = [mark for mark in MARKS if MARKS[mark](board.at[a], board.at[b])]
        families = {"dot" in mark: mark for mark in rng.sample(true, len(true))}
        rules += [{"rule": mark, "cells": [name(*a), name(*b)]} for mark in families.values()]
    return rules


def kinds_for(side, kinds):
    lacking = {*REGION_RULES, "entropic" * (side != 9), "windoku" * (side not in (4, 9, 16))}
    return [kind for kind in sorted(kinds) if kind not in lacking]


@functools.cache
def latin_squares():
    rows = ["".join(row) for row in itertools.permutations("1234")]
    squares = [[]]
    for _ in range(4):
        squares = [
            [*square, row]
            for square in squares
            for row in rows
            if all(a != b for above in square for a, b in zip(above, row, strict=True))
        ]
    return ["".join(square) for square in squares]


def loosened(rng, puzzle, most=300):
    """Take clues away while the puzzle has fewer than so many solutions."""
    for cell in rng.sample(range(len(puzzle)), len(puzzle)):
        thinner = f"{puzzle[:cell]}.{puzzle[cell + 1 :]}"
        if puzzle[cell] in SYMBOLS[1:] and cydoku.count(thinner, most) < most:
            puzzle = thinner
    return puzzle


@functools.cache
def open_puzzle(side, seed):
    """With some hundred solutions, and those in order, as the plain engines list them."""
    puzzle = loosened(random.Random(seed), pair(side, seed)[0])
    return puzzle, [*cydoku.solutions(puzzle)]


def random_case(rng, side, kinds):
    """A puzzle, rules of which nearly all hold in one of its solutions, and its plain solutions."""
    puzzle, grids = open_puzzle(side, rng.randrange(3))
    board = Board(rng.choice(grids))
    make = [any_rule if rng.random() < 0.1 else true_rule for _ in kinds]
    rules = [maker(rng, kind, board) for maker, kind in zip(make, kinds, strict=True)]
    return puzzle, [*filter(None, rules)], grids


def read(text, **options):
    return [*cydoku.read(io.StringIO(text), **options)]


def as_csv(rows):
    csv.writer(text := io.StringIO()).writerows(rows)
    return text.getvalue()
