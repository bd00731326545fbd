# A random isomorph of a grid. Changing anything here changes what users' seeds give.
from libc.stdint cimport uint8_t, uint64_t

from cydoku._core.cells cimport order_of_three
from cydoku._core.shape cimport MOST_SIDE, Shape
from cydoku._engines.random_numbers cimport Random, below, draw, mix, next_word


cdef inline void mix_lines(Random* random, uint8_t* lines) noexcept nogil:
    """Draw an order of the nine rows, or columns, that keeps each band, or stack, together."""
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


cdef inline void mix_chutes(Random* random, int side, int width, uint8_t* lines) noexcept nogil:
    cdef uint8_t chutes[MOST_SIDE]
    cdef int line, chute
    for chute in range(side // width):
        chutes[chute] = chute
    mix(random, &chutes[0], side // width)
    for line in range(side):
        lines[line] = width * chutes[line // width] + line % width
    for chute in range(side // width):
        mix(random, lines + width * chute, width)


cdef inline void shuffle_board(
    Random* random, const Shape* shape, const uint8_t* grid, uint8_t* shuffled
) noexcept nogil:
    """Shuffle a board of another size. Only one with square boxes can be transposed."""
    cdef uint8_t labels[MOST_SIDE + 1]
    cdef uint8_t rows[MOST_SIDE]
    cdef uint8_t columns[MOST_SIDE]
    cdef int row, column, digit, side = shape.side
    cdef int row_step = 1 if shape.box_rows == shape.box_columns and below(random, 2) else side
    for digit in range(side + 1):
        labels[digit] = digit
    mix(random, labels + 1, side)
    mix_chutes(random, side, shape.box_rows, rows)
    mix_chutes(random, side, shape.box_columns, columns)
    for row in range(side):
        for column in range(side):
            shuffled[side * row + column] = labels[
                grid[row_step * rows[row] + (side + 1 - row_step) * columns[column]]
            ]
