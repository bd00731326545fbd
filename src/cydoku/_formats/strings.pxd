cpdef tuple pack_strings(list puzzles)
cpdef list unpack_strings(list puzzles, bytearray values, bytearray status, int answered, blank)
cpdef list list_statuses(bytearray status)
