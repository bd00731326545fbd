"""The logic engine's steps for Python: as data, as sentences, and as output."""
