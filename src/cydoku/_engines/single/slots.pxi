# Operations on digit sets that serve both one grid and twins, so that deduction is written once.

ctypedef fused Slots:
    Boxes
    Twins


cdef inline Slots less_one(Slots digits) noexcept nogil:
    if Slots is Twins:
        return twins_less_one(digits)
    else:
        return digits - everywhere(1)


cdef inline Slots where_empty(Slots digits) noexcept nogil:
    """Set all bits in the slots that have no digit."""
    if Slots is Twins:
        return twins_where_zero(digits)
    else:
        return where_zero(digits)


cdef inline Slots if_single(Slots digits) noexcept nogil:
    """Keep the sets of one digit, and empty the others."""
    if Slots is Twins:
        return twins_if_alone(digits, digits & less_one(digits))
    else:
        return if_alone(digits, digits & less_one(digits))


cdef inline Slots narrow_where(Slots test, Slots digits, Slots kept, Slots lost) noexcept nogil:
    """In the slots where `test` has any digit, narrow `digits` to `kept`, which is without `lost`.

    Each instruction set needs only one of the two, and the compiler drops the other.
    """
    if Slots is Boxes:
        if HAS_SIGN_SELECT:
            return digits & ~where_any(lost, test)
    return and_either(digits, kept, where_empty(test))


cdef inline void find_other_boxes(
    Slots boxes, int direction, Slots* second, Slots* third
) noexcept nogil:
    """Give each box the values of the next box in its chute, and of the one after that."""
    if Slots is Boxes:
        second[0] = next_in_chute(boxes, direction)
        third[0] = last_in_band(boxes) if direction == ROWS else last_in_stack(boxes)
    elif direction == ROWS:
        second[0] = twins_next_in_band(boxes)
        third[0] = twins_last_in_band(boxes)
    else:
        second[0] = twins_next_in_stack(boxes)
        third[0] = twins_last_in_stack(boxes)


cdef inline Slots sum_of(Slots* p) noexcept nogil:
    """Add up a grid's nine vectors. Digit sets only shrink, so any change shows in the sum."""
    return ((p[0] + p[1]) + (p[2] + p[3])) + ((p[4] + p[5]) + (p[6] + p[7])) + p[8]
