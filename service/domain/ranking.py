"""Ordering players by a list of named metrics."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

P = TypeVar("P")


@dataclass(frozen=True)
class Metric(Generic[P]):
    name: str
    measure: Callable[[P], Any]
    higher_is_better: bool = True


def ranked(players: Iterable[P], metrics: Sequence[Metric[P]]) -> list[P]:
    """Best first."""
    order = list(players)
    for metric in reversed(metrics):  # stable sorts, least important first
        order.sort(key=metric.measure, reverse=metric.higher_is_better)
    return order


def separator(one: P, other: P, metrics: Sequence[Metric[P]]) -> str | None:
    """The first metric on which two players differ."""
    return next((metric.name for metric in metrics if metric.measure(one) != metric.measure(other)), None)
