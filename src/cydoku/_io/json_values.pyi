# Nothing for Python; see json_values.pxd.
