# Nothing for Python; see probe.pxd.
