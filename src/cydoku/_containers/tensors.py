"""Views whatever speaks DLPack, `__array__` or the buffer protocol as a NumPy array, and back."""

from __future__ import annotations

import sys
from typing import Any

_IN_MAIN_MEMORY = 1, 3, 11  # DLPack's devices: the processor, and memory pinned by CUDA or ROCm


def is_array(value: object) -> bool:
    """Say whether a value is a NumPy array, without importing NumPy."""
    numpy = sys.modules.get("numpy")
    return numpy is not None and isinstance(value, numpy.ndarray)


def as_array(value: Any) -> Any:
    """Return a value as a NumPy array, or None if it speaks none of the protocols."""
    kind = type(value)
    if not (hasattr(kind, "__dlpack__") or hasattr(kind, "__array__") or _is_buffer(value)):
        return None
    try:
        import numpy
    except ImportError:
        raise TypeError(
            f"reading a {kind.__name__} takes NumPy; install it, or pass lists"
        ) from None
    if hasattr(kind, "__dlpack_device__") and value.__dlpack_device__()[0] not in _IN_MAIN_MEMORY:
        raise TypeError(
            "the tensor is not in the processor's memory; move it there, as with .cpu()"
        )
    if hasattr(kind, "__dlpack__"):
        try:
            return numpy.from_dlpack(value)
        except (BufferError, RuntimeError, TypeError, ValueError):
            # DLPack has only numbers, and no gradients.
            value = value.detach() if hasattr(kind, "detach") else value
    return numpy.asarray(value)


def like_tensor(tensor: Any, array: Any) -> Any:
    """Return a NumPy array in the tensor's own library, if that can take it."""
    if array.dtype.kind not in "iubf" or not hasattr(tensor, "__dlpack__"):
        return array
    packages = [base.__module__.partition(".")[0] for base in type(tensor).__mro__]
    libraries = [*map(sys.modules.get, packages)]
    if hasattr(tensor, "__array_namespace__"):
        libraries.insert(0, tensor.__array_namespace__())
    for library in libraries:
        if convert := getattr(library, "from_dlpack", None):
            return (
                convert(array)
                if array.dtype.kind in "bf"
                else _require_unchanged(convert(array), array)
            )
    return array


def _require_unchanged(tensor: Any, array: Any) -> Any:
    """Return the tensor, unless its library has narrowed an integer, as JAX does."""
    taken = as_array(tensor)
    if taken.dtype != array.dtype and (changed := array[taken != array]).size:
        raise OverflowError(
            f"{changed[0]} does not fit a tensor of {taken.dtype}; pass a NumPy array or a limit"
        )
    return tensor


def like_array(model: Any, items: Any) -> Any:
    """Return lists as the same kind of array, tensor or pandas object as the model."""
    dtype = as_array(model).dtype  # Strings may have become longer.
    array = sys.modules["numpy"].array(items, dtype.kind if dtype.kind in "SU" else dtype)
    if hasattr(model, "iloc"):
        return model._constructor(array, *model.axes)
    return array if is_array(model) else like_tensor(model, array)


def _is_buffer(value: Any) -> bool:
    try:
        memoryview(value).release()
    except TypeError:
        return False
    return True
