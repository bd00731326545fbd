# Nothing for Python; see rate.pxd.
