# Nothing for Python; see notes.pxd.
