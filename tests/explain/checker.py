"""Checks steps from their data alone, by brute force. It shares nothing with the engine.

A board is the set of its open cells' candidates, each (row, column, digit).
"""

from collections import Counter
from itertools import product

from tests.boards import numbers

SIZES = {"pair": 2, "triple": 3, "quad": 4, "x-wing": 2, "swordfish": 3, "jellyfish": 4}
BOX = [3, 3]  # its rows and columns; a test of another size sets them


def all_digits():
    return range(1, BOX[0] * BOX[1] + 1)


def units_of(candidate):
    row, column = candidate[:2]
    return {("row", row), ("column", column), ("box", row // BOX[0] * BOX[0] + column // BOX[1])}


def clash(one, other):
    if one[:2] == other[:2]:
        return one != other
    return one[2] == other[2] and bool(units_of(one) & units_of(other))


def board_of(puzzle):
    side = len(all_digits())
    clues = [(*divmod(n, side), digit) for n, digit in enumerate(numbers(puzzle)) if digit]
    board = set(product(range(side), range(side), all_digits()))
    for clue in clues:
        board = after_placing(board, clue)
    return board


def after_placing(board, placed):
    near = {one for one in board if one[2] == placed[2] or one[:2] == placed[:2]}
    return board - {one for one in near if one == placed or clash(one, placed)}


def in_cell(board, cell):
    return {(*cell[:2], digit) for digit in all_digits()} & board


def in_unit(board, unit, digit):
    return {one for one in board if one[2] == digit and tuple(unit) in units_of(one)}


def can_agree(groups, chosen):
    """Can one candidate be taken from each group, with no clash?"""
    if not groups:
        return True
    fitting = [one for one in groups[0] if not any(clash(one, other) for other in chosen)]
    return any(can_agree(groups[1:], [*chosen, one]) for one in fitting)


def refute(groups, victims):
    assert victims
    assert can_agree(groups, [])
    assert not any(can_agree(groups, [victim]) for victim in victims)


def candidates(listed):
    return [tuple(one) for one in listed]


def bases_of(board, argument):
    """For locking, subsets and fish: the groups that must each have a true candidate."""
    technique, pattern, units = argument["technique"], argument["pattern"], argument["units"]
    digits = {digit for *_, digit in pattern}
    if "naked" in technique:
        assert all(tuple(units[0]) in units_of(one) for one in pattern)
        groups = [in_cell(board, cell) for cell in {tuple(one[:2]) for one in pattern}]
    elif technique in SIZES:
        groups = [in_unit(board, unit, *digits) for unit in units[: len(units) // 2]]
    else:
        assert (units[0][0] == "box") == ("pointing" in technique) or "hidden" in technique
        groups = [in_unit(board, units[0], digit) for digit in digits]
    assert len(groups) == SIZES.get(technique, SIZES.get(technique.rpartition("-")[2], 1))
    assert set(candidates(pattern)) <= set().union(*groups)
    return groups


def check_link(board, link, earlier):
    node = link["row"], link["column"], link["digit"]
    parents = [earlier[number] for number in link["parents"]]
    false = {parent for parent, holds in parents if not holds}
    assert node in board
    if support := link["support"]:
        assert (link["holds"], link["reason"]) == (False, support["technique"])
        assert len(false) == len(parents) > 0
        if support["chains"]:
            check_chains(board - false, support, [], [node])
        else:
            refute(bases_of(board - false, support), [node])
    else:
        unit = next((unit for unit in units_of(node) if unit[0] == link["reason"]), None)
        group = in_cell(board, node) if link["reason"] == "cell" else in_unit(board, unit, node[2])
        if link["holds"]:
            assert false == group - {node}
            assert len(false) == len(parents)
        else:
            ((parent, holds),) = parents
            assert holds
            assert parent in group - {node}
    return node, link["holds"]


def check_chains(board, argument, placements, eliminations):
    chains = []
    for first, *links in argument["chains"]:
        assert (first["reason"], first["parents"]) == ("assumed", [])
        chains.append([((first["row"], first["column"], first["digit"]), first["holds"])])
        for link in links:
            chains[-1].append(check_link(board, link, chains[-1]))
    (start, assumed), (end, holds) = chains[0][0], chains[0][-1]
    starts = {chain[0] for chain in chains}
    if argument["technique"].endswith("cycle"):
        assert chains[0][-1] == (start, True)
        assert [link["parents"] for link in links] == [[number] for number in range(len(links))]
        for side in chains[0][::2], chains[0][1::2]:
            assert all(any(clash(one, victim) for one, _ in side) for victim in eliminations)
        assert not placements
        return
    if len(chains) == 1:
        assert (end, not holds) in chains[0]
        end, holds = start, not assumed
    else:
        assert {chain[-1] for chain in chains} == {(end, holds)}
        units = argument["units"]
        group = in_unit(board, *units, start[2]) if units else in_cell(board, start)
        assert starts in ({(start, True), (start, False)}, {(one, True) for one in group})
    assert all(holds and one == end for one in placements)
    assert all(clash(one, end) if holds else one == end for one in eliminations)


def check_deadly(board, step, eliminations):
    """Without the extras, each group that the pattern touches has two options."""
    pattern, helpers = set(candidates(step["pattern"])), candidates(step["helpers"])
    if step["technique"] == "bug":
        extras, deadly = pattern, board - pattern
    else:
        extras, deadly = set().union(*(in_cell(board, one) for one in pattern)) - pattern, pattern
        assert (len(pattern) == 8) == (step["technique"] == "unique-rectangle")
    assert pattern <= board
    groups = Counter(one[:2] for one in deadly)
    groups.update((unit, one[2]) for one in deadly for unit in units_of(one))
    assert set(groups.values()) == {2}
    digits = {digit for *_, digit in [*helpers, *(pattern - extras)]}
    needs = [in_unit(board, unit, digit) for unit in step["units"] for digit in digits]
    refute([extras, *(in_cell(board, one) for one in helpers), *needs], eliminations)


def check_step(board, step):
    technique, units = step["technique"], step["units"]
    placements, eliminations = candidates(step["placements"]), candidates(step["eliminations"])
    assert (len(placements), bool(eliminations)) in [(1, False), (0, True)]
    assert {*placements, *eliminations} <= board
    if step["chains"]:
        check_chains(board, step, placements, eliminations)
    elif technique == "full-house":
        assert [one for one in board if tuple(units[0]) in units_of(one)] == placements
    elif technique == "naked-single":
        assert in_cell(board, *placements) == {*placements}
    elif technique == "hidden-single" or technique.startswith("direct"):
        helpers = candidates(step["helpers"])
        if technique != "hidden-single":
            refute(bases_of(board, step), helpers)
        assert in_unit(board, units[-1], placements[0][2]) == {*placements, *helpers}
    elif technique.startswith(("unique", "bug")):
        check_deadly(board, step, eliminations)
    elif technique.startswith(("xy", "aligned")):
        refute([in_cell(board, cell) for cell in step["cells"]], eliminations)
    elif technique != "trial":
        refute(bases_of(board, step), eliminations)


def play(board, steps, solution):
    """Check the steps in turn, and return the board after them."""
    right = {(*divmod(n, len(all_digits())), digit) for n, digit in enumerate(numbers(solution))}
    for step in steps:
        assert right.issuperset(step.placements)
        assert right.isdisjoint(step.eliminations)
        check_step(board, step.as_dict())
        board = board - set(step.eliminations)
        for placed in step.placements:
            board = after_placing(board, placed)
    return board
