"""A cache that is bounded by how much it holds, since one long text may outweigh a thousand names."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import TypeVar

T = TypeVar("T")


class _Remembered(dict[Hashable, T]):
    """Starts afresh when full. It is asked for every word, and keeping them in order costs as much as shaping them."""

    def __init__(self, room: int, size: Callable[[T], int], function: Callable[..., T]) -> None:
        self._room, self._size, self._function = room, size, function
        self._used = 0

    def __call__(self, *arguments: Hashable) -> T:
        if (result := self.get(arguments)) is None:
            result = self._function(*arguments)
            size = self._size(result)
            self._used += size
            if self._used > self._room:
                self.clear()
                self._used = size
            self[arguments] = result
        return result


def remembered(room: int, size: Callable[[T], int]) -> Callable[[Callable[..., T]], _Remembered[T]]:
    """Keeps the results of a function with positional arguments, while their sizes add up to `room` at most."""
    return partial(_Remembered, room, size)
