# Nothing for Python; see constraints.pxd.
