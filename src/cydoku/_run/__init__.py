"""Runs jobs on batches of puzzles: threads, time-outs, Ctrl-C and executors."""
