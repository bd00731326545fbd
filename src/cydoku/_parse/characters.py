"""Bytes as text, and pasted look-alikes as the ASCII characters that they stand for."""

_LOOKALIKES = {
    **{chr(code): chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)},  # full-width ASCII
    **dict.fromkeys(map(chr, [0xA0, *range(0x2000, 0x200B), 0x202F, 0x3000, 0xDCA0]), " "),
    **dict.fromkeys("\x1a\u200b\u200e\u200f\u2060\ufeff", ""),  # invisible
    **dict.fromkeys(map(chr, range(0x2500, 0x2580)), "+"),  # box drawing
    **dict.fromkeys("─━═┄┈╌", "="),
    **dict.fromkeys("│┃║┆┊╎", "|"),
    **dict.fromkeys("\xb7\udcb7\u2022\u2219\u22c5\u30fb", "."),
    **dict.fromkeys("\u2018\u2019", "'"),
    **dict.fromkeys("\u201c\u201d", '"'),
    **dict.fromkeys("\u2013\u2212", "-"),
    "\u2026": "...",  # what a word processor makes of three blanks
}
_TO_PLAIN = str.maketrans(_LOOKALIKES)


def decode(text: bytes | bytearray) -> str:
    """Decode UTF-8, keeping any other bytes so that `encode` can write them again."""
    return text.decode("utf-8", "surrogateescape")


def encode(text: str) -> bytes:
    """Encode as UTF-8, restoring the bytes that `decode` has kept."""
    try:
        return text.encode("utf-8", "surrogateescape")
    except UnicodeEncodeError:  # It has half of a surrogate pair, as JSON can escape one.
        return text.encode("utf-8", "backslashreplace")


def plain(text: str) -> str:
    """Replace look-alikes, as in "│ 5 · 3 │", with ASCII, as in "| 5 . 3 |"."""
    is_plain = text.isascii() and "\x1a" not in text
    return text if is_plain else text.translate(_TO_PLAIN)
