"""Reading and writing boards other than 9x9. None of this is loaded for a plain 9x9 input."""
