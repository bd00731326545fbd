"""The logic engine: solves a puzzle as a player does, on the scale of Sudoku Explainer 1.2.1."""
