"""Confirms each step of a variant from the rules that it names, by listing their fillings.

It shares nothing with the grader. What a rule means comes from the checker of solutions.
"""

from itertools import chain, combinations, pairwise

import numpy as np

from tests.variants.checker import MARKS, Board, place

MOST_FILLINGS = 400_000
DISTINCT = ("distinct", "cage", "renban", "thermo", "nabner")


class TooManyFillings(Exception):
    """The step cannot be confirmed by listing."""


def cells_of(rule, side):
    """Return the numbers of all the cells that a rule speaks of."""
    names = [*rule.get("circle", ()), *rule.get("cells", ()), *chain(*rule.get("groups", ()))]
    places = [*map(place, names)]
    if rule["rule"] == "column-index":
        places = [(row, column) for row, _ in places for column in range(side)]
    if rule["rule"] == "row-index":
        places = [(row, column) for _, column in places for row in range(side)]
    return [*dict.fromkeys(side * row + column for row, column in places)]


class Player:
    """Follows the steps with pencil marks of its own."""

    def __init__(self, clues, solution, rules):
        self.board = Board(solution, rules)
        self.side, self.rules = self.board.side, rules
        self.houses = [self.numbered(unit) for unit in self.board.units()]
        self.regions = [self.numbered(region) for region in self.board.regions()]
        self.peers = [set() for _ in clues]
        for rule in rules:
            self.houses += [one for one in self.groups_of(rule) if len(one) == self.side]
        for group in [*self.houses, *(one for rule in rules for one in self.groups_of(rule))]:
            for one, other in combinations(group, 2):
                self.peers[one].add(other)
                self.peers[other].add(one)
        self.marks = [set(range(1, self.side + 1)) for _ in clues]
        for cell, digit in enumerate(clues):
            if digit:
                self.place(cell, digit)

    def numbered(self, places):
        return {self.side * row + column for row, column in places}

    def groups_of(self, rule):
        """Return the sets of cells whose digits a rule makes all differ."""
        kind, side, board, cells = rule["rule"], self.side, self.board, cells_of(rule, self.side)
        if kind in DISTINCT:
            return [{*cells}]
        if kind == "diagonal":
            down, up = range(0, side**2, side + 1), range(side - 1, side**2 - 1, side - 1)
            lines = {"down": [down], "up": [up], "both": [down, up]}
            return [*map(set, lines[rule.get("direction", "both")])]
        if kind == "windoku":  # The cells between the windows make houses too.
            step = round(side**0.5) + 1
            bands = [line // step if line % step else -1 for line in range(side)]
            return [*map(self.numbered, board.groups(lambda r, c: (bands[r], bands[c])))]
        if kind == "disjoint-groups":
            return [*map(self.numbered, zip(*board.regions(), strict=True))]
        if kind in ("anti-knight", "anti-king"):
            moves = {(1, 2), (2, 1)} if kind == "anti-knight" else {(1, 1)}
            return [*map(self.numbered, board.pairs(lambda *move: move in moves))]
        line = [self.numbered([place(name)]) for name in rule.get("cells", ())]
        reach = {"entropic": 3, "modular": rule.get("modulus")}.get(kind)
        if reach:
            return [set().union(*line[at : at + reach]) for at in range(len(line))]
        if kind in (*MARKS, "greater", "whisper", "pair"):
            alike = self.with_cells([0], [[digit] for digit in range(1, side + 1)])
            if not alike.holds(rule | {"cells": ["r1c1", "r1c1"]}).any():
                return [one | other for one, other in pairwise(line)]
        return []

    def with_cells(self, cells, fillings):
        """Return a board with a grid for each filling of some cells."""
        board = Board.__new__(Board)
        vars(board).update(vars(self.board))
        grids = np.zeros((self.side**2, len(fillings)), np.int16)
        grids[cells] = np.transpose(fillings)
        board.at = grids.reshape(self.side, self.side, -1)
        return board

    def place(self, cell, digit):
        self.marks[cell] = {digit}
        for peer in self.peers[cell]:
            self.marks[peer] -= {digit}

    def fillings(self, cells):
        """Return all ways to fill some cells from their marks, with peers apart."""
        rows = np.zeros((1, 0), np.int16)
        for count, cell in enumerate(cells):
            digits = np.array(sorted(self.marks[cell]), np.int16)
            rows = np.column_stack([rows.repeat(len(digits), 0), np.tile(digits, len(rows))])
            for at in range(count):
                if cells[at] in self.peers[cell]:
                    rows = rows[rows[:, at] != rows[:, count]]
            if len(rows) > MOST_FILLINGS:
                raise TooManyFillings
        return rows

    def allowed_by(self, finding):
        """Return the cells that a finding is about, and the fillings that its premises allow."""
        technique, named = finding.technique, [self.rules[at] for at in finding.rule_numbers]
        if technique in ("hidden-single", "locked-candidates", "hidden-pair", "no-place"):
            assert {*finding.area} in self.houses
            return self.by_house(finding)
        if technique == "innies":
            return self.by_innies(finding, named)
        if technique == "leftovers":
            return self.by_leftovers(finding)
        if technique in ("rule", "rule-locking"):
            return self.by_rule(finding, *named)
        cells = finding.cells or [self.side * row + column for row, column, _ in finding.placements]
        return cells, self.fillings(cells)

    def by_house(self, finding):
        """Each of its digits is somewhere in the house."""
        digits = [digit for *_, digit in finding.placements] or finding.digits
        if finding.technique == "hidden-pair":
            digits = set().union(*(self.marks[cell] for cell in finding.cells))
            digits -= {digit for *_, digit in finding.eliminations}
        cells = [cell for cell in finding.area if self.marks[cell] & {*digits}]
        rows = self.fillings(cells)
        for digit in digits:
            rows = rows[(rows == digit).any(1)]
        return cells, rows

    def by_innies(self, finding, cages):
        """Some houses less some cages leave a few cells with a known sum."""
        area, weights = {*finding.area}, np.zeros(self.side**2, int)
        assert self.are_houses(area)
        weights[finding.area] = 1
        total = len(area) * (self.side + 1) // 2
        for cage in cages:
            weights[cells_of(cage, self.side)] -= 1
            total -= cage["sum"]
        cells = np.flatnonzero(weights).tolist()
        rows = self.fillings(cells)
        return cells, rows[rows @ weights[cells] == total]

    def are_houses(self, area):
        inside = [house for house in self.houses if house <= area and min(area) in house]
        return not area or any(self.are_houses(area - house) for house in inside)

    def by_leftovers(self, finding):
        """Some lines and as many regions have the same digits."""
        area, cells = {*finding.area}, [*finding.cells, *finding.others]
        pieces = area ^ {*cells}
        assert self.are_houses(area)
        assert pieces == set().union(*(region for region in self.regions if region & pieces))
        rows = self.fillings(cells)
        one, other = np.sort(rows[:, : len(finding.cells)]), np.sort(rows[:, len(finding.cells) :])
        return cells, rows[(one == other).all(1)]

    def by_rule(self, finding, rule):
        is_for_neighbours = rule["rule"] in ("non-consecutive", "all-given")
        cells = finding.cells if is_for_neighbours else cells_of(rule, self.side)
        rows = self.fillings(cells)
        board = self.with_cells(cells, rows)
        if is_for_neighbours:
            pairs = [pair for pair in board.neighbours() if self.numbered(pair) <= {*cells}]
            board.neighbours = lambda: pairs
        return cells, rows[np.broadcast_to(board.holds(rule), len(rows))]

    def confirm(self, finding):
        """Assert that a finding follows. One without an effect must be a dead end."""
        cells, rows = self.allowed_by(finding)
        if not (finding.placements or finding.eliminations):
            assert len(rows) == 0
        for row, column, digit in finding.placements:
            assert (rows[:, cells.index(self.side * row + column)] == digit).all()
        for row, column, digit in finding.eliminations:
            cell = self.side * row + column
            if cell in cells:
                assert (rows[:, cells.index(cell)] != digit).all()
            else:
                seen = [at for at, other in enumerate(cells) if other in self.peers[cell]]
                assert (rows[:, seen] == digit).any(1).all()

    def apply(self, finding):
        for row, column, digit in finding.eliminations:
            assert digit in self.marks[self.side * row + column]
            self.marks[self.side * row + column] -= {digit}
        for row, column, digit in finding.placements:
            self.place(self.side * row + column, digit)

    def follow(self, step):
        """Confirm a step and apply it. Returns False if some of it was too large to confirm."""
        reason, is_confirmed = step._details.variant, True
        findings, before = [reason.finding], [{*digits} for digits in self.marks]
        if step.technique == "contradiction":
            ((row, column, digit),) = step.eliminations
            self.place(self.side * row + column, digit)
            findings = reason.consequences
            assert findings[-1].placements == findings[-1].eliminations == ()
        for finding in [] if step.technique == "trial" else findings:
            try:
                self.confirm(finding)
            except TooManyFillings:
                is_confirmed = False
            self.apply(finding)
        self.marks = before
        self.apply(reason.finding)
        return is_confirmed
