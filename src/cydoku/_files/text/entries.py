"""Sorts the grids of a text into puzzles and their answers."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from cydoku._core.errors import ReadingFault
from cydoku._core.status import STATUS_WORDS
from cydoku._files.cursor import Cursor, count_lines
from cydoku._files.field_names import names_answer, names_reply
from cydoku._files.layout import Entry, Skipped
from cydoku._files.rules_in_text import (
    UNREAD_RULES,
    expects_no_rules,
    names_a_variant,
    refuse_labelled_rules,
)
from cydoku._files.text.line_kinds import LineKind
from cydoku._files.text.replies import last_answer
from cydoku._files.text.scanner import Piece, Scanner
from cydoku._parse.board_spec import BoardSpec
from cydoku._parse.characters import decode
from cydoku._parse.grids import ParsedGrid

_LONGEST_PRECEDING = 4096
# It matches "1....4", but not "12..." or "7.2".
_CUT_PUZZLE = re.compile(r"\.\.\d|\d\.\d\.\.|\d\.{4}")

Pair = tuple[ParsedGrid, ParsedGrid | None]  # a puzzle, and its answer


class _Preceding:
    """The text since the last entry."""

    def __init__(self) -> None:
        self.text = bytearray()
        self.may_repeat = True  # Nothing in it would be missed if a template passed over it.
        self.has_title = False
        self.answer: ParsedGrid | None = None


class TextEntries:
    """Yields a text's entries, and None whenever it has dealt with a piece of it."""

    def __init__(self, cursor: Cursor, spec: BoardSpec, pairs_answers: bool = False) -> None:
        self.skipped = Skipped()
        self.has_pairs = False  # of a puzzle and its answer on one line
        self._scanner, self._spec, self._pairs_answers = Scanner(cursor, spec), spec, pairs_answers
        self._preceding = _Preceding()
        self._waiting: Entry | None = None  # for an answer
        self._heading = ""  # the last title, if it speaks of answers
        self._is_just_above = False
        self._section = ""  # of a .sdk file
        self._variant_title = 0  # the line of a title that names a variant, until that has come
        self._has_entries = self._is_busy = self._is_last_plain = False

    def is_between_entries(self) -> bool:
        """Say whether nothing is held back, so that something else may move the cursor on."""
        held = self._preceding.text, self._waiting, self._heading, self._section, self._is_busy
        return not any(held) and not self._variant_title

    def __iter__(self) -> Iterator[Entry | None]:
        for piece in self._scanner:
            self._refuse_unread_rules(piece)
            if len(self._preceding.text) > _LONGEST_PRECEDING:
                self._preceding.text, self._preceding.may_repeat = bytearray(b"\n"), False
            is_apart, self._is_busy = bool(self._preceding.text), True
            self._preceding.text += piece.text
            self._preceding.has_title |= piece.is_count
            if piece.grids and self._section in ("", "[puzzle]"):
                piece.grids[0].is_apart |= is_apart and len(piece.text.splitlines()) > 1
                yield from self._read_grids(piece)
            elif piece.words:
                yield from self._read_title(piece)
            self._is_busy = self._scanner.is_busy
            yield None
        self.skipped.stated_count = self._scanner.stated_count
        if self._waiting:
            yield self._waiting
        if self._variant_title and self._is_last_plain:
            raise ReadingFault(UNREAD_RULES, self._variant_title)

    def _refuse_unread_rules(self, piece: Piece) -> None:
        """Refuse rules in words, and a plain grid under a title that names a variant."""
        if piece.words and not any(grid.problem for grid in piece.grids):
            refuse_labelled_rules(piece.words, self._spec, piece.line)
            if expects_no_rules(self._spec) and names_a_variant(piece.words):
                self._variant_title = piece.line
        if any(grid.rules for grid in piece.grids):
            self._variant_title, self._is_last_plain = 0, False
        elif any(grid.is_open for grid in piece.grids):
            if self._variant_title:
                raise ReadingFault(UNREAD_RULES, self._variant_title)
            self._is_last_plain = True

    def _read_title(self, piece: Piece) -> Iterator[Entry]:
        """Note a line of words. It may be a section, a heading over answers, or a wrong answer."""
        words, self._preceding.has_title = piece.words, True
        is_label = names_answer(words) and words not in STATUS_WORDS
        if words.lower() == "[puzzle]" or (self._section and re.fullmatch(r"\[\w+\]", words)):
            self._section = words.lower()
        elif self._spec.is_answer and not is_label and self._stands_for_an_answer(words):
            grid = ParsedGrid(words, "there is no grid")
            grid.line = piece.line
            yield from self._add(grid)
        elif self._scanner.among_lines and not is_label and words.lower() != "end":
            self.skipped.add(piece.line)
        self._heading, self._is_just_above = words if is_label else "", is_label

    def _stands_for_an_answer(self, words: str) -> bool:
        """In a file of answers, take "I give up" for a wrong one, but not a block's title."""
        below = self._scanner.ahead.line(0)
        return words in STATUS_WORDS or not (
            below and below.kind in (LineKind.ROW, LineKind.SEPARATOR)
        )

    def _read_grids(self, piece: Piece) -> Iterator[Entry]:
        """Yield the entries that the grids of one line or block complete."""
        grids, preceding = piece.grids, self._preceding
        is_noted_later = preceding.has_title and self._scanner.among_lines
        if len(grids) > (1 if self._spec.is_answer else 2) or is_noted_later:
            preceding.may_repeat = False
        if self._spec.is_answer:
            grid, answer, more = last_answer(grids), None, list[Pair]()
        else:
            grid, answer, more = self._pair_up(grids, piece)
        is_labelled = self._is_labelled_as_answer(piece.words)
        self._is_just_above = False
        if not answer and self._answers_the_last(grid, piece, is_labelled):
            yield from self._add_answer(grid, is_labelled=True)
        elif not answer and self._is_under_heading(grid, piece):
            yield from self._add_answer(grid, is_labelled=False)
        else:
            if more:
                preceding.may_repeat = False
            yield from self._add(grid, answer, may_await=not is_labelled)
        for pair in more:
            self._preceding.text, self._preceding.may_repeat = piece.text, False
            yield from self._add(*pair)

    def _answers_the_last(self, grid: ParsedGrid, piece: Piece, is_labelled: bool) -> bool:
        """Say whether a lone grid answers the puzzle before it, as "Solution: GRID" does."""
        if is_labelled and (self._pairs_answers or not grid.is_open):
            return True
        return not self._is_under_heading(grid, piece) and self._answers_the_waiting(grid)

    def _is_under_heading(self, grid: ParsedGrid, piece: Piece) -> bool:
        """Recognise a full grid under a heading such as "Solutions". It may be any puzzle's."""
        return bool(self._heading) and not piece.words and grid.is_full

    def _answers_the_waiting(self, grid: ParsedGrid) -> bool:
        """Where answers are asked for, take a grid without blanks for the last puzzle's."""
        if not self._pairs_answers or not self._waiting or self._waiting.grid.is_full:
            return False
        return grid.is_full or (bool(grid.problem and grid.symbols) and not grid.has_blanks)

    def _is_labelled_as_answer(self, label: str) -> bool:
        """Recognise "Solution:" on a grid's line, or as a short title just above it."""
        if label:
            return names_answer(label) or (self._has_entries and names_reply(label))
        heading = self._heading.rstrip(": ").lower()
        return self._is_just_above and len(heading) < 20 and not heading.endswith("s")

    def _pair_up(
        self, grids: Sequence[ParsedGrid], piece: Piece
    ) -> tuple[ParsedGrid, ParsedGrid | None, list[Pair]]:
        """Return a line's puzzle, its answer, and any more puzzles with theirs."""
        puzzle = _puzzle_among(grids, self.has_pairs) if len(grids) > 1 else grids[0]
        others = [grid for grid in grids if grid is not puzzle and grid.cells]
        if puzzle.is_full and not others and self._lacks_its_puzzle(puzzle, piece):
            missing = ParsedGrid("", "the line has a solution, but no puzzle")
            missing.line = puzzle.line
            return missing, puzzle, []
        more = [grid for grid in others if grid.is_open and not _goes_on_from(grid, puzzle)]
        if self._pairs_answers and len(others) == 1:
            more = []
        answers = [grid for grid in others if grid not in more]
        self.has_pairs |= puzzle.is_open and bool(answers)
        theirs = answers[1:] if len(answers) == 1 + len(more) else []
        # Where answers are asked for, the one damaged grid beside a puzzle is a wrong answer.
        if puzzle.cells and (answers or not self._pairs_answers):
            more += [grid for grid in grids if _is_lost_puzzle(grid, puzzle)]
        return puzzle, next(iter(answers), None), [*zip_longest(more, theirs)]

    def _lacks_its_puzzle(self, full: ParsedGrid, piece: Piece) -> bool:
        """Recognise the solution of a puzzle that is cut or lost, as in "1....4 1243...21"."""
        if not isinstance(full.symbols, str) or len(piece.text.splitlines()) > 1:
            return self.has_pairs and re.search(b"[,;\t]", piece.text) is not None
        rest = decode(piece.text).replace(full.symbols, "").strip(" \r\n")
        if names_answer(piece.words):
            return False
        return bool(rest and self.has_pairs) or _CUT_PUZZLE.search(rest) is not None

    def _add_answer(self, grid: ParsedGrid, is_labelled: bool) -> Iterator[Entry]:
        """Note an answer. Only if it is labelled does it go with the puzzle before it."""
        if self._spec.is_answer and not self._waiting:
            yield from self._add(grid)
            return
        self.skipped.answers += 1
        self._preceding.may_repeat &= not (self._heading or self._preceding.answer)
        self._preceding.answer = grid
        if is_labelled:
            waiting, self._waiting, self._heading = self._waiting, None, ""
            if waiting:
                waiting.answer = grid
                yield waiting

    def _add(
        self, grid: ParsedGrid, answer: ParsedGrid | None = None, may_await: bool = True
    ) -> Iterator[Entry]:
        """Yield a puzzle as an entry, or hold it back if its answer may follow."""
        preceding, self._preceding, self._has_entries = self._preceding, _Preceding(), True
        entry = Entry(grid)
        entry.answer, entry.beside, entry.row = (
            answer,
            answer or preceding.answer,
            bytes(preceding.text),
        )
        if self._spec.is_answer:
            awaits = grid.is_open and may_await
        else:
            awaits = self._pairs_answers and not answer
        has_two_answers = answer and preceding.answer
        if preceding.may_repeat and not (awaits or self._heading or has_two_answers):
            entry.text = entry.row
            entry.first_line = self._scanner.ahead.cursor.line - count_lines(preceding.text)
        if grid.is_open:
            self._heading = ""
        if self._waiting:
            yield self._waiting
        self._waiting = entry if awaits else None
        if not awaits:
            yield entry


