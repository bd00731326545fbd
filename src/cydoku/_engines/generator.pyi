# Nothing for Python; see generator.pxd.
