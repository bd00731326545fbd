"""Puzzles as text and as Python values. Nothing here knows of search."""
