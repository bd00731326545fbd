"""What each rule is called and what it says: in a step, in a picture's key, and in a link."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from cydoku._core.geometry import Geometry
from cydoku._variants.cell_groups import name_cell


class Wording(NamedTuple):
    """A rule's words. They may have its fields in braces, and the board's `side`."""

    noun: str  # as in "the cage in r1c1 and r1c2"
    meaning: str  # of one such rule, after "in the cage in r1c1 and r1c2,"
    key: str  # for all such rules, with how they are drawn
    has_different_digits: bool = False

    def meaning_for(self, fields: Mapping[str, Any], side: int) -> str:
        return self.meaning.format_map(_blanks(fields, side))

    def key_for(self, fields: Mapping[str, Any], side: int) -> str:
        return self.key.format_map(_blanks(fields, side))


_DIFFER = "the digits differ"
_UNMARKED = {
    "white-dot": "differ by 1",
    "black-dot": "are one twice the other",
    "x": "add up to 10",
    "v": "add up to 5",
}

WORDING = {
    "jigsaw": Wording("region", _DIFFER, "Thick lines mark the regions, in which digits differ."),
    "no-boxes": Wording("board", _DIFFER, "There are no boxes: only rows and columns count."),
    "diagonal": Wording("diagonal", _DIFFER, "No digit repeats on a marked diagonal."),
    "windoku": Wording("window", _DIFFER, "No digit repeats in a shaded window."),
    "distinct": Wording("shaded area", _DIFFER, "No digit repeats in a shaded area."),
    "disjoint-groups": Wording(
        "disjoint group", _DIFFER, "Cells at the same place in their boxes or regions differ."
    ),
    "anti-knight": Wording("knight's move", _DIFFER, "Cells a knight's move apart differ."),
    "anti-king": Wording("king's move", _DIFFER, "Cells a king's move apart differ."),
    "non-consecutive": Wording(
        "pair of neighbours",
        "the digits never differ by 1",
        "Cells that share an edge never differ by 1.",
    ),
    "all-given": Wording(
        "unmarked pair", "the digits never {marks}", "Unmarked neighbours never {marks}."
    ),
    "cage": Wording(
        "cage",
        "the digits differ{and_add_up}",
        "A cage's digits differ, and add up to its number.",
        has_different_digits=True,
    ),
    "sum": Wording(
        "sum",
        "the digits{weighted} add up to that",
        "Σ: the cells{weighted} add up to this; digits may repeat.",
    ),
    "little-killer": Wording(
        "diagonal sum", "the digits add up to that", "A number with an arrow is its diagonal's sum."
    ),
    "arrow": Wording(
        "arrow", "the shaft adds up to the circle", "An arrow's digits add up to its circle."
    ),
    "double-arrow": Wording(
        "double arrow",
        "the line adds up to its two circles",
        "A double arrow's digits add up to its two circles.",
    ),
    "thermo": Wording(
        "thermometer", "the digits rise from the bulb", "Digits rise from a grey bulb.", True
    ),
    "slow-thermo": Wording(
        "slow thermometer",
        "the digits never fall from the bulb",
        "Digits never fall from a hollow bulb.",
    ),
    "greater": Wording(
        "inequality", "the first digit is the greater", "A wedge points to the smaller digit."
    ),
    "white-dot": Wording(
        "white dot",
        "the digits differ by {difference}",
        "Digits beside a white dot differ by {difference}.",
        True,
    ),
    "black-dot": Wording(
        "black dot",
        "one digit is {ratio} the other",
        "Beside a black dot, one digit is {ratio} the other.",
    ),
    "x": Wording("X", "the digits add up to 10", "Digits beside an X add up to 10."),
    "v": Wording("V", "the digits add up to 5", "Digits beside a V add up to 5.", True),
    "even": Wording("grey square", "the digit is even", "A grey square is even."),
    "odd": Wording("grey circle", "the digit is odd", "A grey circle is odd."),
    "candidates": Wording(
        "list of digits",
        "the digit is one of {digits}",
        "A cell with small digits has one of them.",
    ),
    "quadruple": Wording(
        "quadruple",
        "all of {digits} occur",
        "Each digit in a small circle is in a cell that it touches.",
    ),
    "whisper": Wording(
        "whisper line",
        "neighbours differ by at least {difference}",
        "Neighbours on this line differ by at least {difference}.",
    ),
    "renban": Wording(
        "renban line",
        "the digits are consecutive, in any order",
        "This line has consecutive digits, in any order.",
        has_different_digits=True,
    ),
    "nabner": Wording(
        "nabner line",
        "no two digits are equal or consecutive",
        "No two digits on this line are equal or consecutive.",
    ),
    "palindrome": Wording(
        "palindrome",
        "the digits are the same from both ends",
        "This line reads the same both ways.",
    ),
    "between": Wording(
        "between line",
        "the digits lie between those of the circles",
        "A line's digits lie between its two circles.",
    ),
    "lockout": Wording(
        "lockout line",
        "the ends differ by at least {difference}, and the rest lie outside their range",
        "Diamonds differ by {difference} or more; their line avoids their range.",
    ),
    "region-sum": Wording(
        "region sum line",
        "each stretch has the same sum",
        "This line has the same sum in each box or region.",
    ),
    "zipper": Wording(
        "zipper line",
        "the pairs round the middle have one sum",
        "Pairs round this line's middle add up to its digit, or alike.",
    ),
    "entropic": Wording(
        "entropic line",
        "any three in a row are low, middle and high",
        "Any three along this line are from 1-3, 4-6 and 7-9.",
    ),
    "modular": Wording(
        "modular line",
        "any {modulus} in a row leave different remainders by {modulus}",
        "Any {modulus} along this line differ in remainder by {modulus}.",
    ),
    "equal": Wording(
        "clone", "the digits are equal", "=: cells with the same letter have the same digit."
    ),
    "equal-sums": Wording(
        "set of equal sums",
        "each group has the same sum",
        "Σ: groups with the same letter have the same sum.",
    ),
    "sandwich": Wording(
        "sandwich",
        "the digits between the 1 and the {side} add up to that",
        "A plain number outside is the sum between the 1 and the {side}.",
    ),
    "x-sum": Wording(
        "X-sum",
        "the first digit says how many digits add up to that",
        "A circled number is the sum of the first X digits; the first is X.",
    ),
    "skyscraper": Wording(
        "skyscraper clue",
        "so many digits top all before them",
        "Digits are heights; a boxed number says how many show from there.",
    ),
    "column-index": Wording(
        "index",
        "the marked digit says which column has the number of its own column",
        "↔ in column 1 says which column has that row's 1; and so on.",
    ),
    "row-index": Wording(
        "index",
        "the marked digit says which row has the number of its own row",
        "↕ in row 1 says which row has that column's 1; and so on.",
    ),
    "counting-circles": Wording(
        "set of counting circles",
        "each digit is in as many circles as it says",
        "A digit in a dotted circle says how many of them have it.",
    ),
    "table": Wording(
        "table", "the digits are one of the listed rows", "{tag}: its digits are {rows}."
    ),
    "pair": Wording(
        "line of pairs",
        "each digit and the next are one of the listed pairs",
        "{tag}: each digit and the next are {allowed}.",
    ),
    "automaton": Wording(
        "automaton's line",
        "the digits are a sequence that it accepts",
        "{tag}: its digits are a sequence that the puzzle's automaton accepts.",
    ),
}
# The lines that setters tell apart by their colour.
LINE_COLOURS = {
    "whisper": ("green", "#7bd88f"),
    "renban": ("purple", "#d9a0e8"),
    "palindrome": ("grey", "#c4c4c4"),
    "region-sum": ("blue", "#6fb4f0"),
    "zipper": ("lavender", "#b7a6ee"),
    "entropic": ("peach", "#f5b48a"),
    "modular": ("teal", "#5cc4bd"),
    "nabner": ("gold", "#e3c04d"),
}
_MOST_SHOWN = 6  # rows or pairs


def _blanks(fields: Mapping[str, Any], side: int) -> dict[str, Any]:
    """Return the words for everything that a wording may have in braces."""
    ratio = fields.get("value", 2)
    blanks = {"difference": fields.get("value", 1), "tag": "Line", **fields, "side": side}
    blanks["ratio"] = "twice" if ratio == 2 else f"{ratio} times"
    blanks["and_add_up"] = " and add up to that" if "sum" in fields else ""
    blanks["weighted"] = ", each times its weight," if "weights" in fields else ""
    blanks["marks"] = " or ".join([_UNMARKED[mark] for mark in fields.get("marks", ())])
    blanks["digits"] = ", ".join(map(str, fields.get("digits", ())))
    for name in "rows", "allowed":
        rows = ["-".join(map(str, row)) for row in fields.get(name, ())]
        is_short = len(rows) <= _MOST_SHOWN and sum(map(len, rows)) <= 4 * _MOST_SHOWN
        blanks[name] = " or ".join(rows) if is_short else f"one of {len(rows)} listed ways"
    return blanks


def plain_rules(side: int, rules: Any) -> str:
    """State the rules of the rows, the columns and any regions, for a puzzle's `Rules` or None."""
    houses = "row, column and box"
    if rules and rules.is_jigsaw:
        houses = "row, column and region" if rules.regions else "row and column"
    digits = f"the digits 1 to {side}" if side <= 9 else f"all {side} digits"
    return f"Fill the grid so that each {houses} has {digits} once."


