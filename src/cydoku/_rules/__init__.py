"""Variant Sudoku: what each rule means, and how other programs write it down."""
