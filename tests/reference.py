"""Slow and plain definitions, written apart from the product, to test it against."""

import itertools

import numpy as np

ROWS = [[9 * r + c for c in range(9)] for r in range(9)]
COLUMNS = [[9 * r + c for r in range(9)] for c in range(9)]
BOXES = [
    [9 * (r + i) + c + j for i in range(3) for j in range(3)] for r in (0, 3, 6) for c in (0, 3, 6)
]
UNITS = ROWS + COLUMNS + BOXES
PEERS = [{peer for unit in UNITS if cell in unit for peer in unit} - {cell} for cell in range(81)]


def are_solutions(puzzles, answers):
    """For (N, 81) arrays: does every answer have 1 to 9 in each unit, and keep the clues?"""
    full = (np.sort(answers[:, UNITS], axis=2) == np.arange(1, 10)).all()
    return bool(full and ((puzzles == 0) | (puzzles == answers)).all())


def has_clash(cells):
    return any(cells[cell] == cells[peer] != 0 for cell in range(81) for peer in PEERS[cell])


def candidates_of(puzzle):
    return [set(range(1, 10)) if symbol in ".0" else {int(symbol)} for symbol in puzzle]


class Contradiction(Exception):
    pass


def naked_singles(cells):
    for cell, digits in enumerate(cells):
        if not digits:
            raise Contradiction
        if len(digits) == 1:
            for peer in PEERS[cell]:
                cells[peer] -= digits


def hidden_singles(cells):
    for unit, digit in itertools.product(UNITS, range(1, 10)):
        places = [cell for cell in unit if digit in cells[cell]]
        if not places:
            raise Contradiction
        if len(places) == 1:
            cells[places[0]] = {digit}


def locked_candidates(cells):
    for unit, digit in itertools.product(UNITS, range(1, 10)):
        for cell in set.intersection(*(PEERS[cell] for cell in unit if digit in cells[cell])):
            cells[cell].discard(digit)


def pairs(cells):
    for unit in UNITS:
        for a, b in itertools.combinations(unit, 2):
            others = [cell for cell in unit if cell not in (a, b)]
            if len(cells[a]) == 2 and cells[a] == cells[b]:
                for cell in others:
                    cells[cell] -= cells[a]
            confined = (cells[a] | cells[b]).difference(*(cells[cell] for cell in others))
            if len(confined) == 2:
                cells[a] &= confined
                cells[b] &= confined


def exhaust(cells, rules):
    size = None
    while size != (size := sum(map(len, cells))):
        for rule in rules:
            rule(cells)
    return cells


def assuming(cells, cell, digit):
    trial = [{digit} if index == cell else set(digits) for index, digits in enumerate(cells)]
    try:
        return exhaust(trial, [naked_singles, hidden_singles])
    except Contradiction:
        return None


def refutations(cells):
    for cell in range(81):
        for digit in sorted(cells[cell]):
            if len(cells[cell]) > 1 and assuming(cells, cell, digit) is None:
                cells[cell].remove(digit)
                return


def level_of(puzzle):
    cells, rules = candidates_of(puzzle), []
    for level, more in [
        ("simple", [naked_singles]),
        ("easy", [hidden_singles]),
        ("medium", [locked_candidates, pairs]),
        ("hard", [refutations]),
    ]:
        rules += more
        if sum(map(len, exhaust(cells, rules))) == 81:
            return level
    return "extreme"


def count_solutions(puzzle, limit):
    def search(cells):
        open_cells = [cell for cell in range(81) if len(cells[cell]) > 1]
        if not open_cells:
            yield cells
            return
        cell = min(open_cells, key=lambda cell: len(cells[cell]))
        for digit in cells[cell]:
            if trial := assuming(cells, cell, digit):
                yield from search(trial)

    return len(list(itertools.islice(search(candidates_of(puzzle)), limit)))


def smallest_form(cells):
    """The canonical form, by trying all 2 * 1296 * 1296 arrangements."""
    threes = list(itertools.permutations(range(3)))
    orders = np.array(
        [
            [3 * chute + line for chute, lines in zip(chutes, inner, strict=True) for line in lines]
            for chutes in threes
            for inner in itertools.product(threes, repeat=3)
        ]
    )
    views = np.array([cells.reshape(9, 9), cells.reshape(9, 9).T])
    # A first row's labels count up, so only those with the earliest blanks can be the smallest.
    firsts = views[:, :, orders] > 0
    shapes = firsts @ 2 ** np.arange(8, -1, -1)
    view, rows, columns = np.nonzero((shapes == shapes.min())[:, orders[:, 0]])
    labels, form = np.zeros((len(view), 10), np.uint8), []
    for row, column in itertools.product(range(9), repeat=2):
        each = np.arange(len(view))
        digits = views[view, orders[rows, row], orders[columns, column]]
        new = (digits > 0) & (labels[each, digits] == 0)
        labels[each[new], digits[new]] = max(form, default=0) + 1
        form.append(labels[each, digits].min())
        best = labels[each, digits] == form[-1]
        view, rows, columns, labels = view[best], rows[best], columns[best], labels[best]
    return form
