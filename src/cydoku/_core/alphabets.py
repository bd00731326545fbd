"""How digits are spelled. A puzzle's alphabet is a sum of the flags in puzzles.pxd."""

from cydoku._core.puzzles import FROM_ZERO, LETTERS, LOWER_CASE, NUMBERS

NAMES = {"1-9A-G": 0, "A-P": LETTERS, "0-F": FROM_ZERO}


def symbols_of(alphabet: int) -> list[str]:
    """From the lowest digit on."""
    first = 0 if alphabet & FROM_ZERO else 1
    if alphabet & NUMBERS:
        return [*map(str, range(first, first + 16))]
    symbols = "ABCDEFGHIJKLMNOP" if alphabet & LETTERS else "0123456789ABCDEFG"[first : first + 16]
    return [*(symbols.lower() if alphabet & LOWER_CASE else symbols)]
