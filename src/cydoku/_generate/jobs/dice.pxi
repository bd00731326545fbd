# One attempt's random numbers, for the Python code that proposes a variant's rules.


@cython.final
cdef class Dice:
    """Draws numbers, orders and layouts that are the same on every machine."""

    cdef Random* random
    cdef const Shape* shape

    def below(self, int bound):
        """Return a number from 0 to just below a bound."""
        return below(self.random, bound)

    def shuffled(self, items):
        """Return the items as a list in a random order."""
        cdef list mixed = [*items]
        cdef int last, other
        for last in range(1, len(mixed)):
            other = below(self.random, last + 1)
            mixed[last], mixed[other] = mixed[other], mixed[last]
        return mixed

    def cages(self, bytes grid not None, bytes sizes not None):
        """Return each cell's cage as a label, or None if the cut has come out badly."""
        cdef uint8_t labels[MOST_CELLS]
        cdef const uint8_t* digits = grid
        cdef const char* choices = sizes
        with nogil:
            is_cut = cut_cages(self.random, self.shape.side, digits, choices, labels)
        return labels[:self.shape.area] if is_cut else None

    def regions(self, bytes grid not None):
        """Return each cell's region likewise. Any grid that is given stays valid."""
        cdef uint8_t labels[MOST_CELLS]
        cdef const uint8_t* digits = <const uint8_t*>grid if grid else NULL
        with nogil:
            is_bent = bend_regions(self.random, self.shape, digits, labels)
        return labels[:self.shape.area] if is_bent else None
