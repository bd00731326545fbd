# Nothing for Python; see engine.pxd.
