"""Finds the puzzles, and their answers, in the values that JSON and XML are parsed to.

A list has an entry for each item. In a record, the puzzle is the member of that name, or else
each open grid; its full grids are answers.
"""
import json

cimport cython
from cpython.exc cimport PyErr_CheckSignals
from libc.stdint cimport int64_t, uint8_t

from cydoku._core.cells cimport CELLS, is_valid
from cydoku._core.puzzles cimport BLOCK, ONE_LINE
from cydoku._io.boards cimport is_flat_board, is_rows, read_board
from cydoku._io.collector cimport UNLABELLED, Collector
from cydoku._io.plain cimport plain_text, read_plain

from cydoku._core.errors import Unreadable, UnreadableInput
from cydoku._io.deep import DEEPEST_NESTING, LEVELS_PER_STACK, on_fresh_stack
from cydoku._io.header import no_such_column
from cydoku._io.names import PUZZLE_NAMES, names_answer
from cydoku._io.text import puzzles_in, read_field


cdef enum:
    SHORTEST_SCRAP = 10  # characters of a string that may be a puzzle that was cut
    SHORTEST_GRID = 30
    MOST_DOUBTFUL = 100  # items with only full grids, after which those are the list's puzzles
    MOST_BARREN = 10000  # items with no grid at all, after which a streamed list is refused


cdef enum Role:  # of a member, by its key
    OTHER, PUZZLE, ANSWER
    CHAT  # a list of messages, which together are one record


cdef int DEEPEST = DEEPEST_NESTING, PER_STACK = LEVELS_PER_STACK
cdef object LONG_NUMBER = 1e29  # 30 digits: a puzzle that has lost its quotes
cdef list NOTHING = []


class Placed(list):
    """A list that spans lines, with the line of each item."""


class PlacedRecord(dict):
    """The same for a record, by key."""


cpdef int64_t line_of(container, key, int64_t line) except -1:
    return line if type(container) is list or type(container) is dict else container.lines[key]


include "nested/grids.pxi"
include "nested/finder.pxi"
include "nested/items.pxi"