def missing_marks(rules: Sequence[tuple[str, Mapping[str, Any]]]) -> list[str]:
    """Say that dots or letters may be missing, since players are used to having them all."""
    names = {name for name, _ in rules}
    if "all-given" in names:
        return []
    marks = {"dot": {"white-dot", "black-dot"}, "X or V": {"x", "v"}}
    return [f"Not every possible {mark} is given." for mark, own in marks.items() if own & names]


def describe_rule(name: str, fields: Mapping[str, Any], cells: Sequence[int], side: int) -> str:
    """Name a rule by those of its cells that matter, as in "the cage of 17 in r1c1 and r1c2"."""
    listed = [*fields.get("circle", ()), *fields.get("cells", ())]
    ordered = listed if {*listed} == {*cells} else [*cells]
    names = [name_cell(cell, side) for cell in dict.fromkeys(ordered)]
    number = fields.get("sum", fields.get("count"))
    start = f"the {WORDING[name].noun}{'' if number is None else f' of {number}'}"
    for kind, line in Geometry(1, side).units_of(ordered[0])[:2]:
        if sorted(ordered) == [*Geometry(1, side).cells_of(kind, line)]:
            return f"{start} in {kind} {line + 1}, from {names[0]}"
    if len(names) > 4 and all(_touch(*pair, side) for pair in pairwise(ordered)):
        return f"{start} from {names[0]} to {names[-1]}"
    if len(names) > 9:
        return f"{start} that has {names[0]}"
    return f"{start} in {', '.join(names[:-1])}{' and ' if names[1:] else ''}{names[-1]}"


def _touch(one: int, other: int, side: int) -> bool:
    return abs(one // side - other // side) < 2 and abs(one % side - other % side) < 2
