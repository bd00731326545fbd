# A random equivalent of a grid. Changing anything here changes what users' seeds give.
from libc.stdint cimport uint8_t, uint64_t

from cydoku._core.cells cimport order_of_three
from cydoku._engines.random_numbers cimport Random, below, draw, mix, next_word


cdef inline void mix_lines(Random* random, uint8_t* lines) noexcept nogil:
    """An order of the nine rows, or columns, that keeps each band, or stack, together."""
    cdef uint64_t word = next_word(random)
    cdef const uint8_t* chutes = order_of_three(draw(&word, 6))
    cdef const uint8_t* order
    cdef int chute, line
    for chute in range(3):
        order = order_of_three(draw(&word, 6))
        for line in range(3):
            lines[3 * chute + line] = 3 * chutes[chute] + order[line]


cdef inline void shuffle_grid(
    Random* random, const uint8_t* grid, uint8_t* shuffled
) noexcept nogil:
    """Apply one of the 2 * 6^8 * 9! transformations, each as likely as any other."""
    cdef uint8_t labels[10]
    cdef uint8_t rows[9]
    cdef uint8_t columns[9]
    cdef const uint8_t* line
    cdef int row, column, digit
    cdef int row_step = 9 if below(random, 2) else 1, column_step = 10 - row_step
    for digit in range(10):
        labels[digit] = digit
    mix(random, labels + 1, 9)
    mix_lines(random, rows)
    mix_lines(random, columns)
    for column in range(9):
        columns[column] *= column_step
    for row in range(9):
        line = grid + row_step * rows[row]
        for column in range(9):
            shuffled[9 * row + column] = labels[line[columns[column]]]
