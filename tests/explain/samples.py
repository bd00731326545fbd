"""Puzzles with known ratings."""

import functools
from pathlib import Path

import cydoku
from cydoku._generate.puzzle_request import SPECIMENS

HERE = Path(__file__).parent


def rows_in(path):
    return [line.split() for line in Path(path).read_text().splitlines() if line[0] != "#"]


@functools.cache
def rated():
    """Random minimal puzzles, each with Sudoku Explainer's ER, EP and ED."""
    labels = [label for row in rows_in(HERE / "ratings.txt") for label in row]
    puzzles = cydoku.generate_many(3000, seed=5).values
    return {p: [*map(float, label.split("/"))] for p, label in zip(puzzles, labels, strict=True)}


@functools.cache
def specimens():
    return {p: (float(rating), level, rare) for p, rating, level, *rare in rows_in(SPECIMENS)}


@functools.cache
def using(technique):
    """A puzzle that needs it, and its first such step."""
    rare = sorted((label[0], p) for p, label in specimens().items() if technique in label[2])
    for puzzle in [puzzle for _, puzzle in rare[:1]] or rated():
        for step in cydoku.explain(puzzle):
            if step.technique == technique:
                return puzzle, step
    raise LookupError(technique)
