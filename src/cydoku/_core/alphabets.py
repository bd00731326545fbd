"""The symbols in which digits are written.

A puzzle's alphabet is a sum of the flags in puzzles.pxd.
"""

from cydoku._core.puzzles import FROM_ZERO, LETTERS, LOWER_CASE, NUMBERS

NAMES = {"1-9A-G": 0, "A-P": LETTERS, "0-F": FROM_ZERO, "1-9A-P": 0, "A-Y": LETTERS}
_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXY"


def symbols_of(alphabet: int) -> list[str]:
    """Return the symbols of an alphabet, from the lowest digit on."""
    first = 0 if alphabet & FROM_ZERO else 1
    if alphabet & NUMBERS:
        return [*map(str, range(first, first + 25))]
    symbols = _LETTERS if alphabet & LETTERS else f"0123456789{_LETTERS}"[first : first + 25]
    return [*(symbols.lower() if alphabet & LOWER_CASE else symbols)]


def name_of_alphabet(alphabet: int, side: int) -> str:
    """Return the value of `symbols` that chooses this alphabet for a board of this side."""
    flags = alphabet & (FROM_ZERO | LETTERS)
    names = [name for name, its_flags in NAMES.items() if its_flags == flags]
    return names[-1] if side > 16 else names[0]
