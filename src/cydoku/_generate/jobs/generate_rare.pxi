# `generate` for a pattern, and for under 20 clues.


cdef enum:
    FAMILIES = 4  # that take turns, so that no batch comes from just one


cdef struct Jury:  # what it takes to tell whether a puzzle is as hard as the target
    Judge judge
    Searcher* searcher
    void* deducer  # for a level at the other sizes; or NULL
    const VariantEngine* variants  # for a level with rules; or NULL


cdef bint suits(void* context, const uint8_t* cells) noexcept nogil:
    cdef Jury* jury = <Jury*>context
    cdef Watch* watch = jury.judge.watch
    cdef uint8_t solution[MOST_CELLS]
    cdef int level = jury.judge.target.level
    if not (jury.deducer or jury.variants):
        return is_as_hard_as_target(&jury.judge, cells, NULL)
    jury.searcher.search(jury.searcher.memory, Puzzle(cells, NULL), Goal(1, False), solution, watch)
    if watch.stopped:
        return False
    if jury.deducer:
        return level == level_of(jury.deducer, cells, solution, level, watch)
    program = jury.searcher.program
    return level == level_of_variant(jury.variants, program, cells, solution, level, watch)


cdef class GeneratePattern(Generate):
    """Makes puzzles with clues in given cells. Its attempts are the rounds of its climbs."""

    cdef const uint8_t* has_clue

    def __init__(self, uint64_t seed, request):
        Generate.__init__(self, seed, request)
        cdef bytes pattern = request.pattern
        self.has_clue = pattern

    cdef void work_on_nine(self, Watch* watch) noexcept nogil:
        self.work_on_each(watch)

    cdef uint8_t compute(
        self, int64_t index, const uint8_t* cells, uint8_t* value, Searcher* searcher, Watch* watch
    ) noexcept nogil:
        cdef Random random = random_for(self.seed, self.puzzles.first + index, 0)
        cdef Judge judge = Judge(self.target, required(logic_engine().open(), watch), watch)
        cdef Jury jury = Jury(judge, searcher, NULL, NULL)
        cdef Climb task = Climb(self.shape, searcher, suits, &jury, self.attempts)
        cdef bint is_found = False
        if self.target.level and self.programs:
            jury.variants = self.variants
        elif self.target.level and not self.is_nine:
            jury.deducer = required(open_deducer(self.shape), watch)
        if self.is_nine and not self.programs:
            task.searcher = NULL
        while not (is_found or watch.stopped):
            if not task.rounds:
                self.give_up(watch)
            elif self.start(&task, &random, value, watch):
                is_found = climb(&task, &random, value, watch)
        free(jury.deducer)
        if jury.judge.workspace:
            logic_engine().close(jury.judge.workspace)
        return UNIQUE

    cdef bint start(self, Climb* task, Random* random, uint8_t* cells, Watch* watch) noexcept nogil:
        """Start a climb from a full grid's digits in the pattern's cells."""
        cdef int cell
        if not (task.searcher or self.given_grid):
            fill_grid(random, cells)
        elif not task.searcher or is_open(self, task.searcher, watch):
            self.draw(task.searcher, random, cells, watch)
        for cell in range(self.shape.area):
            if not self.has_clue[cell]:
                cells[cell] = 0
        return not watch.stopped


cdef class GenerateFew(Generate):
    """Makes puzzles with few clues.

    A family depends only on the seed, the request and its place.
    """

    def __init__(self, uint64_t seed, request):
        Generate.__init__(self, seed, request)
        self.largest_block, self.piece_multiple = 1, FAMILIES * FAMILY

    cdef void do_block(
        self, Thinning* thinning, int64_t start, int size, Watch* watch
    ) noexcept nogil:
        """Make a whole family, if this is its first puzzle in the batch."""
        cdef int64_t index, place = self.puzzles.first + start
        cdef int member, found, first = place % self.piece_multiple // FAMILIES
        cdef int end = min(<int64_t>FAMILY, first + 1 + (self.puzzles.size - 1 - start) // FAMILIES)
        cdef uint8_t family[FAMILY * CELLS]
        cdef Random random = random_for(self.seed, place - FAMILIES * first, 0)
        if first and start >= FAMILIES:
            return
        cdef Judge judge = Judge(self.target, required(logic_engine().open(), watch), watch)
        if not judge.workspace:
            return
        found = find_family(&random, thinning, &judge, end, family)
        logic_engine().close(judge.workspace)
        for member in range(first, found):
            index = start + FAMILIES * (member - first)
            memcpy(self.values + CELLS * index, family + CELLS * member, CELLS)
            self.status[index] = UNIQUE
        if found < end and not watch.stopped:
            self.give_up(watch)
