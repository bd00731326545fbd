"""`solve_many` and `count_many` on a GPU: the choice of engine, the copies, and the hand-back.

This package may import the core. Only `choice.py` can be loaded without PyTorch and Triton, so read
it first. `on_card.py` is for tensors that are there already, and `from_host.py` for all else. The
kernels are in `_engines/gpu`.
"""
