"""Between cells and their symbols: 1-9A-G, A-P, 0-F or numbers."""
from libc.stdint cimport uint8_t

from cydoku._core.puzzles cimport Puzzles
from cydoku._core.shape cimport MOST_CELLS

from cydoku._core import alphabets
from cydoku._core.errors import Unreadable


cdef enum:  # what a symbol is, if it is no number from 0 to 99
    LETTER = 100  # and up
    BLANK = 200
    STRAY = 201


cdef enum:
    MOST_STRAYS = 2  # in a grid that still shows its size


cdef int FROM_ZERO = alphabets.FROM_ZERO, LETTERS = alphabets.LETTERS
cdef int NUMBERS = alphabets.NUMBERS, LOWER_CASE = alphabets.LOWER_CASE
cdef list SYMBOLS = [alphabets.symbols_of(alphabet) for alphabet in range(2 * LOWER_CASE)]


cdef struct Survey:
    uint8_t codes[MOST_CELLS]
    char blank  # the first other than 0; or 0
    int zeros
    bint has_digits, has_numbers, has_letters, has_lower_case
    int highest  # of the numbers, with A as 10


cdef inline int code_of(Py_UCS4 symbol, Survey* survey) noexcept:
    if "0" <= symbol <= "9":
        return <int>symbol - c"0"
    if symbol in "._-*?xX":
        survey.blank = survey.blank or <char>symbol
        return BLANK if symbol == <Py_UCS4>survey.blank else STRAY
    survey.has_lower_case |= "a" <= symbol <= "p"
    if "a" <= symbol <= "p" or "A" <= symbol <= "P":
        return LETTER + (<int>symbol & 31) - 1
    return STRAY


cdef int take_survey(tokens, Survey* survey) except -1:
    cdef int cell, code
    survey.blank = survey.zeros = survey.highest = 0
    survey.has_digits = survey.has_numbers = survey.has_letters = survey.has_lower_case = False
    for cell in range(len(tokens)):
        if type(tokens) is str:
            code = code_of((<str>tokens)[cell], survey)
        elif len(token := <str?>tokens[cell]) == 2 and token.isascii() and token.isdigit():
            code, survey.has_numbers = int(token), True
        else:
            code = code_of(token[0], survey) if len(token) == 1 else STRAY
        survey.codes[cell] = code
        survey.zeros += not code
        survey.has_digits |= 0 < code < LETTER
        survey.has_letters |= LETTER <= code < BLANK
        if code < BLANK:
            survey.highest = max(survey.highest, code if code < LETTER else code - LETTER + 10)
    return 0


cdef object is_zero_a_digit(const Survey* survey, form):
    """None if the grid does not settle it."""
    cdef int side = form.geometry.side
    if not survey.zeros or survey.highest >= side:
        return False
    if survey.blank and side > 9:
        return True
    if not survey.blank and (side <= 9 or survey.zeros != side):
        return False
    zeros = bytes([not survey.codes[cell] for cell in range(side * side)])
    return False if form.geometry.find_clash(zeros) else form.is_answer and side > 9 or None


def read_symbols(tokens, form):
    """The cells, their blank and their alphabet; or why there are none.

    tokens: a string, or a list with a string for each cell.
    """
    geometry = form.geometry
    cdef int cell, code, alphabet, side = geometry.side, strays = 0, first_stray = MOST_CELLS
    cdef uint8_t cells[MOST_CELLS]
    cdef Survey survey
    if len(tokens) != side * side:
        return Unreadable(f"the puzzle has {len(tokens)} cells, not {side * side}")
    take_survey(tokens, &survey)
    if form.alphabet is not None:
        alphabet = form.alphabet
    elif survey.has_letters and not survey.has_digits:
        alphabet = LETTERS
    elif (is_digit := is_zero_a_digit(&survey, form)) is None:
        return Unreadable(
            f"{geometry.name_cell([*tokens].index('0' if '0' in tokens else '00'))} holds a 0 that"
            " could be a blank or a digit; say which with --symbols (symbols= in Python) 1-9A-G"
            " or 0-F"
        )
    else:
        alphabet = FROM_ZERO if is_digit else 0
    cdef bint may_be_blank = not survey.blank or survey.blank == b"." and (
        side <= 9 or form.alphabet is not None
    )
    for cell in range(side * side):
        code = survey.codes[cell]
        if code == BLANK or not code and not alphabet & FROM_ZERO and may_be_blank:
            cells[cell] = 0
            continue
        if alphabet & LETTERS:
            code += 1 - LETTER
        elif not LETTER <= code < BLANK or not survey.has_numbers:
            code += (10 - LETTER if code >= LETTER else 0) + (alphabet & FROM_ZERO != 0)
        if not 1 <= code <= side:
            first_stray, strays = min(first_stray, cell), strays + 1
        cells[cell] = code
    if strays:
        symbol = tokens[first_stray]
        problem = why_stray(symbol, side, alphabet, survey.blank)
        problem = f"{geometry.name_cell(first_stray)} holds {symbol[:20]!r}, {problem}"
        # Prose, or a 9x9 puzzle that was cut, may happen to be of this length.
        is_doubtful = strays > MOST_STRAYS or side < 9 and symbol in ("5", "6", "7", "8", "9")
        return in_doubt(problem, side) if is_doubtful else Unreadable(problem)
    if type(tokens) is not str and side > 9 and not survey.has_letters and not alphabet & LETTERS:
        alphabet |= NUMBERS
    blank = chr(survey.blank) if survey.blank else "0" if 0 in cells[:side * side] else "."
    return cells[:side * side], blank, alphabet | LOWER_CASE * survey.has_lower_case


cdef str why_stray(str symbol, int side, int alphabet, char blank):
    if len(symbol) == 1 and symbol in "0._-*?xX":
        return f"but this puzzle's blank is {chr(blank)!r}"
    symbols = SYMBOLS[alphabet | NUMBERS * (len(symbol) > 1 and not alphabet & LETTERS)]
    return f"not {symbols[0]} to {symbols[side - 1]} or a blank"


def in_doubt(str problem, int side):
    """The problem of something that may well be no board of this size."""
    return Unreadable(f"for a {side}x{side} board, {problem}")


def shows_size(problem):
    """Is a grid with this problem, or with None, surely of the size that it was read as?"""
    return problem is None or problem.startswith(("row ", "a row ", "the block "))


def add_bare(Puzzles puzzles not None, value, form):
    """Add the value if it is a sound board with nothing but its symbols, and say so."""
    grid = read_symbols(value, form) if type(value) is str else None
    if type(grid) is tuple:
        puzzles.add_sized(grid)
    return type(grid) is tuple


def spell(bytes cells not None, str blank, int alphabet):
    """A string for each cell."""
    cdef list symbols = [blank, *SYMBOLS[alphabet]]
    cdef uint8_t digit
    return [symbols[min(digit, 16)] for digit in cells]
