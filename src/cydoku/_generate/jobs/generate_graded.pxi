# `generate(level=)` at the other sizes.


cdef class GenerateGraded(Generate):
    cdef bint attempt(
        self, Searcher* searcher, Random* random, uint8_t* cells, Watch* watch
    ) noexcept nogil:
        cdef Carving carving
        cdef GradedCarving graded
        graded.target, graded.searcher, graded.cells = &self.target, searcher, cells
        graded.deducer = required(open_deducer(self.shape), watch)
        cdef bint is_made = False
        if graded.deducer and self.draw(searcher, random, graded.solution, watch):
            memcpy(cells, graded.solution, self.shape.area)
            if self.target.level < EXTREME and (self.target.fewest_clues or self.floor):
                self.plan(&carving, random)
                is_made = carve_to_level(&graded, &carving, watch)
            elif self.carve(searcher, random, cells, watch):
                level = level_of(graded.deducer, cells, graded.solution, self.target.level, watch)
                is_made = level == self.target.level
        free(graded.deducer)
        return is_made
