"""Puzzles as files and as Python values. Nothing here knows of search."""
