# Nothing for Python; see deduction.pxd.
