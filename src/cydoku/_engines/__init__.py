"""The searches. They see cells in C arrays, and know nothing of text, files or exceptions.

This package imports only `_core`. Read `classic.pyx` first: it is plain backtracking, and defines
the answer that the others must give. docs/how-it-works.md leads from it to each of them.

    classic.pyx     iterative backtracking
    single/         one 9x9 in SIMD vectors; start with `grid.pxi` and `search.pxi`
    lanes/          the bit-sliced SIMD batch solver; start with `state.pxi` and `search.pxi`
    gpu/            batches of 9x9 on a GPU, in Triton; start with `words.py` and `search.py`
    small/          batches of 4x4 and 6x6
    cdcl/           the CDCL solver, for any size; start with `state.pxi` and `search.pxi`
    variants/       the constraint solver for rules; start with `state.pxi` and `search.pxi`
    bands/          exact counting by bands; start with `band_plan.pxd`
    levels/         `rate` on 9x9
    logic/          Sudoku Explainer's techniques; start with `board.pxi` and `procedure.pxi`
    deduction/      levels and steps at other sizes; start with `position.pxi`
    generator/      filling grids, removing clues, cutting cages, and mutating rare puzzles
    minlex/         the minlex form

`source.pxi` is built once for each instruction set, and `kernel.pyx` chooses among the builds.

Inner loops often add or mask a truth value where other code would have an `if`, as in
`count += is_single(left)` after a store. Such a branch could not be predicted, and would cost more
than the work that it saves.
"""
