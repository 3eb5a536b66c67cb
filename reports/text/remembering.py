"""A cache that is bounded by how much it holds, since one long text may outweigh a thousand names."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import partial
from typing import Any, TypeVar

T = TypeVar("T")

_ENTRY = 8  # an entry takes about as much memory as this many characters


class _Bounded(dict[Any, T]):
    """Starts afresh when full. It is asked for every word, and keeping them in order costs as much as shaping them."""

    def __init__(self, room: int) -> None:
        self._room, self._used = room, 0

    def make_room(self, size: int) -> None:
        self._used += size
        if self._used > self._room:
            self.clear()
            self._used = size


class _Remembered(_Bounded[T]):
    """Indexing it by the arguments is quicker than calling it: what it holds is found without running any Python."""

    def __init__(self, room: int, length: Callable[[T], int], function: Callable[..., T]) -> None:
        super().__init__(room)
        self._length, self._function = length, function

    def __call__(self, *arguments: Hashable) -> T:
        return self[arguments]

    def __missing__(self, key: Hashable) -> T:
        result = self._function(*key) if isinstance(key, tuple) else self._function(key)
        self.make_room(_ENTRY + self._length(result))
        self[key] = result
        return result


def remembered(room: int, length: Callable[[Any], int] = len) -> Callable[[Callable[..., T]], _Remembered[T]]:
    """Keeps the results of a function with positional arguments, while their lengths add up to `room` at most."""
    return partial(_Remembered, room, length)


def remembered_together(
    room: int, function: Callable[[list[str]], Iterable[T]]
) -> Callable[[Sequence[str]], Iterable[T]]:
    """For a function of many texts at once, which is then asked only about the new ones. Their lengths fill `room`."""
    known = _Bounded[T](room)

    def results(texts: Sequence[str]) -> Iterable[T]:
        found: dict[str, Any] = {text: known.get(text) for text in texts}  # another thread may empty it
        if new := [text for text, result in found.items() if result is None]:
            made = dict(zip(new, function(new), strict=True))
            known.make_room(_ENTRY * len(new) + sum(map(len, new)))
            known.update(made)
            found.update(made)
        return map(found.__getitem__, texts)

    return results


def table(function: Callable[..., T]) -> dict[Hashable, T]:
    """Keeps 8,192 results, for a function that is asked about every letter and for which `lru_cache` is too slow."""
    return _Remembered(8192 * _ENTRY, lambda _: 0, function)


def tabulated(function: Callable[..., T]) -> Callable[[Hashable], T]:
    """The function, answered from its `table`."""
    return table(function).__getitem__
