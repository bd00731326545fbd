# Nothing for Python; see general.pxd.
