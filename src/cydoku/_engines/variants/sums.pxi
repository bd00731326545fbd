# Sums: some variables, each times its weight, add up to a target. A variable counts as the number
# of its bit, so whoever adds a sum takes the least values from the target.

cdef enum:
    MOST_EXACT = 2  # open terms; with more, a sum goes by their bounds


cdef struct Term:  # one that is open
    int variable
    int weight
    int least  # that it can add
    uint32_t values


cdef inline bint solve_terms(Solver* solver, Term* terms, int count, int slack) noexcept nogil:
    """Keep the values with which the terms together rise by exactly `slack`, which is under 64."""
    cdef uint64_t needed[MOST_EXACT + 1]  # [term]: how far those before it may have risen
    cdef uint64_t fitting, reached = 1, onward
    cdef uint32_t values, kept
    cdef int index, rise
    needed[count] = <uint64_t>1 << slack
    for index in reversed(range(count)):
        needed[index], values = 0, terms[index].values
        while values:
            rise = terms[index].weight * lowest_bit(values) - terms[index].least
            needed[index] |= needed[index + 1] >> rise if rise < 64 else 0
            values &= values - 1
    if not needed[0] & 1:
        return False
    for index in range(count):
        kept, onward, values = 0, 0, terms[index].values
        while values:
            rise = terms[index].weight * lowest_bit(values) - terms[index].least
            fitting = reached << rise & needed[index + 1] if rise < 64 else 0
            kept |= values & -values if fitting else 0
            onward |= fitting
            values &= values - 1
        reached = onward
        narrow(solver, terms[index].variable, kept)
    return True


cdef inline bint bound_term(Solver* solver, Term* term, int below, int above) noexcept nogil:
    """Narrow a term by the sum's bounds, which lie so far below the target and so far above."""
    cdef int rise = below if term.weight > 0 else above, fall = below + above - rise
    if abs(term.weight) > 1:
        rise, fall = rise // abs(term.weight), fall // abs(term.weight)
    cdef int top = min(lowest_bit(term.values) + rise, 31)
    cdef int bottom = max(highest_bit(term.values) - fall, 0)
    cdef uint32_t values = term.values & (<uint64_t>2 << top) - 1 & ~((<uint32_t>1 << bottom) - 1)
    narrow(solver, term.variable, values)
    return values != 0


cdef inline bint propagate_sum(Solver* solver, const Constraint* summed) noexcept nogil:
    """Narrow a sum's terms. Returns False if it cannot reach its target."""
    cdef const int* weights = <const int*>summed.data
    cdef Term terms[MOST_AREA + 1]
    cdef uint32_t values
    cdef int index, one, other, least = 0, most = 0, widest = 0, count = 0
    for index in range(summed.count):
        values = values_of(solver, summed.variables[index])
        if not values:
            return False
        one, other = weights[index] * lowest_bit(values), weights[index] * highest_bit(values)
        least, most = least + min(one, other), most + max(one, other)
        terms[count] = Term(summed.variables[index], weights[index], min(one, other), values)
        count += one != other
        widest = max(widest, abs(one - other))
    cdef int below = summed.size - least, above = most - summed.size
    if below < 0 or above < 0:
        return False
    if count <= MOST_EXACT and below < 64:
        return solve_terms(solver, terms, count, below)
    if widest <= min(below, above):
        return True
    for index in range(count):
        if not bound_term(solver, &terms[index], below, above):
            return False
    return True
