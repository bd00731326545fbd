"""Python values, arrays and columns: to puzzles, and results back in kind."""
