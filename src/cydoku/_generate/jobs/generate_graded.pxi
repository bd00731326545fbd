# `generate(level=)` at the other sizes.


cdef class GenerateGraded(Generate):
    cdef bint attempt(
        self, Searcher* searcher, Random* random, uint8_t* cells, Watch* watch
    ) noexcept nogil:
        cdef Carving carving
        cdef Grading grading
        grading.wish, grading.searcher, grading.cells = &self.wish, searcher, cells
        grading.deducer = required(open_deducer(self.shape), watch)
        cdef bint is_made = False
        if grading.deducer and self.draw(searcher, random, grading.solution, watch):
            memcpy(cells, grading.solution, self.shape.area)
            if self.wish.level < EXTREME and (self.wish.fewest_clues or self.floor):
                self.plan(&carving, random)
                is_made = carve_to_level(&grading, &carving, watch)
            elif self.carve(searcher, random, cells, watch):
                level = level_of(grading.deducer, cells, grading.solution, self.wish.level, watch)
                is_made = level == self.wish.level
        free(grading.deducer)
        return is_made
