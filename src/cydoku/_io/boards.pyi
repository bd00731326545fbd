# Nothing for Python; see boards.pxd.
