# `generate` with a variant, or with rules and a level. _generate/variant_kinds.py proposes rules
# that a full grid meets, and _engines/generator/paring.pxi makes the puzzle.


cdef enum:
    DEAD_ENDS_FOR_GRID = 200  # A jigsaw's layout is dropped if it takes more to fill it.
    DEAD_ENDS_FOR_PROOF = 200  # that a puzzle can do without clues, or without a rule
    CHOOSY_ATTEMPTS = 50  # Only these insist on a default level, and on each kind being needed.


cdef class GenerateVariant(Generate):
    """Makes a puzzle and its `Rules` for each board of the input, which has the call's rules."""

    cdef object design  # the `Design`
    cdef bint is_level_optional

    def __init__(self, uint64_t seed, request, design):
        Generate.__init__(self, seed, request)
        self.design, self.is_level_optional, self.new_rules = design, request.is_level_optional, []

    cdef uint8_t compute(
        self, int64_t index, const uint8_t* cells, uint8_t* value, Searcher* searcher, Watch* watch
    ) noexcept nogil:
        with gil:
            try:
                self.new_rules[index] = self.make(index, searcher, value, watch)
            except BaseException as error:
                self.stop_with(error, watch)
        return UNIQUE

    cdef object make(self, int64_t index, Searcher* base, uint8_t* cells, Watch* watch):
        """Make attempts until one has written a puzzle's clues, and return its rules."""
        cdef uint8_t solution[MOST_CELLS]
        cdef Random random
        cdef Dice dice = Dice.__new__(Dice)
        cdef int attempt
        dice.random, dice.shape = &random, self.shape
        for attempt in range(self.attempts):
            random = random_for(self.seed, self.puzzles.first + index, attempt)
            sketch = self.design.start(dice)
            is_choosy = attempt < CHOOSY_ATTEMPTS
            if self.fill(sketch, base, &random, solution, watch) and sketch.add_marks(is_choosy):
                if rules := self.pare(sketch, is_choosy, &random, solution, cells, watch):
                    return rules
            if must_stop(watch, 500):
                return None
        self.give_up(watch)
        return None

    cdef bint fill(
        self, sketch, Searcher* base, Random* random, uint8_t* solution, Watch* watch
    ) except -1:
        """Give a sketch its solution and any regions, and say whether it has got them."""
        cdef Searcher searcher
        cdef bint has_grid = False
        # Most layouts of a large jigsaw have no grid, so there the grid comes first.
        if not self.design.is_jigsaw or self.shape.side > 9 or self.given_grid:
            with nogil:
                has_grid = self.draw(base, random, solution, watch)
            sketch.grid = solution[:self.shape.area]
            return has_grid and sketch.add_regions()
        if not sketch.add_regions():
            return False
        rules = sketch.compile()
        searcher = self.variants.open(program_of(rules))
        with nogil:
            if required(searcher.memory, watch):
                self.variants.set_budget(searcher.memory, DEAD_ENDS_FOR_GRID)
                has_grid = draw_grid(&searcher, self.shape.side, random, solution, watch)
            free(searcher.memory)
        sketch.grid = solution[:self.shape.area]
        return has_grid

    cdef object pare(
        self, sketch, bint is_choosy, Random* random, const uint8_t* solution, uint8_t* cells,
        Watch* watch,
    ):
        """Pare a sketch down to a puzzle, and return its rules; or None if it is not as asked."""
        cdef RuleParing own = start_paring(
            self, sketch.compile(), sketch.droppable, cells, DEAD_ENDS_FOR_PROOF, watch
        )
        cdef int level = self.target.level if is_choosy or not self.is_level_optional else 0
        cdef Carving carving
        cdef bint is_made
        own.paring.solution = solution
        with nogil:
            memset(cells, 0, self.shape.area)
            self.plan(&carving, random)
            if 0 < level < EXTREME:
                is_made = pare_to_level(&own.paring, &carving, &self.target, watch)
            else:
                is_made = self.pare_while_unique(&own.paring, &carving, watch)
            if is_made and level == EXTREME:
                is_made = HARD < level_of_variant(
                    self.variants, own.paring.kept, cells, solution, HARD, watch
                )
        for numbers in sketch.numbers_by_kind if is_choosy else ():
            is_made = is_made and own.needs_any(numbers, watch)
        return own.rules_left() if is_made and not watch.stopped else None

    cdef bint pare_while_unique(
        self, Paring* paring, Carving* carving, Watch* watch
    ) noexcept nogil:
        """Drop clues and then rules, and say whether as many clues are left as the target asks."""
        cdef Searcher searcher
        cdef bint is_made = False
        if self.target.most_clues:
            memcpy(paring.cells, paring.solution, self.shape.area)
            searcher = self.variants.open(paring.program)
            if required(searcher.memory, watch):
                clues = carve(&searcher, carving, paring.cells, watch)
                is_made = not clues_astray(&self.target, clues)
            free(searcher.memory)
        else:
            is_made = is_proved_unique(paring, watch)
        if is_made:
            drop_spare_rules(paring, watch)
        return is_made
