# Nothing for Python; see walking.pxd.
