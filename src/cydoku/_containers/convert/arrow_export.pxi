# Offers buffers as an Arrow array, which any Arrow library can take over without a copy.

cdef enum:
    MOST_BUFFERS = 4


cdef struct ArrayParts:  # what an exported array points to
    PyObject* owner
    const void* buffers[MOST_BUFFERS]
    ArrowArray* children[1]
    ArrowArray child


cdef struct SchemaParts:
    PyObject* owner
    ArrowSchema* children[1]
    ArrowSchema child


cdef void* allocate(size_t size) except NULL:
    cdef void* memory = calloc(1, size)
    if not memory:
        raise MemoryError
    return memory


cdef void release_array(ArrowArray* array) noexcept with gil:
    cdef ArrayParts* parts = <ArrayParts*>array.private_data
    if parts.child.release:
        parts.child.release(&parts.child)
    Py_DECREF(<object>parts.owner)
    free(parts)
    array.release = NULL


cdef void release_schema(ArrowSchema* schema) noexcept with gil:
    cdef SchemaParts* parts = <SchemaParts*>schema.private_data
    if parts.child.release:
        parts.child.release(&parts.child)
    Py_DECREF(<object>parts.owner)
    free(parts)
    schema.release = NULL


cdef void drop_array(capsule) noexcept:
    cdef ArrowArray* array = <ArrowArray*>PyCapsule_GetPointer(capsule, "arrow_array")
    if array.release:
        array.release(array)
    free(array)


cdef void drop_schema(capsule) noexcept:
    cdef ArrowSchema* schema = <ArrowSchema*>PyCapsule_GetPointer(capsule, "arrow_schema")
    if schema.release:
        schema.release(schema)
    free(schema)


@cython.final
cdef class Export:
    """An array with at most one child. The first buffer says which are valid, or is None."""

    cdef bytes format, name
    cdef int64_t length
    cdef list buffers  # as memory views, which keep them from being resized
    cdef Export child

    def __init__(self, str format, int64_t length, buffers, Export child=None, str name=""):
        self.format, self.name, self.length = format.encode(), name.encode(), length
        self.buffers = [None if each is None else memoryview(each).cast("B") for each in buffers]
        self.child = child

    def __len__(self):
        return self.length

    def __arrow_c_array__(self, requested_schema=None):
        cdef ArrowSchema* schema = <ArrowSchema*>allocate(sizeof(ArrowSchema))
        schema_capsule = PyCapsule_New(schema, "arrow_schema", drop_schema)
        cdef ArrowArray* array = <ArrowArray*>allocate(sizeof(ArrowArray))
        array_capsule = PyCapsule_New(array, "arrow_array", drop_array)
        self.fill_schema(schema)
        self.fill_array(array)
        return schema_capsule, array_capsule

    cdef int fill_schema(self, ArrowSchema* schema) except -1:
        cdef SchemaParts* parts = <SchemaParts*>allocate(sizeof(SchemaParts))
        Py_INCREF(self)
        parts.owner, parts.children[0] = <PyObject*>self, &parts.child
        schema.format, schema.name, schema.flags = self.format, self.name, NULLABLE
        schema.n_children, schema.children = self.child is not None, parts.children
        schema.release, schema.private_data = release_schema, parts
        return 0 if self.child is None else self.child.fill_schema(&parts.child)

    cdef int fill_array(self, ArrowArray* array) except -1:
        cdef ArrayParts* parts = <ArrayParts*>allocate(sizeof(ArrayParts))
        Py_INCREF(self)
        parts.owner, parts.children[0] = <PyObject*>self, &parts.child
        array.length, array.null_count = self.length, 0 if self.buffers[0] is None else -1
        array.n_buffers, array.buffers = len(self.buffers), parts.buffers
        array.n_children, array.children = self.child is not None, parts.children
        array.release, array.private_data = release_array, parts
        for index, memory in enumerate(self.buffers):
            if memory is not None:  # Even an empty one needs an aligned address.
                parts.buffers[index] = <void*>start_of(memory) if len(memory) else <void*>parts
        return 0 if self.child is None else self.child.fill_array(&parts.child)
