"""How digits are spelled. A puzzle's alphabet is a sum of the flags in puzzles.pxd."""

from cydoku._core.puzzles import FROM_ZERO, LETTERS, LOWER_CASE, NUMBERS

NAMES = {"1-9A-G": 0, "A-P": LETTERS, "0-F": FROM_ZERO, "1-9A-P": 0, "A-Y": LETTERS}
_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXY"


def symbols_of(alphabet: int) -> list[str]:
    """From the lowest digit on."""
    first = 0 if alphabet & FROM_ZERO else 1
    if alphabet & NUMBERS:
        return [*map(str, range(first, first + 25))]
    symbols = _LETTERS if alphabet & LETTERS else f"0123456789{_LETTERS}"[first : first + 25]
    return [*(symbols.lower() if alphabet & LOWER_CASE else symbols)]
