"""The GPU engine, in Triton: the single-puzzle engine's triad rules, with a puzzle in each thread.

It imports PyTorch and Triton, so nothing imports it before it is needed. Read the files in order:

    words.py        how a puzzle fits in 18 registers
    pack.py         from cells to those words, and back
    propagate.py    the rules for one box, applied to three at once
    guess.py        which triad to branch on
    search.py       the loop of each thread
    launch.py       the three kernels in turn

A Triton tensor here has an element for each thread, and tuples of them stand in for arrays.
`TRITON_INTERPRET=1` runs the same source without a GPU.
"""
