"""The searches. They see cells in C arrays, and know nothing of text, files or exceptions."""
