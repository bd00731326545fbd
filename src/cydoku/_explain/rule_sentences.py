"""A variant's step in words. They come from the techniques, and from each rule's own wording."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from itertools import groupby

from cydoku._core.geometry import digits_in
from cydoku._explain import phrases
from cydoku._explain.encoded_steps import DecodedStep
from cydoku._explain.phrases import is_, listed, removal
from cydoku._explain.rule_steps import Finding, VariantReason, units_of_area
from cydoku._variants.cell_groups import name_cell
from cydoku._variants.wording import WORDING, describe_rule

_NAMES = {
    "innies": "Innies and outies",
    "locked-candidates": "Locked candidates",
    "rule-locking": "Digit locked in a rule",
    "leftovers": "Law of leftovers",
}
_SOUGHT = {
    "hidden-single": "a digit that has only one place left",
    "naked-single": "a cell that has only one digit left",
    "innies": "the cells that the cages leave over",
    "locked-candidates": "a digit whose places some other cell sees all of",
    "leftovers": "the cells that the regions leave over",
    "contradiction": "a digit that leads to a contradiction",
    "trial": "a cell to try its digits in",
}


class Narrator:
    """Puts one step's findings into words, and follows the board through any assumption."""

    def __init__(self, step: DecodedStep, reason: VariantReason) -> None:
        self._step, self._reason, self._geometry = step, reason, step.board.geometry
        self._marks, self._is_filled = [*step.board.marks], [*map(bool, step.board.cells)]

    def name(self) -> str:
        """Return the step's name, which for one rule alone is that of the rule."""
        finding = self._reason.finding
        if finding.technique == "rule":
            return self._noun(finding).capitalize()
        return _NAMES.get(finding.technique) or phrases.title(finding.technique)

    def nudge(self) -> str:
        """Say where to look and for what, without naming a cell or a digit."""
        finding, side = self._reason.finding, self._geometry.side
        row, column, _ = [*self._step.argument.pattern, *finding.eliminations][0]
        jigsaw = self._reason.rules.regions if self._reason.rules.is_jigsaw else None
        where = phrases.units(self._geometry.units_of(side * row + column, jigsaw)[-1:])
        if finding.technique == "rule":
            return f"Look at what the {self._noun(finding)} in {where} allows."
        if finding.technique == "rule-locking":
            return f"Look for a digit that the {self._noun(finding)} in {where} must have."
        sought = _SOUGHT.get(finding.technique) or f"a {self.name().lower()}"
        return f"Look in {self._area(finding) if finding.area else where} for {sought}."

    def sentences(self) -> tuple[str, list[str]]:
        """Return the step's sentences, and a line for each consequence of any assumption."""
        finding, lines = self._reason.finding, list[str]()
        if not self._reason.consequences:
            return self._say(finding), lines
        (assumed,) = finding.eliminations
        self._follow(finding._replace(placements=(assumed,), eliminations=()))
        for consequence in self._reason.consequences:
            lines.append(f"    {phrases.capitalized(self._say(consequence))}")
            self._follow(consequence)
        sentence = (
            f"if {is_(assumed)}, the steps below come to a dead end. So {removal([assumed])}."
        )
        return sentence, [f"  Suppose that {is_(assumed)}.", *lines]

    def _follow(self, finding: Finding) -> None:
        for row, column, _ in finding.placements:
            self._is_filled[self._geometry.side * row + column] = True
        self._marks = []  # They are not known under an assumption.

    def _say(self, finding: Finding) -> str:
        return _SENTENCES[finding.technique](self, finding)

    def _cells(self, cells: Iterable[int], last: str = "and") -> str:
        return listed([name_cell(cell, self._geometry.side) for cell in cells], last)

    def _sum_of(self, cells: Iterable[int]) -> str:
        return " + ".join([name_cell(cell, self._geometry.side) for cell in cells])

    def _open(self, cells: Iterable[int]) -> list[int]:
        return [cell for cell in cells if not self._is_filled[cell]]

    def _noun(self, finding: Finding) -> str:
        return WORDING[self._reason.rules.checked[finding.rule_numbers[0]][0]].noun

    def _rule(self, finding: Finding) -> str:
        name, fields = self._reason.rules.checked[finding.rule_numbers[0]]
        return describe_rule(name, fields, finding.cells, self._geometry.side)

    def _area(self, finding: Finding) -> str:
        """Name a house or some houses, as in "box 1", "rows 1 and 2" or "the diagonal ..."."""
        if units := units_of_area(finding.area, self._geometry, self._reason.rules):
            return phrases.units(units)
        noun = "area" if finding.technique == "innies" else self._noun(finding)
        first, last = (self._cells([cell]) for cell in (finding.area[0], finding.area[-1]))
        return f"the {noun} from {first} to {last}"

    def _effect(self, finding: Finding) -> str:
        return is_(finding.placements[0]) if finding.placements else removal(finding.eliminations)

    def _left_in(self, finding: Finding) -> dict[int, list[int]]:
        """Return the digits that each cell keeps which loses some; or {} under an assumption."""
        side, left = self._geometry.side, {}
        symbols = {int(digit): digit for digit in finding.digits}
        for (row, column), lost in groupby(finding.eliminations, lambda one: one[:2]):
            if self._marks:
                kept = {*digits_in(self._marks[side * row + column])} - {one[2] for one in lost}
                left[side * row + column] = [symbols[digit] for digit in sorted(kept)]
        return left

    def _narrowing(self, finding: Finding) -> str:
        """Say what is left, as in "r1c1 is 8 or 9", if that is briefer than what goes."""
        left = self._left_in(finding)
        if not left or sum(map(len, left.values())) > max(len(finding.eliminations), 2):
            return self._effect(finding)
        alike: dict[str, list[int]] = {}
        for cell, digits in left.items():
            alike.setdefault(listed(digits, "or"), []).append(cell)
        return "; ".join(
            f"{self._cells(cells)} {'is' if len(cells) == 1 else 'are each'} {digits}"
            for digits, cells in alike.items()
        )

    def _one_rule(self, finding: Finding) -> str:
        rule, open_cells = self._rule(finding), self._open(finding.cells)
        name, fields = self._reason.rules.checked[finding.rule_numbers[0]]
        if not (finding.placements or finding.eliminations):
            return f"{rule} cannot be met."
        digits = {one[2] for one in self._step.argument.pattern} if self._marks else set()
        is_whole = 1 < len(finding.cells) == len(open_cells) == len(digits)
        if is_whole and WORDING[name].has_different_digits:
            whole = f"{rule} must be {listed(sorted(digits))}"
            if all({*left} == digits for left in self._left_in(finding).values()):
                return f"{whole}."
            return f"{whole}, so {self._narrowing(finding)}."
        meaning = WORDING[name].meaning_for(fields, self._geometry.side)
        return f"in {rule}, {meaning}. So {self._narrowing(finding)}."

    def _innies(self, finding: Finding) -> str:
        side, count = self._geometry.side, len(finding.area) // self._geometry.side
        whole = count * side * (side + 1) // 2
        verb, its = ("adds", "its") if count == 1 else ("add", "their")
        cages = f"{its} cage has" if len(finding.rule_numbers) == 1 else f"{its} cages have"
        start = f"{self._area(finding)} {verb} up to {whole}, and {cages} {whole - finding.total}"
        innies, outies = self._sum_of(finding.cells), self._sum_of(finding.others)
        if len(finding.cells) + len(finding.others) == 1:
            return f"{start}, so {self._narrowing(finding)}."
        if innies and outies:
            more = f"{abs(finding.total)} {'more' if finding.total > 0 else 'less'} than"
            equation = f"{innies} is {more if finding.total else 'as much as'} {outies}"
        else:
            equation = f"{innies or outies} is {abs(finding.total)}"
        return f"{start}. So {equation}, and {_after_and(self._narrowing(finding))}."

    def _hidden_single(self, finding: Finding) -> str:
        (place,) = finding.placements
        return f"in {self._area(finding)}, {place[2]} fits in one cell only, so {is_(place)}."

    def _naked_single(self, finding: Finding) -> str:
        return f"{self._effect(finding)}, since every other digit is ruled out there."

    def _locked(self, finding: Finding) -> str:
        (digit,), pattern = finding.digits, self._step.argument.pattern
        if finding.area:
            start = f"in {self._area(finding)}, {digit}"
        else:
            start = f"{self._rule(finding)} needs {digit}, which"
        return (
            f"{start} fits only in {phrases.cells(pattern)}. A cell that sees all of those cannot"
            f" be {digit}, so {self._effect(finding)}."
        )

    def _leftovers(self, finding: Finding) -> str:
        own, others = self._cells(finding.cells), self._cells(finding.others)
        inside, outside = (own, others) if finding.cells[0] in finding.area else (others, own)
        return (
            f"some whole regions cover {self._area(finding)}, but for {inside}, and have {outside}"
            f" instead. So those two sets of cells hold the same digits: {self._effect(finding)}."
        )

    def _naked_pair(self, finding: Finding) -> str:
        digits = phrases.digits(self._step.argument.pattern)
        return (
            f"{self._cells(finding.cells)} see each other, and have only {digits} between them. A"
            f" cell that sees both has neither, so {self._effect(finding)}."
        )

    def _hidden_pair(self, finding: Finding) -> str:
        return (
            f"in {self._area(finding)}, {phrases.digits(self._step.argument.pattern)} fit only in"
            f" {self._cells(finding.cells)}. No other digit has room there, so"
            f" {self._effect(finding)}."
        )

    def _trial(self, finding: Finding) -> str:
        return f"no technique applies here. A search shows that {self._effect(finding)}."

    def _no_digit(self, finding: Finding) -> str:
        return f"{self._cells(finding.cells)} has no digit left."

    def _no_place(self, finding: Finding) -> str:
        return f"{finding.digits[0]} has no place left in {self._area(finding)}."


def _after_and(effect: str) -> str:
    return f"we can {effect}" if effect.startswith("remove") else effect


_SENTENCES: dict[str, Callable[[Narrator, Finding], str]] = {
    "hidden-single": Narrator._hidden_single,
    "naked-single": Narrator._naked_single,
    "rule": Narrator._one_rule,
    "innies": Narrator._innies,
    "locked-candidates": Narrator._locked,
    "rule-locking": Narrator._locked,
    "leftovers": Narrator._leftovers,
    "naked-pair": Narrator._naked_pair,
    "hidden-pair": Narrator._hidden_pair,
    "trial": Narrator._trial,
    "no-digit": Narrator._no_digit,
    "no-place": Narrator._no_place,
}
