"""The cells of a line that has them apart or in groups: a row of a board, or a whole board.

5,6,,,1,,,,8               a sheet: an empty field is a blank
| 5 6   |   1   |     8 |  a frame: a space is a blank
r1: 56. .1. ..8  # hard    tokens, perhaps between a label and a remark
"""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from cydoku._core.geometry import USUAL

SEPARATORS = r"""\s,;:|!"'`=<>/()\[\]{}#&\\"""
WIDEST_ROW = 26  # The largest board has 25 cells in a row, and a label may stand beside them.
TOKEN = re.compile(f"[^{SEPARATORS}]+")

# It matches "56..1...8" and "A.3G", but not "Ab" or "hard".
_SYMBOLS = re.compile(
    r"""[0-9A-P._*?xX-]+ | [0-9a-p._*?xX-]+
    | [A-Y._*?-]{17,} | [a-y._*?-]{17,}  # Letters from Q on stand only in rows of over 16 cells.
    """,
    re.VERBOSE,
)
# It matches "5.", "5.0" and "5.000e+00", as pandas and NumPy write a cell, but not "5.5".
_FLOAT_CELL = r"-?\d+\.(0*|\d0*e\+0[01])"
_NO_SYMBOL = re.compile("^[^xX]*[q-wyz][^xX]*$")  # in a group of under 17 cells
_DIGITS_AND_BLANKS = dict.fromkeys(map(ord, "0123456789._-*?xX"))
_BLANK_WORDS = dict.fromkeys(["-1", "None", "null", "nan", "NaN"], ".")


class Cells:
    """The symbols of one row, and the number of its boxes if bars or spaces show them."""

    __slots__ = ("boxes", "symbols")

    def __init__(self, symbols: Sequence[str], boxes: int = 0) -> None:
        """Give `symbols` as a string if they stood together, and otherwise as a list."""
        self.symbols, self.boxes = symbols, boxes


def count_plain(text: str) -> int:
    """Count the characters that are decimal digits or blanks."""
    return len(text) - len(text.translate(_DIGITS_AND_BLANKS))


def are_symbols(text: str) -> bool:
    """Say whether each character could be a cell of one board."""
    return _SYMBOLS.fullmatch(text) is not None


def is_most(part: int, whole: int) -> bool:
    """Say whether a part is at least three quarters of the whole."""
    return 4 * part >= 3 * whole


def row_of(text: str, side: int = 0) -> Cells | None:
    """Return the cells of a line that could be a row of a board, or else None.

    side: the likeliest one, for a frame that would suit two.
    """
    if are_symbols(text):
        return Cells(text)
    cells = _framed_row(text, side) if "|" in text else None
    cells = cells or _unframed_row(text)
    return cells if cells and _are_most_symbols(cells.symbols) else None


def _are_most_symbols(cells: Sequence[str]) -> bool:
    if are_symbols("".join(cells)):
        return True
    return is_most(sum(not cell or are_symbols(cell) for cell in cells), len(cells))


def _unframed_row(text: str) -> Cells | None:
    """Split a row such as "5,6,,,1,,,,8" or "56. .1. ..8 hard", which a remark may follow."""
    fields = _sheet_fields(text) or TOKEN.findall(text.partition("#")[0])
    if not fields or _is_word(fields[0], fields):
        return None
    if "" in fields:
        return _cells_in(fields[:-1] if _is_word(fields[-1], fields) else fields)
    before_words = _stretches_between_words(fields)[0]
    cells = _cells_in(before_words)
    if len(before_words) < len(fields) and len(cells.symbols) < 4:  # as in "12 puzzles"
        return None
    boxes = len(re.findall(r"[|!]+", text.strip(" |!"))) + 1
    return Cells(cells.symbols, boxes) if 1 < boxes < len(cells.symbols) else cells


def stretches_of_cells(text: str) -> list[Sequence[str]]:
    """Return the cells of each stretch of a line that is made of single cells or equal groups.

    In "id 17 56..1...8 .39.4.... (and seven more groups) 7.2", that is the nine groups.
    """
    found = []
    for tokens in _stretches_between_words(_sheet_fields(text) or TOKEN.findall(text)):
        if len(tokens) < 3 or _are_candidates(tokens):
            continue
        tokens = _as_symbols(tokens)
        widths = [1 if len(one) < 3 and len(tokens) > 30 else len(one) for one in tokens]
        width, count = Counter(widths).most_common(1)[0]
        first, last = widths.index(width), len(widths) - widths[::-1].index(width)
        if is_most(count, last - first):  # Ids and ratings may stand round it.
            symbols = _cells_in(tokens[first:last]).symbols
            if any(symbols) and _are_most_symbols(symbols):
                found.append(symbols)
    return found


def _sheet_fields(text: str) -> list[str]:
    """Split a row in which some fields are empty, as "5,6,,,1,,,,8"; for any other, return []."""
    if "&" in text:  # LaTeX ends a row with backslashes.
        text = text.partition("\\")[0]
    elif "[" in text or "{" in text or "(" in text:
        text = text.strip().rstrip(",;").strip("[]{}()").replace("], [", ",").replace("],[", ",")
    delimiter = max(",;\t&", key=text.count)
    fields = [field.strip(" \t\"'") for field in text.split(delimiter)]
    if len(fields) <= 3 or "" not in fields:
        return []
    is_only_last_empty = fields.index("") == len(fields) - 1
    if is_only_last_empty and re.search(r"[0.]|-1", text):
        # The row has blanks of another kind, so its last comma may just be a trailing one.
        is_last_a_cell = len(fields) in USUAL and len(fields) - 1 not in USUAL
        return fields if is_last_a_cell else []
    return fields


