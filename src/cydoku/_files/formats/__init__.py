"""One module for each file format. `format_table.py` names them, and loads each on first use.

These modules may import all the rest of `_files`. Read `npy.py` first: it is a short reader and
writer, and so the model for a new format.
"""
