# Nothing for Python; see cdcl.pxd.
