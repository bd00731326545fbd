# Nothing for Python; see minlex.pxd.
