"""`Batch`, and the names in the annotations of the functions that give one."""

from collections import namedtuple
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypedDict, TypeVar

from cydoku._core.status import Status
from cydoku._core.types import Array, Box, Rules, Size, Symbols


class NumPyArray(Protocol):
    """A NumPy array, described so that checking types needs no NumPy."""

    def __array_finalize__(self, model: Any, /) -> None: ...


class ArrowColumn(Protocol):
    """A column of any library that offers Arrow's C stream interface."""

    def __arrow_c_stream__(self) -> Any: ...


class Executor(Protocol):
    """Any `concurrent.futures.Executor`."""

    def submit(self, function: Any, /, *arguments: Any, **more: Any) -> Any: ...


Column = Array | ArrowColumn
Many = Iterable[Any] | Column | NumPyArray

if TYPE_CHECKING:  # Python 3.10 has no generic named tuples, and only overloads need the rest.
    import numpy
    from numpy.typing import NDArray
    from typing_extensions import NamedTuple
    from typing_extensions import TypeVar as TypeVarWithDefault

    _Values = TypeVarWithDefault("_Values", covariant=True, default=Any)
    _Statuses = TypeVarWithDefault("_Statuses", covariant=True, default=Any)

    class Batch(NamedTuple, Generic[_Values, _Statuses]):
        """A value and a `Status` for each puzzle, in the input's order and container."""

        values: _Values
        status: _Statuses

    class RunOptions(TypedDict, total=False):
        timeout: float | None
        threads: int | None
        executor: Executor | None
        progress: bool

    class BoardOptions(RunOptions, total=False):
        size: Size | None
        box: Box | None
        symbols: Symbols | None

    class RuleOptions(BoardOptions, total=False):
        rules: Rules | None

    ItemT = TypeVar("ItemT")
    NumPyT = TypeVar("NumPyT", bound=NumPyArray)
    ColumnT = TypeVar("ColumnT", bound=Column)
    InTuples = Batch[tuple[ItemT | None, ...], tuple[Status, ...]]
    InLists = Batch[list[ItemT | None], list[Status]]
    InArrays = Batch[ItemT, NDArray[numpy.uint8]]
    Objects = InArrays[NDArray[Any]]
    Floats = InArrays[NDArray[numpy.float64]]
    Truths = InArrays[NDArray[numpy.bool_]]
    Strings = InArrays[NDArray[numpy.str_]]

else:
    Batch = namedtuple("Batch", ["values", "status"], module="cydoku")
    Batch.__doc__ = "A value and a `Status` for each puzzle, in the input's order and container."
    Batch.__repr__ = lambda batch: "Batch(values={}, status={})".format(*map(_abridged, batch))

_MOST_SHOWN, _SHOWN_AT_EACH_END = 20, 3


def _abridged(column: Any) -> str:
    """Leave out the middle of a long list or tuple. Arrays and columns do that themselves."""
    if not isinstance(column, (list, tuple)) or len(column) <= _MOST_SHOWN:
        return repr(column)
    start, end = repr(column[:_SHOWN_AT_EACH_END]), repr(column[-_SHOWN_AT_EACH_END:])
    return f"{start[:-1]}, ... {len(column) - 2 * _SHOWN_AT_EACH_END:,} more ..., {end[1:]}"


# Calls a function for each of some slices, perhaps on several threads.
ForEach = Callable[[Callable[[slice], object], list[slice]], None]


def in_turn(work: Callable[[slice], object], stretches: list[slice]) -> None:
    """Call `work` for each stretch on the calling thread. This is the simplest `ForEach`."""
    for stretch in stretches:
        work(stretch)
