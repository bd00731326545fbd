ENGINE: object  # a capsule; see kernel.pxd
