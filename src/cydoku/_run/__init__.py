"""Runs jobs on batches of puzzles, with threads, timeouts, Ctrl-C and executors.

This package imports `_engines` and `_core`. Read `job.pyx` first: every operation is a subclass of
its `Job`. `dispatch.py` cuts a batch into pieces, for a progress bar, an executor or the command.
"""
