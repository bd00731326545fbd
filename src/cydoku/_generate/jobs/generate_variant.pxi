# `generate(variant=)`: cut the board into cages or regions, and make a puzzle for those.


cdef enum:  # A layout is dropped if it takes more dead ends:
    DEAD_ENDS_FOR_GRID = 200  # to fill a jigsaw
    DEAD_ENDS_FOR_KILLER = 200  # or to show that a killer needs no clue


cdef class GenerateVariant(Generate):
    """Makes a `NewVariant` for each puzzle of the input, which has the other rules."""

    cdef bint is_killer

    def __init__(self, uint64_t seed, request):
        Generate.__init__(self, seed, request)
        self.kind, self.is_killer = kinds.NewVariant(request.side ** 2), request.variant == "killer"

    cdef bint attempt(
        self, Searcher* base, Random* random, uint8_t* value, Watch* watch
    ) noexcept nogil:
        cdef int side = self.shape.side, area = self.shape.area
        cdef uint8_t* solution = value + area
        cdef uint8_t* labels = solution + area
        # Most layouts of a large jigsaw have no grid, so there the grid comes first.
        cdef bint has_grid = self.is_killer or side > 9 or self.given_grid != NULL
        cdef int32_t* program
        if has_grid and not self.draw(base, random, solution, watch):
            return False
        if self.is_killer:
            if not cut_cages(random, side, solution, labels):
                return False
            program = with_cages(base.program, solution, labels)
        else:
            if not bend_regions(random, self.shape, solution if has_grid else NULL, labels):
                return False
            program = with_regions(base.program, labels)
        cdef bint is_made = required(program, watch) != NULL and self.make_puzzle(
            program, has_grid, random, value, watch
        )
        free(program)
        return is_made

    cdef bint make_puzzle(
        self, const int32_t* program, bint has_grid, Random* random, uint8_t* cells, Watch* watch
    ) noexcept nogil:
        cdef Searcher searcher = self.variants.open(program)
        cdef uint8_t* solution = cells + self.shape.area
        cdef Goal goal = Goal(2, False)
        cdef bint is_made = False
        if not required(searcher.memory, watch):
            return False
        if not has_grid:
            self.variants.set_budget(searcher.memory, DEAD_ENDS_FOR_GRID)
            has_grid = draw_grid(&searcher, self.shape.side, random, solution, watch)
        if has_grid and self.target.most_clues:
            memcpy(cells, solution, self.shape.area)
            is_made = self.carve(&searcher, random, cells, watch)
        elif has_grid:
            memset(cells, 0, self.shape.area)
            self.variants.set_budget(searcher.memory, DEAD_ENDS_FOR_KILLER)
            count = searcher.search(searcher.memory, Puzzle(cells, NULL), goal, NULL, watch)
            is_made = count == 1 and self.variants.set_budget(searcher.memory, 0) >= 0
        free(searcher.memory)
        return is_made
