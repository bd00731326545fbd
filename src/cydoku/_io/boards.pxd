cdef bint is_flat_board(list cells, bint is_expected) except -1
cdef bint is_rows(list rows) except -1
cdef bint gather_board(board, char* symbols) except -1
cdef object read_board(board, bint from_file)
