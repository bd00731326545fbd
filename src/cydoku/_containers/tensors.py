"""Views whatever speaks DLPack, `__array__` or the buffer protocol as a NumPy array, and back.

A tensor of PyTorch, CuPy or JAX that is on a GPU is copied, and its answers are copied back.
"""

from __future__ import annotations

import re
import sys
from typing import Any

# DLPack's types of device. Main memory may be the processor's own, or pinned by CUDA or ROCm.
CUDA, _IN_MAIN_MEMORY = 2, (1, 3, 11)


def is_array(value: object) -> bool:
    """Say whether a value is a NumPy array, without importing NumPy."""
    numpy = sys.modules.get("numpy")
    return numpy is not None and isinstance(value, numpy.ndarray)


def device_type_of(value: Any) -> int | None:
    """Return a tensor's type of device as DLPack numbers it, or None for any other value."""
    return int(value.__dlpack_device__()[0]) if hasattr(type(value), "__dlpack_device__") else None


def is_on_a_card(value: Any) -> bool:
    """Say whether a value is a tensor outside main memory."""
    is_tensor = hasattr(type(value), "__dlpack_device__") and hasattr(value, "device")
    return is_tensor and device_type_of(value) not in _IN_MAIN_MEMORY


def library_of(tensor: Any) -> Any:
    """Return the module that makes such tensors from DLPack, or None."""
    packages = [base.__module__.partition(".")[0] for base in type(tensor).__mro__]
    libraries = [*map(sys.modules.get, packages)]
    if hasattr(tensor, "__array_namespace__"):
        libraries.insert(0, tensor.__array_namespace__())
    return next((library for library in libraries if hasattr(library, "from_dlpack")), None)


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
    if is_on_a_card(value):
        return numpy.asarray(_copy_to_host(value))
    if hasattr(kind, "__dlpack__"):
        try:
            return numpy.from_dlpack(value)
        except (BufferError, RuntimeError, TypeError, ValueError):
            # DLPack has only numbers, and no gradients.
            value = value.detach() if hasattr(kind, "detach") else value
    return numpy.asarray(value)


def _copy_to_host(tensor: Any) -> Any:
    """Copy a tensor of PyTorch or CuPy to main memory. JAX does that when NumPy asks."""
    if hasattr(tensor, "cpu"):
        return tensor.detach().cpu()
    return tensor.get() if hasattr(tensor, "get") else tensor


def like_tensor(tensor: Any, array: Any) -> Any:
    """Return an array in the tensor's own library and on its device, if that can take it.

    array: NumPy's, or another library's that is on that device already.
    """
    library = library_of(tensor) if hasattr(tensor, "__dlpack__") else None
    if library is None or (is_array(array) and array.dtype.kind not in "iubf"):
        return array
    if is_on_a_card(array) or not is_on_a_card(tensor):
        converted = library.from_dlpack(array)
    elif library.__name__ == "cupy":  # It makes arrays on its current device.
        with tensor.device:
            converted = library.asarray(array)
    else:
        converted = library.asarray(array, device=tensor.device)
    _require_unchanged(converted, array)
    return converted


def _require_unchanged(tensor: Any, array: Any) -> None:
    """Raise OverflowError if a library has narrowed a count, as JAX does by default."""
    dtype = (tensor if is_on_a_card(tensor) else as_array(tensor)).dtype
    if str(array.dtype).endswith("int64") and str(dtype).endswith("int32") and len(array):
        largest = int(array.max())
        if largest >= 1 << 31:
            raise OverflowError(
                f"{largest} does not fit a tensor of int32; pass a NumPy array or a limit"
            )


def narrowed(tensor: Any) -> Any:
    """Return wide signed integers as bytes, which are quicker to copy from a GPU.

    Whatever is no cell stays out of range.
    """
    library = library_of(tensor)
    if library is None or not re.search(r"\bint(16|32|64)$", str(tensor.dtype)):
        return tensor
    return as_type(tensor.clip(-2, 99), library.int8)


def as_type(tensor: Any, dtype: Any) -> Any:
    """Convert a tensor on its own device."""
    return tensor.astype(dtype) if hasattr(tensor, "astype") else tensor.to(dtype)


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
