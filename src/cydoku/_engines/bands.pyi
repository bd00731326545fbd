# Nothing for Python; see bands.pxd.
