"""A cache that is bounded by how much it holds, since one long text may outweigh a thousand names."""

from collections.abc import Callable, Hashable, Sized
from functools import partial
from typing import TypeVar

T = TypeVar("T")
S = TypeVar("S", bound=Sized)

_ENTRY = 8  # an entry takes about as much memory as this many characters


class _Remembered(dict[Hashable, T]):
    """Starts afresh when full. It is asked for every word, and keeping them in order costs as much as shaping them.

    Indexing it by the arguments is quicker than calling it, since what it holds is found without running any Python.
    """

    def __init__(self, room: int, length: Callable[[T], int], function: Callable[..., T]) -> None:
        self._room, self._length, self._function = room, length, function
        self._used = 0

    def __call__(self, *arguments: Hashable) -> T:
        return self[arguments]

    def __missing__(self, key: Hashable) -> T:
        result = self._function(*key) if isinstance(key, tuple) else self._function(key)
        size = _ENTRY + self._length(result)
        self._used += size
        if self._used > self._room:
            self.clear()
            self._used = size
        self[key] = result
        return result


def remembered(room: int) -> Callable[[Callable[..., S]], _Remembered[S]]:
    """Keeps the results of a function with positional arguments, while their lengths add up to `room` at most."""
    length: Callable[[S], int] = len
    return partial(_Remembered, room, length)


def table(function: Callable[..., T]) -> dict[Hashable, T]:
    """Keeps 8,192 results, for a function that is asked about every letter and for which `lru_cache` is too slow."""
    return _Remembered(8192 * _ENTRY, lambda _: 0, function)


def tabulated(function: Callable[..., T]) -> Callable[[Hashable], T]:
    """The function, answered from its `table`."""
    return table(function).__getitem__
