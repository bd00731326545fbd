# What a new puzzle is to be like: the *target* of the generator.
from libc.stdint cimport uint8_t, uint64_t

from cydoku._core.cells cimport CELLS
from cydoku._engines.kernel cimport active_kernel
from cydoku._engines.logic.engine cimport STUCK, Inquiry, Report, logic_engine
from cydoku._engines.watch cimport Watch
from cydoku._engines.workload cimport Goal, Puzzle


cdef struct Target:
    int fewest_clues  # 0 for a minimal puzzle
    int most_clues
    int level  # 0 for any
    int lowest  # in tenths
    int highest
    uint64_t techniques  # as in a Report
    uint64_t hardest  # likewise; 0 for any


cdef struct Judge:  # one for each thread
    Target target
    void* workspace  # of the logic engine
    Watch* watch


cdef inline int clues_astray(const Target* target, int clues) noexcept nogil:
    return max(target.fewest_clues - clues, clues - target.most_clues, 0)


cdef inline bint needs_logic(const Target* target) noexcept nogil:
    return target.lowest > 0 or target.highest < STUCK or target.techniques != 0


cdef inline bint is_as_hard_as_target(
    Judge* judge, const uint8_t* cells, const uint8_t* solution
) noexcept nogil:
    """Say whether a puzzle has the target's level, rating and techniques.

    It must have one solution: the one that is given, or NULL if that is not known.
    """
    cdef const Target* target = &judge.target
    cdef Puzzle puzzle = Puzzle(cells, NULL)
    cdef uint8_t found[CELLS]
    cdef Report report
    if target.level:
        if active_kernel().rate(cells, solution, target.level, judge.watch).level != target.level:
            return False
    if not needs_logic(target):
        return not judge.watch.stopped
    if not solution:
        active_kernel().search(puzzle, Goal(1, False), found, judge.watch)
        solution = found
    report = logic_engine().reason(
        judge.workspace, Inquiry(puzzle, solution, target.highest, False, False), judge.watch
    )
    return (
        target.lowest <= report.tenths <= target.highest
        and report.techniques & target.techniques == target.techniques
        and target.hardest in (0, report.hardest)
        and not judge.watch.stopped
    )
