"""How the digits of a board other than 9x9 are spelled. A puzzle's alphabet is a sum of these."""

FROM_ZERO = 1  # 0 to F, or the numbers 0 to 15
LETTERS = 2  # A to P
NUMBERS = 4  # with spaces between them
LOWER_CASE = 8

NAMES = {"1-9A-G": 0, "A-P": LETTERS, "0-F": FROM_ZERO}


def symbols_of(alphabet: int) -> list[str]:
    """From the lowest digit on."""
    first = 0 if alphabet & FROM_ZERO else 1
    if alphabet & NUMBERS:
        return [*map(str, range(first, first + 16))]
    symbols = "ABCDEFGHIJKLMNOP" if alphabet & LETTERS else "0123456789ABCDEFG"[first : first + 16]
    return [*(symbols.lower() if alphabet & LOWER_CASE else symbols)]
