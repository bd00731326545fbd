# What a new puzzle is to be like.
from libc.stdint cimport uint8_t, uint64_t

from cydoku._core.cells cimport CELLS
from cydoku._engines.kernel cimport active_kernel
from cydoku._engines.logic.engine cimport STUCK, Inquiry, Report, logic_engine
from cydoku._engines.watch cimport Watch
from cydoku._engines.workload cimport Goal, Puzzle


cdef struct Wish:
    int fewest_clues  # 0 for a minimal puzzle
    int most_clues
    int level  # 0 for any
    int lowest  # in tenths
    int highest
    uint64_t techniques  # as in a Report
    uint64_t hardest  # likewise; 0 for any


cdef struct Judge:  # one for each thread
    Wish wish
    void* workspace  # of the logic engine
    Watch* watch


cdef inline int clues_astray(const Wish* wish, int clues) noexcept nogil:
    return max(wish.fewest_clues - clues, clues - wish.most_clues, 0)


cdef inline bint needs_logic(const Wish* wish) noexcept nogil:
    return wish.lowest > 0 or wish.highest < STUCK or wish.techniques != 0


cdef inline bint is_as_hard_as_wished(
    Judge* judge, const uint8_t* cells, const uint8_t* solution
) noexcept nogil:
    """The puzzle must have one solution: that one, or NULL if it is not known."""
    cdef const Wish* wish = &judge.wish
    cdef Puzzle puzzle = Puzzle(cells, NULL)
    cdef uint8_t found[CELLS]
    cdef Report report
    if wish.level:
        if active_kernel().rate(cells, solution, wish.level, judge.watch).level != wish.level:
            return False
    if not needs_logic(wish):
        return not judge.watch.stopped
    if not solution:
        active_kernel().search(puzzle, Goal(1, False), found, judge.watch)
        solution = found
    report = logic_engine().reason(
        judge.workspace, Inquiry(puzzle, solution, wish.highest, False, False), judge.watch
    )
    return (
        wish.lowest <= report.tenths <= wish.highest
        and report.techniques & wish.techniques == wish.techniques
        and wish.hardest in (0, report.hardest)
        and not judge.watch.stopped
    )
