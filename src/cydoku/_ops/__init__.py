"""A module for each operation, with its functions `f` and `f_many` and its `Command`."""
