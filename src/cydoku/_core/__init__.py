"""The types that all other packages share: boards, puzzles, results, statuses and errors.

This package imports no other part of cydoku. Read `puzzles.pyx` first, and then `results.pyx`:
every operation turns `Puzzles` into `Results`. `operations.py` says what each operation takes.
"""
