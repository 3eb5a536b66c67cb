"""JSON for the dataclasses of the rules."""

from collections.abc import Mapping
from decimal import Decimal
from fractions import Fraction

import orjson


def to_json(value: object) -> bytes:
    return orjson.dumps(value, default=_plain, option=orjson.OPT_UTC_Z)


def _plain(value: object) -> object:
    """Scores are JSON numbers: 137.5, and 20 rather than 20.0. A float holds any number of halves exactly."""
    if isinstance(value, Decimal | Fraction):
        whole = int(value)
        return whole if whole == value else float(value)
    if isinstance(value, Mapping):
        return dict(value)
    raise TypeError(f"{type(value).__name__} has no JSON form")
