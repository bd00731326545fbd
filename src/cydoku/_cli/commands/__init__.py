"""The commands, in a module for each package of operations. A run loads only its own.

These modules may import the rest of `_cli` and any operation. Read `base.py` first.
"""