def _framed_row(text: str, side: int) -> Cells | None:
    """Split a row between bars, as "A | 5 6   |   1   |     8 |", whose label may stand outside."""
    before, *inside = text.strip().split("|")
    after, parts = inside.pop().strip(), [*filter(None, inside)]  # Double bars part the boxes.
    if len(parts) < 2 or len(before.strip()) > 2 or after not in ("", before.strip() or "."):
        return None
    cells = [part.strip() for part in parts]
    if _are_bars_delimiters(before.strip(), cells, after):
        return None
    if len(parts) > 8 and all(len(cell) < 3 for cell in cells):  # A bar follows each cell.
        return Cells(cells)
    if len(parts) > 3 and max(map(len, parts)) < 4 and max(map(len, cells)) < 2:
        return Cells(cells)
    symbols = _with_spaces_as_blanks(parts, side)
    return Cells(symbols or _cells_in(TOKEN.findall("|".join(parts)) or [""]).symbols, len(parts))


def _are_bars_delimiters(before: str, cells: list[str], after: str) -> bool:
    """Tell bars that only part the cells, as in "0|3|...|7|0", from a frame with row labels."""
    are_single = all(len(cell) == 1 or (cell.isdecimal() and len(cell) == 2) for cell in cells)
    has_closing_label = after.isalnum() and after != "0"
    width = len(cells) + (2 if after else 1)
    return are_single and are_symbols(before) and not has_closing_label and width in USUAL


def _with_spaces_as_blanks(boxes: list[str], side: int) -> list[str]:
    """Return the cells of boxes that have spaces for blanks, or [] if they do not.

    A full box may look like " 1 2 3 ", " 1  2  3 ", "1 2 3" or "123".
    """
    inside, width = "".join(boxes), len(boxes[0])
    if " " not in inside or re.search(r"[0._*?xX-]", inside) or len(inside) != width * len(boxes):
        return []
    if len(inside.split()) == side:  # It is full, though its cells may stand wide apart.
        return []
    spacings = [range(1, width - 1, 2), range(1, width, 3), range(0, width, 2), range(width)]
    for places in sorted(spacings, key=lambda places: len(places) * len(boxes) != (side or 9)):
        if len(places) * len(boxes) in USUAL and places[0] + places[-1] == width - 1:
            cells = [box[at : at + 1].strip() for box in boxes for at in places]
            if "".join(cells) == inside.replace(" ", ""):
                return cells
    return []


def _is_word(token: str, tokens: list[str]) -> bool:
    """Tell the word in "1.3. face" from the group in "FACE 1.3. 9..B".

    Letters may be a group of cells, if they are as many as in the line's other groups.
    """
    if len(token) < 2 or not token[:2].isalpha() or token in _BLANK_WORDS:
        return False
    if len(token) < 8 and token.isalpha() and _NO_SYMBOL.search(token):  # by far the commonest
        return True
    other = tokens[-1] if token is tokens[0] else tokens[0]
    has_one_unknown_symbol = len(token) > 7 and len(re.findall("[^0-9A-P.]", token)) == 1
    is_group = (are_symbols(token) or has_one_unknown_symbol) and len(token) == len(other)
    return not is_group and not is_most(count_plain(token), len(token))


def _stretches_between_words(tokens: list[str]) -> list[list[str]]:
    """Split ["id", "17", "grid", "5", "6"] into ["17"] and ["5", "6"]."""
    if not any(token[:2].isalpha() and len(token) > 1 for token in tokens):
        return [tokens] if tokens else []
    grouped = groupby(tokens, lambda token: _is_word(token, tokens))
    return [[*stretch] for are_words, stretch in grouped if not are_words]


def _as_symbols(tokens: list[str]) -> list[str]:
    """Turn cells such as "5.0" into "5", and such as "null" or "-1" into "."."""
    if len(tokens) < 4 or max(map(len, tokens)) < 2:
        return tokens
    # "5." and "-1" may as well be two cells, in a row of such groups.
    are_pairs = {*map(len, tokens)} == {2} and len(tokens) < 9
    floats = {token for token in tokens if re.fullmatch(_FLOAT_CELL, token)}
    like_floats = sum(token in floats or token in ("", "nan") for token in tokens)
    if not are_pairs and is_most(like_floats, len(tokens)):
        tokens = [f"{float(token):g}" if token in floats else token for token in tokens]
    are_dashes_blanks = are_pairs or any("-" in token[1:] for token in tokens)
    return tokens if are_dashes_blanks else [_BLANK_WORDS.get(token, token) for token in tokens]


def _are_candidates(tokens: list[str]) -> bool:
    """Recognise a row of nine cells' candidates, as "5 126 *48 3 79 12 8 467 19"."""
    groups = [token.strip("*") for token in tokens]
    return len(tokens) == 9 and all(
        group.isdigit() and group > "0:" and [*group] == sorted({*group}) for group in groups
    )


def _cells_in(tokens: list[str]) -> Cells:
    """Take each token for a cell, as in "5 6 . 12", or for a group of cells, as in "56. .1."."""
    tokens = _as_symbols(tokens)
    widths = [*map(len, tokens)]
    are_single = 2 * sum(width < 2 for width in widths) > len(tokens) > 1
    are_numbers = len(tokens) > 9 and is_most(sum(width < 3 for width in widths), len(tokens))
    if are_numbers and widths.count(2) == len(tokens) and not "".join(tokens).isdigit():
        are_numbers = False
    is_ragged = len(tokens) == 9 and not is_most(widths.count(widths[4]), 9)
    if are_single or are_numbers or is_ragged or _are_candidates(tokens):
        return Cells(tokens)
    return Cells("".join(tokens), len(tokens) if len({*widths}) == 1 else 0)
