# Nothing for Python; see carving.pxd.
