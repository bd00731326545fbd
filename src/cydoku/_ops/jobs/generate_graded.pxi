# `generate(level=)` at the other sizes. Chance alone would hardly give an easy 16x16, so a clue
# goes only while the puzzle stays within the level.


cdef struct Grading:
    void* deducer
    Searcher* searcher
    uint8_t* cells
    uint8_t solution[MOST_CELLS]
    int clue_count


cdef class GenerateGraded(Generate):
    cdef bint attempt(
        self, Searcher* searcher, Random* random, uint8_t* cells, Watch* watch
    ) noexcept nogil:
        cdef Grading grading
        cdef bint is_made
        grading.deducer = required(open_deducer(self.shape), watch)
        grading.searcher, grading.cells, grading.clue_count = searcher, cells, self.shape.area
        is_made = grading.deducer != NULL and self.draw(searcher, random, grading.solution, watch)
        if is_made:
            memcpy(cells, grading.solution, self.shape.area)
            if self.wish.level < EXTREME and (self.wish.fewest_clues or self.floor):
                is_made = self.carve_within_level(&grading, random, watch)
            else:
                is_made = self.carve(searcher, random, cells, watch) and self.wish.level == (
                    level_of(grading.deducer, cells, grading.solution, self.wish.level, watch)
                )
        free(grading.deducer)
        return is_made

    cdef bint carve_within_level(
        self, Grading* grading, Random* random, Watch* watch
    ) noexcept nogil:
        """It goes on past the number of clues until it has the level; and then puts some back."""
        cdef Carving carving
        cdef int index, found, level = SIMPLE, wanted = self.wish.level
        self.plan(&carving, random)
        for index in range(carving.order_size):
            if level == wanted and grading.clue_count <= carving.fewest_clues or watch.stopped:
                break
            toggle_orbit(grading, &carving, index)
            found = grade(grading, wanted, watch)
            if found > wanted:
                toggle_orbit(grading, &carving, index)
            else:
                level = found
        for index in range(carving.order_size if level == wanted else 0):
            if grading.clue_count >= self.wish.fewest_clues:
                break
            if not grading.cells[carving.order[index]]:
                toggle_orbit(grading, &carving, index)
                if grade(grading, wanted, watch) != wanted:
                    toggle_orbit(grading, &carving, index)
        return level == wanted and not clues_astray(&self.wish, grading.clue_count)


cdef void toggle_orbit(Grading* grading, Carving* carving, int index) noexcept nogil:
    cdef int orbit[LARGEST_ORBIT]
    cdef int member, cell
    for member in range(find_orbit(&carving.partner[0], carving.order[index], orbit)):
        cell = orbit[member]
        grading.cells[cell] ^= grading.solution[cell]
        grading.clue_count += 1 if grading.cells[cell] else -1


cdef int grade(Grading* grading, int highest, Watch* watch) noexcept nogil:
    """A puzzle that singles solve has one solution. For the others, a search comes first."""
    cdef Puzzle puzzle = Puzzle(grading.cells, NULL)
    cdef Searcher* searcher = grading.searcher
    cdef int level = level_of(
        grading.deducer, grading.cells, grading.solution, min(highest, <int>EASY), watch
    )
    if level <= EASY or highest <= EASY:
        return level
    if searcher.search(searcher.memory, puzzle, Goal(2, False), NULL, watch) != 1:
        return EXTREME
    return level_of(grading.deducer, grading.cells, grading.solution, highest, watch)
