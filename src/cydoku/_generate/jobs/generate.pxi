# `generate`: attempts at random, and then mutations of bundled puzzles.


cdef enum:
    MUTATION_STREAM = 200000  # in place of an attempt's number, for the mutations' random numbers
    DEAD_ENDS_PER_CLUE = 20  # with rules on a board over 9x9, where a proof could take hours


cdef class Generate(ThinningJob):
    """Makes one puzzle for each grid of the input, whose cells it ignores.

    Attempt a at puzzle i depends only on (seed, request, i, a), and the first attempt that
    meets the request wins. So how the attempts are spread over lanes and threads changes nothing.
    """

    cdef uint64_t seed, users_seed
    cdef object request  # They keep the bytes below alive, and say what the numbers are.
    cdef Target target
    cdef int attempts, mutations, moves, far_mutations, floor
    cdef const uint8_t* specimens
    cdef uint64_t specimen_count
    cdef const uint8_t* given_grid  # or NULL
    cdef bint gave_up
    cdef bint has_no_grid

    def __cinit__(self):
        self.operation = OPERATIONS["generate"]

    def __init__(self, uint64_t seed, request):
        self.seed, self.request, self.symmetry = seed ^ request.salt, request, request.symmetry
        self.target.fewest_clues, self.target.most_clues = request.clues
        self.target.lowest, self.target.highest = request.tenths
        self.target.level, self.target.techniques = request.level, request.techniques
        self.target.hardest = request.techniques if request.is_hardest else 0
        self.attempts, self.moves = request.attempts, request.moves
        self.mutations = request.mutations
        self.far_mutations, self.users_seed = request.far_mutations, seed
        cdef bytes specimens = request.specimens, solution = request.solution
        self.specimens, self.specimen_count = specimens, len(specimens) // CELLS
        self.given_grid = <const uint8_t*>solution if solution else NULL
        self.floor = request.floor
        if not self.attempts:
            self.largest_block = 1
        elif needs_logic(&self.target):  # These take many attempts each, which fill the lanes.
            self.largest_block = 16

    cpdef Results run(self, Puzzles puzzles, threads=None, timeout=None):
        results = ThinningJob.run(self, puzzles, threads, timeout)
        if self.has_no_grid:
            raise Unattainable("no grid meets these rules")
        if self.gave_up:
            raise Unattainable(f"no such puzzle turned up in {self.request.effort()}")
        return results

    cdef void do_block(
        self, Thinning* thinning, int64_t start, int size, Watch* watch
    ) noexcept nogil:
        cdef Judge judge = Judge(self.target, required(logic_engine().open(), watch), watch)
        cdef int64_t index
        if not judge.workspace:
            return
        self.attempt_all(thinning, start, size, &judge)
        for index in range(start, start + size):
            if self.status[index] != UNIQUE and not watch.stopped:
                self.mutate(thinning, index, &judge)
        logic_engine().close(judge.workspace)

    cdef void attempt_all(
        self, Thinning* thinning, int64_t start, int size, Judge* judge
    ) noexcept nogil:
        # Those made so far, for each puzzle of the block.
        cdef int* attempts = <int*>required(calloc(size, sizeof(int)), judge.watch)
        cdef CandidatePuzzle* candidate
        cdef int index, count
        thinning.stay_simple = self.target.level == SIMPLE
        while not judge.watch.stopped and (
            count := self.start_wave(thinning, start, size, attempts, judge.watch)
        ):
            thin_out(thinning, count, judge.watch)
            for index in range(count):
                candidate = &thinning.candidates[index]
                if must_stop(judge.watch, 1000 if self.target.level else 1):
                    break
                if (
                    self.status[start + candidate.source] != UNIQUE
                    and not clues_astray(&self.target, candidate.clue_count)
                    and is_as_hard_as_target(judge, candidate.cells, candidate.solution)
                ):
                    self.deliver(start, candidate)
        free(attempts)

    cdef int start_wave(
        self, Thinning* thinning, int64_t start, int size, int* attempts, Watch* watch
    ) noexcept nogil:
        """Set up the next attempts, more for a puzzle the more it has failed, and count them."""
        cdef int offset, last, count = 0
        for offset in range(size):
            if self.status[start + offset] == UNIQUE:
                continue
            if attempts[offset] == self.attempts and not self.mutations:
                self.give_up(watch)
                return 0
            last = min(attempts[offset] + attempts[offset] // 2 + 1, self.attempts)
            while attempts[offset] < last and count < MAX_THINNED and not must_stop(watch, 500):
                self.start_candidate(thinning, count, start + offset, attempts[offset])
                thinning.candidates[count].source = offset
                attempts[offset] += 1
                count += 1
        return count

    cdef void start_candidate(
        self, Thinning* thinning, int number, int64_t index, int attempt
    ) noexcept nogil:
        cdef CandidatePuzzle* candidate = &thinning.candidates[number]
        cdef Random random = random_for(self.seed, self.puzzles.first + index, attempt)
        if self.given_grid:
            memcpy(candidate.cells, self.given_grid, CELLS)
        else:
            fill_grid(&random, candidate.cells)
        memcpy(candidate.solution, candidate.cells, CELLS)
        candidate.order_size = mix_orbits(&random, &thinning.partner[0], CELLS, &candidate.order[0])
        candidate.fewest_clues = self.draw_clues(&random)

    cdef int draw_clues(self, Random* random) noexcept nogil:
        """Draw the number of clues at which an attempt is to stop."""
        cdef int fewest = self.target.fewest_clues
        return fewest + below(random, self.target.most_clues - fewest + 1) if fewest else self.floor

    cdef void mutate(self, Thinning* thinning, int64_t index, Judge* judge) noexcept nogil:
        """Mutate specimens into a puzzle.

        Puzzles that follow each other start from different ones.
        """
        cdef Random random = random_for(self.seed, 0, 0)
        cdef uint64_t place = self.puzzles.first + index, count = self.specimen_count
        cdef uint64_t specimen = next_word(&random) % count + place
        cdef uint8_t* puzzle = self.values + CELLS * index
        cdef int number
        cdef bint has_arrived
        random = random_for(self.seed, place, MUTATION_STREAM)
        thinning.stay_simple = False
        for number in range(self.far_mutations + self.mutations):
            shuffle_grid(&random, self.specimens + CELLS * (specimen % count), puzzle)
            if number < self.far_mutations:
                has_arrived = mutate_far(puzzle, self.users_seed, &random, thinning, judge)
            else:
                has_arrived = mutate_away(puzzle, self.moves, &random, thinning, judge)
            if has_arrived:
                self.status[index] = UNIQUE
            if self.status[index] == UNIQUE or judge.watch.stopped:
                return
            specimen = next_word(&random)
        self.give_up(judge.watch)

    cdef uint8_t compute(
        self, int64_t index, const uint8_t* cells, uint8_t* value, Searcher* searcher, Watch* watch
    ) noexcept nogil:
        cdef Random random
        cdef int attempt
        if not is_open(self, searcher, watch):
            return INVALID
        for attempt in range(self.attempts):
            random = random_for(self.seed, self.puzzles.first + index, attempt)
            if self.attempt(searcher, &random, value, watch) or watch.stopped:
                return UNIQUE
        self.give_up(watch)
        return INVALID

    cdef bint attempt(
        self, Searcher* searcher, Random* random, uint8_t* value, Watch* watch
    ) noexcept nogil:
        return self.draw(searcher, random, value, watch) and self.carve(
            searcher, random, value, watch
        )

    cdef bint draw(
        self, Searcher* searcher, Random* random, uint8_t* cells, Watch* watch
    ) noexcept nogil:
        if self.given_grid:
            memcpy(cells, self.given_grid, self.shape.area)
        elif not draw_grid(searcher, self.shape.side, random, cells, watch) and not watch.stopped:
            self.has_no_grid = True
            self.give_up(watch)
        return not watch.stopped

    cdef bint carve(
        self, Searcher* searcher, Random* random, uint8_t* cells, Watch* watch
    ) noexcept nogil:
        """Remove clues from a full grid, and say whether as many are left as the target asks."""
        cdef Carving carving
        self.plan(&carving, random)
        return not clues_astray(&self.target, carve(searcher, &carving, cells, watch))

    cdef void plan(self, Carving* carving, Random* random) noexcept nogil:
        cdef int cell, side = self.shape.side
        carving.area = self.shape.area
        carving.budget = DEAD_ENDS_PER_CLUE if self.programs and side > 9 else INT64_MAX
        for cell in range(carving.area):
            carving.partner[cell] = partner_of(cell, side, self.symmetry)
        carving.order_size = mix_orbits(random, &carving.partner[0], side * side, &carving.order[0])
        carving.fewest_clues = self.draw_clues(random)

    cdef void give_up(self, Watch* watch) noexcept nogil:
        self.gave_up = watch.stopped = True
        self.cancel()
