# Nothing for Python; see classic.pxd.
