"""The vocabulary of all layers: boards, puzzles, results, statuses and errors."""
