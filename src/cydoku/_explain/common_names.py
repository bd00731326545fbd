"""The names that players know a step by, and the chains that they see as patterns."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import TYPE_CHECKING

from cydoku._explain.encoded_steps import DecodedStep, Link, LoopType, Position, Unit
from cydoku._explain.phrases import cell, cells, effect, is_, listed, title, units

if TYPE_CHECKING:
    from cydoku._explain.rule_sentences import Narrator

Strong = tuple[Link, Link]  # If the first is false, the second is true.

_SOUGHT = {
    "full-house": "its last empty cell",
    "hidden-single": "a digit that has only one place left",
    "naked-single": "a cell that has only one digit left",
    "pointing": "a digit whose places lie in one line",
    "claiming": "a digit whose places lie in one box",
    "nishio": "a digit that leads to a contradiction",
    "dynamic-plus": "a dynamic chain",
    "trial": "a cell to try its digits in",
}


def _strong_links(step: DecodedStep) -> list[Strong]:
    """Return the strong links of an alternating inference chain, or [] for any other step.

    Both ends of such a chain have one digit, which a cell that sees both loses.
    """
    chains = step.argument.chains
    if step.argument.technique not in ("x-chain", "chain") or len(chains) != 1:
        return []
    victim, *links, last = chains[0]
    is_plain = victim.holds and last[:3] == victim[:3] and len(links) % 2 == 0
    if not is_plain or last.reason == "cell":
        return []
    strong = [*zip(links[::2], links[1::2], strict=True)]
    if any(link.reason == "cell" for link in links[::2]):
        return _as_w_wing(step.board, strong)
    return strong


def _as_w_wing(board: Position, strong: list[Strong]) -> list[Strong]:
    """Return a chain that changes its digit within a cell as a W-wing, or [] if it is none.

    The chain may reach a wing through the last digit's only other place in a unit. If the wing has
    just the two digits, a player goes through the wing itself.
    """
    if len(strong) != 3 or strong[1][1].reason == "cell":
        return []
    (start, _), middle, (_, end) = strong
    digit = middle[0].digit
    for wing, neighbour in (start, middle[0]), (end, middle[1]):
        has_pair = {*board.digits_at(*wing[:2])} == {wing.digit, digit}
        if not has_pair or wing[:2] == neighbour[:2] or not _shared_units(board, wing, neighbour):
            return []
    first = start, start._replace(digit=digit, holds=True, reason="cell")
    last = end._replace(digit=digit, holds=False), end._replace(reason="cell")
    return [first, middle, last]


def _shared_units(board: Position, one: Link, other: Link) -> list[Unit]:
    ones, others = (board.geometry.units_of(9 * link.row + link.column) for link in (one, other))
    return [unit for unit in ones if unit in others]


def _home_of(board: Position, strong: Strong) -> Unit:
    """Return a unit in which the digit has just these two places; a line, if that will do."""

    def has_two(unit: Unit) -> bool:
        places = [
            board.marks[at] >> strong[0].digit - 1 & 1 for at in board.geometry.cells_of(*unit)
        ]
        return sum(places) == 2

    return next(filter(has_two, _shared_units(board, *strong)))


def _name_of_chain(step: DecodedStep) -> str | None:
    """Return the name that players have for a chain's pattern, or None if they have none."""
    if not (strong := _strong_links(step)):
        return None
    in_cells = [second.reason == "cell" for _, second in strong]
    pairs = {frozenset([one.digit, other.digit]) for one, other in strong}
    held = {step.board.digits_at(*link[:2]) for one in strong for link in one}
    if [*map(len, held)] == [2]:  # The scale meets it as a chain of one of the two digits.
        return "Remote pair"
    if all(in_cells):
        return "XY-chain"
    if in_cells == [True, False, True] and len(pairs) == 2:
        return "W-wing"
    if any(in_cells):
        return None
    if len(strong) > 2:
        return "X-chain"
    kinds = {_home_of(step.board, one)[0] for one in strong}
    joints = {kind for kind, _ in _shared_units(step.board, strong[0][1], strong[1][0])}
    if kinds == {"row", "column"} and "box" in joints:
        return "Two-string kite"
    is_parallel = kinds in ({"row"}, {"column"}) and joints - kinds - {"box"}
    return "Skyscraper" if is_parallel else "Turbot fish"


