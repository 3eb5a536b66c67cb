"""Checking that the text in a decoded value has the form that its annotations ask for."""

import re
from collections.abc import Callable, Iterable
from typing import Any

from msgspec import inspect

Check = Callable[[Any], None]
_CHECKS: dict[Any, Check | None] = {}


class Misfit(ValueError):
    pass


def vet(shape: Any, value: object) -> None:
    if shape not in _CHECKS:
        _CHECKS[shape] = _check(inspect.type_info(shape), "It")
    if check := _CHECKS[shape]:
        check(value)


def _check(kind: inspect.Type, name: str) -> Check | None:
    """None where there is nothing to check."""
    match kind:
        case inspect.Metadata(extra={"pattern": pattern, "expected": expected}):
            return _text(re.compile(pattern), f"{name} must be {expected}")
        case inspect.Metadata(type=inner):
            return _check(inner, name)
        case inspect.UnionType(types=members):  # at most one member is text, and at most one holds other values
            return _all([_check(member, name) for member in members])
        case inspect.VarTupleType() | inspect.ListType():
            return _each(_check(kind.item_type, name), lambda items: items)
        case inspect.TupleType(item_types=items):
            return _each(_check(items[0], name), lambda items: items)
        case inspect.DictType():
            return _all(
                [_each(_check(kind.key_type, name), dict.keys), _each(_check(kind.value_type, name), dict.values)]
            )
        case inspect.DataclassType(fields=fields) | inspect.StructType(fields=fields):
            return _members({field.name: check for field in fields if (check := _check(field.type, field.name))})
    return None


def _text(pattern: re.Pattern[str], complaint: str) -> Check:
    def check(value: object) -> None:
        if isinstance(value, str) and not pattern.fullmatch(value):
            raise Misfit(complaint)

    return check


def _members(checks: dict[str, Check]) -> Check | None:
    def check(value: object) -> None:
        for name, check_member in checks.items():
            if (member := getattr(value, name)) is not None:
                check_member(member)

    return check if checks else None


def _each(check_item: Check | None, items_of: Callable[[Any], Iterable[Any]]) -> Check | None:
    if check_item is None:
        return None

    def check(value: object) -> None:
        for item in items_of(value):
            if item is not None:
                check_item(item)

    return check


def _all(candidates: Iterable[Check | None]) -> Check | None:
    checks = [check for check in candidates if check]

    def check(value: object) -> None:
        for check_one in checks:
            check_one(value)

    return check if len(checks) > 1 else next(iter(checks), None)
