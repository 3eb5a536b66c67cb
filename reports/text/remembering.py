"""A cache that is bounded by how much it holds, since one long text may outweigh a thousand names."""

import threading
from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from cachetools import FIFOCache, cached

if TYPE_CHECKING:
    from cachetools import _cached_wrapper

T = TypeVar("T")


def remembered(room: int, size: Callable[[T], int]) -> "Callable[[Callable[..., T]], _cached_wrapper[T]]":
    """Keeps the latest results of a function with positional arguments, while their sizes add up to `room` at most."""
    return cached(FIFOCache(room, size), key=lambda *arguments: arguments, lock=threading.Lock())
