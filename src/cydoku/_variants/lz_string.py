"""lz-string, the compression in the links of f-puzzles and SudokuPad."""

import re
from urllib.parse import quote, unquote

from cydoku._core.errors import InvalidPuzzle

_BASE_64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
_BITS = {ord(symbol): f"{value:06b}" for value, symbol in enumerate(_BASE_64)}
_END = 2  # The two codes before it bring in a new character, of 8 or 16 bits.
LONGEST_TEXT = 1 << 20
DAMAGE = "the link is damaged or cut off"


def compress(text: str) -> str:
    """Return the data of a link that holds a text, which must be ASCII."""
    codes, unwritten, bits = dict[str, int](), set[str](), list[str]()
    known = _END + 1  # the length of the table that `decompress` will have by then

    def write(number: int, count: int) -> None:
        """Write a number in so many bits, of which the lowest comes first."""
        bits.append(f"{number:0{count}b}"[::-1])

    def write_piece(piece: str) -> None:
        nonlocal known
        is_first = not bits
        write(0 if piece in unwritten else codes[piece], known.bit_length())
        if piece in unwritten:
            write(ord(piece), 8)
            unwritten.remove(piece)
            known += 1
        if not is_first:
            known += 1

    piece = ""
    for character in text:
        if character not in codes:
            codes[character] = _END + 1 + len(codes)
            unwritten.add(character)
        if piece + character in codes:
            piece += character
        else:
            write_piece(piece)
            codes[piece + character] = _END + 1 + len(codes)
            piece = character
    write_piece(piece)
    write(_END, known.bit_length())
    stream = "".join(bits)
    stream += "0" * (24 - len(stream) % 24)
    data = [_BASE_64[int(stream[at : at + 6], 2)] for at in range(0, len(stream), 6)]
    return quote("".join(data), safe="")  # Chat programs fold "//", and a "+" may become a space.


def decompress(link_data: str) -> str:
    """Return the text that a link's data holds, or raise InvalidPuzzle."""
    data = unquote(link_data).replace(" ", "+").replace("-", "/").rstrip("=\\")
    if not re.fullmatch("[A-Za-z0-9+/]*", data):
        raise InvalidPuzzle(DAMAGE)
    bits, at = data.translate(_BITS), 0

    def read(count: int) -> int:
        """Read a number of so many bits, of which the lowest comes first."""
        nonlocal at
        at += count
        if at > len(bits):
            raise InvalidPuzzle(DAMAGE)
        return int(bits[at - count : at][::-1], 2)

    table, pieces, size = [""] * 3, list[str](), 0
    while (code := read(len(table).bit_length())) != _END:
        if code < _END:
            table.append(chr(read(8 << code)))
            code = len(table) - 1
        if code > len(table) or (code == len(table) and not pieces):
            raise InvalidPuzzle(DAMAGE)
        piece = table[code] if code < len(table) else pieces[-1] + pieces[-1][0]
        if pieces:
            table.append(pieces[-1] + piece[0])
        pieces.append(piece)
        if (size := size + len(piece)) > LONGEST_TEXT:
            raise InvalidPuzzle("the link unpacks to over 1 MB")
    # Less than two characters pad the data. A space may have parted it from a remark.
    if len(data[at // 6 + 1 :].partition("+")[0]) > 4:
        raise InvalidPuzzle(DAMAGE)
    return "".join(pieces)
