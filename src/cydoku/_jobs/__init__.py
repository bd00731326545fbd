"""Runs the engines over buffers of cells: threads, time-outs, Ctrl-C and executors."""
