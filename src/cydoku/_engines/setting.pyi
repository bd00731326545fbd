# Nothing for Python; see setting.pxd.
