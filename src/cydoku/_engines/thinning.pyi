# Nothing for Python; see thinning.pxd.
