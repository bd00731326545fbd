# Nothing for Python; see supervisor.pxd.
