"""One module for each operation: its job, its functions `f` and `f_many`, and its command.

A module that has a `Command` is the command of that name.
"""
