"""Puts chains into words: a sentence that says what they prove, and then a line for each link."""

from __future__ import annotations

from collections.abc import Iterator

from cydoku._core.geometry import Candidate, Geometry
from cydoku._explain.encoded_steps import Argument, Chain, Link, unit_of
from cydoku._explain.phrases import cell, describe, is_, listed, title, units


def _claim(link: Link) -> str:
    return is_(link[:3], link.holds)


def is_cycle(argument: Argument) -> bool:
    return argument.technique.endswith("cycle")


def gist(argument: Argument) -> str:
    """Say why the chains prove something, without what that is."""
    chain, starts = argument.chains[0], [chain[0] for chain in argument.chains]
    start, end = chain[0], chain[-1]
    if is_cycle(argument):
        one, other = (listed(is_(link[:3]) for link in chain[side:-1:2]) for side in (0, 1))
        return f"the chain comes back to its start, so either {one}, or else {other}"
    if len(starts) == 1 and end[:3] == start[:3]:
        return f"if {_claim(start)}, it follows that {_claim(end)}, which cannot be"
    if len(starts) == 1:
        return f"if {_claim(start)}, then {cell(end)} both is and is not {end.digit}"
    if not starts[1].holds:
        return f"whether {_claim(start)} or not, it follows that {_claim(end)}"
    cases = f"{cell(start)} is {listed([link.digit for link in starts], 'or')}"
    if argument.units:
        places = listed(map(cell, starts), "or")
        cases = f"the {start.digit} of {units(argument.units)} is in {places}"
    return f"{cases}, and in each case it follows that {_claim(end)}"


def _why(link: Link, chain: Chain, geometry: Geometry) -> str:
    """Say why a link follows from its parents."""
    parents = sorted(chain[number] for number in link.parents)
    if link.support:
        given = listed(map(_claim, parents))
        if link.support.chains:
            return f"by an inner chain, given that {given}"
        return f"since {given}, and so {describe(link.support)} ({title(link.reason).lower()})"
    if link.reason == "cell":
        if not link.holds:
            return f"since it is {parents[0].digit}"
        return f"since it is not {listed([parent.digit for parent in parents], 'or')}"
    unit = units([unit_of(link, geometry)])
    if not link.holds:
        return f"since {unit} has its {link.digit} in {cell(parents[0])}"
    return f"since the {link.digit} of {unit} is not in {listed(map(cell, parents), 'or')}"


def chain_lines(argument: Argument, geometry: Geometry, indent: str = "  ") -> Iterator[str]:
    """Yield a line for each link, with inner chains indented under theirs."""
    for chain in argument.chains:
        yield f"{indent}Suppose that {_claim(chain[0])}."
        shown: set[Argument] = set()
        for link in chain[1:]:
            inner = link.support if link.support and link.support.chains else None
            if inner in shown:
                yield f"{indent}  Then {_claim(link)}, by the same inner chain as above."
            elif inner:
                shown.add(inner)
                why = _why(link, chain, geometry)
                yield f"{indent}  Then {_claim(link)}, {why}: {gist(inner)}."
                yield from chain_lines(inner, geometry, indent + "    ")
            else:
                yield f"{indent}  Then {_claim(link)}, {_why(link, chain, geometry)}."


def arrows(argument: Argument) -> Iterator[tuple[Candidate, Link]]:
    """Yield each link with each of its parents. Inner chains are left out."""
    for chain in argument.chains:
        for link in chain:
            for number in link.parents:
                yield chain[number][:3], link
