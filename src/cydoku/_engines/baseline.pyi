KERNEL: object  # a capsule; see kernel.pxd
