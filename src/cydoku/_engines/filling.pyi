# Nothing for Python; see filling.pxd.
