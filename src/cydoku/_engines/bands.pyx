"""Plans the count of a grid's solutions by bands; band_plan.pxd explains the method."""
from libc.math cimport INFINITY, ceil
from libc.stdint cimport int8_t, int64_t, uint8_t, uint16_t
from libc.stdlib cimport malloc
from libc.string cimport memcpy, memset

from cydoku._core.cells cimport ALL_DIGITS, CELLS, order_of_three
from cydoku._core.machine cimport count_bits
from cydoku._engines.band_plan cimport (
    BLOCK, GROUP, SPLITS, BandPlan, BoxPlan, Plan, Triples, in_blocks,
)
from cydoku._engines.workload cimport Puzzle

include "bands/splits.pxi"
include "bands/survey.pxi"


cdef struct Survey:
    StackSurvey chutes[2][3]  # the stacks, then the bands
    int8_t alike[9]  # for each digit: the last one before it that has the same cells, or -1
    bint transposed  # the cheapest way: it takes the bands for stacks,
    const uint8_t* order  # and the stacks in this order


include "bands/planning.pxi"


cdef double find_alike(const uint16_t* cells, int8_t* alike) noexcept nogil:
    """Find the digits that have the same cells, and return the number of ways to swap them."""
    cdef int digit, other, cell, differences, rank
    cdef double relabellings = 1
    for digit in range(9):
        alike[digit], rank = -1, 1
        for other in range(digit):
            differences = 0
            for cell in range(CELLS):
                differences |= cells[cell] >> digit ^ cells[cell] >> other
            if not differences & 1:
                alike[digit], rank = other, rank + 1
        relabellings *= rank
    return relabellings


cdef double ticks_per_group(
    const StackSurvey* stacks, const StackSurvey* bands, const uint8_t* order
) noexcept nogil:
    """Estimate a group's effort from the steps of the three inner loops of bands/sum.pxi."""
    cdef const StackSurvey* second = &stacks[order[1]]
    cdef const StackSurvey* third = &stacks[order[2]]
    cdef double ticks = 0.08 * second.triples.count * third.triples.count
    cdef int band
    ticks /= swaps_of(second.twins) * swaps_of(third.twins)
    for band in range(3):
        ticks += 0.02 * second.boxes[band].distinct_fillings * third.boxes[band].distinct
        ticks += 0.06 * third.boxes[band].distinct_fillings * (
            <double>bands[band].triples.count / max(bands[band].boxes[order[2]].used_count, 1)
        )
    return ticks


cdef double estimate_solutions(const Survey* survey) noexcept nogil:
    """Multiply the fillings of all boxes by each chute's chance to be right, as if independent.

    Kevin Kilfoil made this estimate for the empty grid, where it is right to 0.2%.
    """
    cdef const StackSurvey* chute
    cdef double solutions = 1
    cdef int index, band
    for index in range(6):
        chute = &survey.chutes[index // 3][index % 3]
        solutions *= chute.triples.count
        for band in range(3):
            solutions /= max(chute.boxes[band].used_count, 1)
            if index < 3:
                solutions *= chute.boxes[band].all_fillings
    return solutions


cdef void* survey_grid(Puzzle puzzle, Forecast* forecast) noexcept nogil:
    """Survey all chutes, choose the cheapest way round the grid, and forecast its cost."""
    cdef Survey* survey = <Survey*>malloc(sizeof(Survey))
    cdef uint16_t views[2][CELLS]
    cdef const uint8_t* order
    cdef double relabellings, groups, ticks, least = INFINITY
    cdef int cell, digits, view, index
    if not survey:
        return NULL
    for cell in range(CELLS):
        digits = 1 << puzzle.cells[cell] >> 1 if puzzle.cells[cell] else ALL_DIGITS
        digits &= ~puzzle.forbidden[cell] if puzzle.forbidden else ALL_DIGITS
        views[0][cell] = views[1][cell % 9 * 9 + cell // 9] = digits
    relabellings = find_alike(views[0], survey.alike)
    for view in range(2):
        for index in range(3):
            survey_stack(views[view] + 3 * index, &survey.chutes[view][index])
    for view in range(2):
        for index in range(6):
            order = order_of_three(index)
            groups = ceil(survey.chutes[view][order[0]].triples.count / relabellings / GROUP)
            ticks = ticks_per_group(survey.chutes[view], survey.chutes[1 - view], order)
            if groups * ticks < least:
                least, survey.transposed, survey.order = groups * ticks, view, order
                forecast.groups, forecast.ticks_per_group = groups, ticks
    forecast.solutions = estimate_solutions(survey)
    return survey


cdef Plan* make_plan(const void* memory) noexcept nogil:
    """Lay out the tables for the way that a survey has chosen."""
    cdef const Survey* survey = <const Survey*>memory
    cdef const StackSurvey* stacks = survey.chutes[survey.transposed]
    cdef const StackSurvey* bands = survey.chutes[not survey.transposed]
    cdef const uint8_t* order = survey.order
    cdef Plan* plan = <Plan*>malloc(sizeof(Plan) + 9 * sizeof(Numbers))
    cdef Numbers (*numbers)[3]
    cdef BoxPlan* boxes
    cdef int64_t vectors = SPLITS * (1 + BLOCK) + 2  # the scratch, and room to align it
    cdef int band, position, index
    if not plan:
        return NULL
    numbers = <Numbers (*)[3]>(plan + 1)
    for band in range(3):
        boxes = plan.bands[band].boxes
        for position in range(3):
            lay_out_box(
                &stacks[order[position]].boxes[band], &bands[band].boxes[order[position]],
                &numbers[band][position], &boxes[position],
            )
        lay_out_rows(&bands[band].triples, order, numbers[band], &plan.bands[band])
        vectors += boxes[1].column_splits * in_blocks(boxes[2].column_splits)
    for position in range(3):
        lay_out_stack(&stacks[order[position]], position, survey, numbers, plan)
    for index in range(plan.stacks[0].count):
        plan.weights[index] *= swaps_of(stacks[order[1]].twins) * swaps_of(stacks[order[2]].twins)
    plan.groups = (plan.stacks[0].count + GROUP - 1) // GROUP
    plan.workspace = vectors * GROUP * sizeof(uint16_t)
    return plan