def narrator_of(step: DecodedStep) -> Narrator:
    """Return what puts a variant's step into words, which plain puzzles need not load."""
    from cydoku._explain.rule_sentences import Narrator

    return Narrator(step, step.variant)


def _type_of_loop(step: DecodedStep) -> int:
    """Return the type that players know a unique rectangle or loop by."""
    if step.loop_type == LoopType.WITH_HIDDEN_SUBSET:
        return int(LoopType.WITH_SUBSET)
    if step.loop_type == LoopType.LONE_EXTRA and step.argument.technique == "unique-rectangle":
        corners = {place[:2] for place in step.argument.pattern}
        roof = [corner for corner in corners if len(step.board.digits_at(*corner)) > 2]
        rows, columns = map(set, zip(*roof, strict=True))
        if len(rows) > 1 and len(columns) > 1:
            return 5
    return int(step.loop_type)


def name_of(step: DecodedStep) -> str:
    """Return a step's name, such as "Skyscraper" or "Unique rectangle type 1"."""
    if step.variant:
        return narrator_of(step).name()
    technique = step.argument.technique
    if technique.startswith("unique"):
        return f"{title(technique)} type {_type_of_loop(step)}"
    if technique == "bug" and step.loop_type == LoopType.LONE_CELL:
        return "BUG+1"
    return _name_of_chain(step) or title(technique)


def _either(board: Position, strong: Strong) -> str:
    home, places = units([_home_of(board, strong)]), listed(map(cell, strong), "or")
    return f"the {strong[0].digit} of {home} is in {places}"


def _why_an_end_holds(name: str, board: Position, strong: Sequence[Strong]) -> str:
    """Say why one end of a named chain or the other must hold its digit."""
    (first, other), places = strong[0], [cell(link) for link, _ in strong]
    pair = listed(board.digits_at(*first[:2]), "or")
    if name == "Remote pair":
        chain = cells([link[:3] for one in strong for link in one])
        return f"{chain} are each {pair}, and each sees the next, so they alternate"
    if name == "W-wing":
        return (
            f"{places[0]} and {places[2]} are both {pair}. They cannot both be {other.digit}, since"
            f" {_either(board, strong[1])}, and each of those sees one of them"
        )
    if name == "XY-chain":
        forced = listed([is_(link[:3]) for _, link in strong[1:]])
        return (
            f"{listed(places)} have two digits each, and each sees the next. If {places[0]} is not"
            f" {first.digit}, it is {other.digit}, and then {forced}"
        )
    joints = [f"{cell(one[1])} sees {cell(two[0])}" for one, two in pairwise(strong)]
    return (
        f"{listed([_either(board, one) for one in strong])}. But {listed(joints)}, so"
        f" {'they' if len(joints) == 1 else 'those'} cannot both be {first.digit}"
    )


def as_pattern(step: DecodedStep) -> str | None:
    """Return the words for a chain that has a common name, or None."""
    if not (name := _name_of_chain(step)):
        return None
    strong = _strong_links(step)
    first, last = strong[0][0], strong[-1][1]
    return (
        f"{_why_an_end_holds(name, step.board, strong)}. So {cell(first)} or {cell(last)} is"
        f" {first.digit}, and a cell that sees both is not: {effect(step)}."
    )


def nudge_for(step: DecodedStep) -> str:
    """Return a sentence that names a unit and what to seek there, but no cell and no digit."""
    if step.variant:
        return narrator_of(step).nudge()
    argument, geometry = step.argument, step.board.geometry
    links = [link[:3] for chain in argument.chains for link in chain[1:]]
    row, column, _ = [*argument.pattern, *links, *step.placements][0]
    box = geometry.units_of(geometry.side * row + column)[2]
    has_own_unit = argument.units and not argument.technique.startswith(("unique", "bug"))
    name = name_of(step).removesuffix("s").removeprefix("Direct ")
    name = name if re.match("[A-Z][-A-Z]", name) else name.lower()
    sought = _SOUGHT.get(argument.technique.removeprefix("direct-"))
    sought = sought or f"{'an' if name[0] in 'Xa' else 'a'} {name}"
    return f"Look in {units(argument.units[:1] if has_own_unit else [box])} for {sought}."
