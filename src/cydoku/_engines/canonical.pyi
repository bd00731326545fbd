# Nothing for Python; see canonical.pxd.
