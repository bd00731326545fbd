"""`--keep`: writing the input's own rows again, with the results as further columns.

These modules import the reader's `kept_rows.py`, and no format. Read `as_text.py` first.
"""
