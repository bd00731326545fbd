# What each field of a rule must be. It means the same in every rule that has it.

cdef enum:  # The docs state them.
    MOST_IN_LIST = 256
    MOST_LISTED_CELLS = 10000  # in all rules together
    LARGEST_NUMBER = 10000
    LARGEST_WEIGHT = 1000
    MOST_ROWS = 10000  # of a table, or moves of an automaton
    MOST_IN_ROWS = 200000  # their numbers, in all rules together


cdef tuple MARKS = ("white-dot", "black-dot", "x", "v")
cdef tuple DIRECTIONS = ("down", "up", "both")


cdef inline object items_of(value, int most=MOST_IN_LIST):
    if not isinstance(value, (list, tuple)):
        raise InvalidPuzzle(f"must be a list, not {shown(value)}")
    if not 0 < len(value) <= most:
        raise InvalidPuzzle(f"must have 1 to {most:,} items, not {len(value):,}")
    return value


cdef object number_of(value, int least, int most):
    if isinstance(value, float) and value.is_integer():  # as pandas writes a column with gaps
        value = int(value)
    is_whole = type(value) is int or hasattr(value, "__index__") and not isinstance(value, bool)
    if not is_whole or not least <= as_integer(value) <= most:
        raise InvalidPuzzle(f"must be a whole number from {least} to {most}, not {shown(value)}")
    return as_integer(value)


cdef object one_of(value, tuple choices):
    if not isinstance(value, str) or value not in choices:
        raise InvalidPuzzle(f"must be one of {', '.join(choices)}, not {shown(value)}")
    return value


@cython.final
cdef class Checker:
    """Checks the fields of one puzzle's rules, one rule after the other."""

    cdef int side, cell_count, number_count
    cdef dict known_cells

    def __cinit__(self, int side):
        self.side, self.known_cells = side, cells_by_name(side)

    cpdef dict fields_of(self, rule, tuple known, int required):
        """Return a rule's fields, with cells as numbers. A null one is missing, as in a table.

        required: so many of the known fields, from the first on.
        """
        cdef dict fields = {}
        cdef int number
        try:
            for field, value in (<dict>rule if type(rule) is dict else dict(rule)).items():
                if value is not None and field != "rule":
                    if field not in known:
                        names = ", ".join(known) or "none"
                        raise InvalidPuzzle(f"is no field of it; it has {names}")
                    fields[field] = self.check(field, value, "weights" in rule)
            for number in range(required):
                field = known[number]
                if field not in fields:
                    raise InvalidPuzzle("is missing")
        except InvalidPuzzle as error:
            raise InvalidPuzzle(f"{shown(field)} {error}") from None
        return fields

    cdef object check(self, field, value, bint has_weights):
        if field == "cells" or field == "circle":
            return self.cells_of(value)
        if field == "sum":
            return number_of(value, -LARGEST_NUMBER if has_weights else 0, LARGEST_NUMBER)
        if field == "value" or field == "difference" or field == "start":
            return number_of(value, 0, LARGEST_NUMBER)
        if field == "count" or field == "modulus":
            return number_of(value, 2 if field == "modulus" else 1, self.side)
        if field == "digits":
            return [number_of(item, 1, self.side) for item in items_of(value)]
        if field == "groups":
            return [self.cells_of(item) for item in items_of(value)]
        if field == "marks":
            return [one_of(item, MARKS) for item in items_of(value)]
        if field == "direction":
            return one_of(value, DIRECTIONS)
        if field == "regions":
            return self.regions_of(value)
        if field == "weights":
            return [number_of(item, -LARGEST_WEIGHT, LARGEST_WEIGHT) for item in items_of(value)]
        if field == "accept":
            return [number_of(item, 0, LARGEST_NUMBER) for item in items_of(value, MOST_ROWS)]
        if field == "rows" or field == "allowed" or field == "moves":
            return [self.row_of(item, field == "moves") for item in items_of(value, MOST_ROWS)]
        raise NotImplementedError(field)

    cdef list cells_of(self, value):
        cdef list cells = []
        for name in items_of(value):
            cell = self.known_cells.get(name) if isinstance(name, str) else None
            if cell is None:
                last = f"r{self.side}c{self.side}"
                raise InvalidPuzzle(f"has {shown(name)}, but the cells go from 'r1c1' to '{last}'")
            cells.append(cell)
        self.cell_count += len(cells)
        if self.cell_count > MOST_LISTED_CELLS:
            raise InvalidPuzzle(f"goes past {<int>MOST_LISTED_CELLS:,} cells, the most in all")
        return cells

    cdef tuple row_of(self, value, bint is_move):
        """Check a list of digits, or a move of an automaton."""
        self.number_count += len(items_of(value))
        if self.number_count > MOST_IN_ROWS:
            raise InvalidPuzzle(f"goes past {<int>MOST_IN_ROWS:,} numbers, the most in all")
        if not is_move:
            return tuple([number_of(item, 1, self.side) for item in value])
        if len(value) != 3:
            raise InvalidPuzzle(f"has {shown(value)}, not a state, a digit and the next state")
        state, digit, following = value
        return (
            number_of(state, 0, LARGEST_NUMBER), number_of(digit, 1, self.side),
            number_of(following, 0, LARGEST_NUMBER),
        )

    cdef tuple regions_of(self, value):
        if not isinstance(value, str) or len(value) != self.side * self.side:
            got = len(value) if isinstance(value, str) else shown(value)
            raise InvalidPuzzle(f"must be {self.side * self.side} characters, not {got}")
        cdef tuple regions = regions_of(value)
        for cells in regions:
            if len(cells) != self.side:
                label = value[cells[0]]
                raise InvalidPuzzle(f"has {len(cells)} cells in {label!r}, not {self.side}")
        return regions
