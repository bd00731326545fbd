"""The logic engine, which rates and explains with Sudoku Explainer's techniques.

It is built for each instruction set, and imports only `_core` and the engines' shared headers. Read
`board.pxi` and `procedure.pxi` first.
"""
