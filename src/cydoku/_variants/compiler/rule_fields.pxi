# What each field of a rule must be. It means the same in every rule that has it.

cdef enum:  # The docs state them.
    MOST_IN_LIST = 256
    MOST_LISTED_CELLS = 10000  # in all rules together
    LARGEST_NUMBER = 10000


cdef tuple MARKS = ("white-dot", "black-dot", "x", "v")
cdef tuple DIRECTIONS = ("down", "up", "both")


cdef inline object items_of(value):
    if not isinstance(value, (list, tuple)):
        raise InvalidPuzzle(f"must be a list, not {shown(value)}")
    if not 0 < len(value) <= MOST_IN_LIST:
        raise InvalidPuzzle(f"must have 1 to {<int>MOST_IN_LIST} items, not {len(value)}")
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

    cdef int side, cell_count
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
                    fields[field] = self.check(field, value)
            for number in range(required):
                field = known[number]
                if field not in fields:
                    raise InvalidPuzzle("is missing")
        except InvalidPuzzle as error:
            raise InvalidPuzzle(f"{shown(field)} {error}") from None
        return fields

    cdef object check(self, field, value):
        if field == "cells" or field == "circle":
            return self.cells_of(value)
        if field == "sum" or field == "value" or field == "difference":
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
