# `generate(level=)` at the other sizes.


cdef class GenerateGraded(Generate):
    cdef bint attempt(
        self, Searcher* searcher, Random* random, uint8_t* cells, Watch* watch
    ) noexcept nogil:
        cdef Carving carving
        cdef Grading grading
        grading.target, grading.searcher, grading.cells = &self.target, searcher, cells
        grading.deducer = required(open_deducer(self.shape), watch)
        cdef bint is_made = False
        if grading.deducer and self.draw(searcher, random, grading.solution, watch):
            memcpy(cells, grading.solution, self.shape.area)
            if self.target.level < EXTREME and (self.target.fewest_clues or self.floor):
                self.plan(&carving, random)
                is_made = carve_to_level(&grading, &carving, watch)
            elif self.carve(searcher, random, cells, watch):
                level = level_of(grading.deducer, cells, grading.solution, self.target.level, watch)
                is_made = level == self.target.level
        free(grading.deducer)
        return is_made
