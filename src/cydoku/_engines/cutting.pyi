# Nothing for Python; see cutting.pxd.
