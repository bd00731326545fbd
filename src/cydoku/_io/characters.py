"""Text as people paste it, made plain."""

_LOOKALIKES = {
    **{chr(code): chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)},  # full-width ASCII
    **dict.fromkeys(map(chr, [0xA0, *range(0x2000, 0x200B), 0x202F, 0x3000]), " "),
    **dict.fromkeys("\x1a\u200b\u200e\u200f\u2060\ufeff", ""),  # invisible
    **dict.fromkeys(map(chr, range(0x2500, 0x2580)), "+"),  # box drawing
    **dict.fromkeys("─━═┄┈╌", "="),
    **dict.fromkeys("│┃║┆┊╎", "|"),
    **dict.fromkeys("\xb7\u2022\u2219\u22c5\u30fb", "."),
    **dict.fromkeys("\u2018\u2019", "'"),
    **dict.fromkeys("\u201c\u201d", '"'),
    **dict.fromkeys("\u2013\u2212", "-"),
    "\u2026": "...",  # what a word processor makes of three blanks
}
_COMMONEST = "─│┼┌┬┐├┤└┴┘·"  # Listing a text's characters takes ten times as long as these.


def decode(text: bytes | bytearray) -> str:
    """UTF-8; or else, line by line, some legacy encoding of which only ASCII and NBSP matter."""
    try:
        return text.decode()
    except UnicodeDecodeError:
        if b"\n" in text:
            return "\n".join(map(decode, text.split(b"\n")))
        return text.decode("cp1252", "replace")


def _is_plain(text: str) -> bool:
    return text.isascii() and "\x1a" not in text


def plain(text: str) -> str:
    for characters in _COMMONEST, text:
        for character in () if _is_plain(text) else _LOOKALIKES.keys() & set(characters):
            text = text.replace(character, _LOOKALIKES[character])
    return text


def plain_bytes(text: bytes) -> bytes:
    return text if text.isascii() and b"\x1a" not in text else plain(decode(text)).encode()
