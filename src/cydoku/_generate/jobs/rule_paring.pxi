# What `minimize` and `generate` share to drop a variant's rules.


@cython.final
cdef class RuleParing:
    """A `Paring`, with the Python objects that it points into."""

    cdef Paring paring
    cdef object rules
    cdef bytearray is_dropped
    cdef int[::1] droppable

    def __dealloc__(self):
        if self.paring.kept:
            close_paring(&self.paring)

    cdef bint needs_any(self, list numbers, Watch* watch) except -1:
        """Say whether the puzzle has any of these rules left, and needs them."""
        cdef int[::1] left = array("i", [one for one in numbers if not self.is_dropped[one]])
        with nogil:
            return len(left) > 0 and needs_rules(&self.paring, &left[0], len(left), watch)

    cdef object rules_left(self):
        return self.rules.without(self.is_dropped) if any(self.is_dropped) else self.rules


cdef RuleParing start_paring(
    Job job, rules, list droppable, uint8_t* cells, int64_t budget, Watch* watch
):
    """Return a paring for some `Rules`, which tries to drop those of these numbers in turn."""
    cdef RuleParing own = RuleParing()
    own.rules, own.is_dropped = rules, bytearray(len(rules.checked) + 1)
    own.droppable = array("i", [*droppable, 0])  # so that it has an address even if it is empty
    own.paring = Paring(
        job.variants, program_of(rules), cells, NULL, &own.droppable[0], len(droppable),
        own.is_dropped, budget, NULL, NULL,
    )
    if not open_paring(&own.paring, watch):
        raise MemoryError
    return own
