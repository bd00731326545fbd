# Large buffers for the command's pipeline, so that a chunk need not fault in fresh pages.

cdef enum:
    SMALLEST_POOLED = 1 << 18  # bytes; allocators reuse smaller blocks by themselves
    MOST_POOLED = 6  # for each thread; the pipeline has no more chunks alive


@cython.final
cdef class BufferPool:
    """A pool that lends bytearrays. One is free again once only the pool refers to it.

    Each thread has its own, since without the GIL only an object's maker can count its references.
    """

    def __cinit__(self):
        self.by_thread = {}

    cdef bytearray take(self, int64_t size):
        """Return a bytearray of this size, with any content."""
        cdef list buffers = self.by_thread.setdefault(get_ident(), [])
        cdef PyObject* buffer
        cdef Py_ssize_t index
        for index in range(len(buffers)):
            buffer = PyList_GET_ITEM(buffers, index)
            if reference_count(buffer) == 1 and len(<bytearray>buffer) == size:
                return <bytearray>buffer
        cdef bytearray new = PyByteArray_FromStringAndSize(NULL, size)
        buffers.insert(0, new)
        del buffers[MOST_POOLED:]
        return new


cdef bytearray new_buffer(int64_t size, BufferPool pool):
    """Return a bytearray with any content, from the pool if there is one."""
    if pool is None or size < SMALLEST_POOLED:
        return PyByteArray_FromStringAndSize(NULL, size)
    return pool.take(size)