def _puzzle_among(grids: Sequence[ParsedGrid], has_pairs: bool) -> ParsedGrid:
    """Return the first open grid. A damaged one comes before a full one, whose puzzle it may be."""
    area = max(len(grid.cells) for grid in grids)
    for grid in grids:  # A damaged one that is nearly whole is no id.
        is_nearly_whole = grid.problem and abs(len(grid.symbols) - area) <= 3
        if grid.is_open or (is_nearly_whole and grid.has_blanks):
            return grid
    damaged = max(grids, key=lambda grid: len(grid.symbols) if grid.problem else 0)
    is_answer = grids[0].is_full and not has_pairs and not damaged.has_blanks
    return grids[0] if is_answer else damaged


def _is_lost_puzzle(grid: ParsedGrid, puzzle: ParsedGrid) -> bool:
    """Find the second puzzle of "P 7.2Q", which a lost line end has made a damaged one."""
    is_long = bool(grid.problem) and len(grid.symbols) > max(len(puzzle.cells) - 4, 26)
    text = "".join(grid.symbols)
    return is_long and grid.has_blanks and (text.isdecimal() or not text.isalnum())


def _goes_on_from(grid: ParsedGrid, puzzle: ParsedGrid) -> bool:
    """Say whether a grid keeps all the puzzle's clues and adds some, as a game in progress does."""
    pairs = zip(puzzle.cells, grid.cells, strict=False)
    return grid.cells != puzzle.cells and all(clue in (0, digit) for clue, digit in pairs)
