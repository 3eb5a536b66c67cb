"""JSON: for the dataclasses of the rules, and from clients and files."""

from collections.abc import Mapping
from decimal import Decimal
from fractions import Fraction
from typing import Any

import msgspec

MOST_NESTING = 250  # so that no later step runs out of stack


class TooDeep(msgspec.DecodeError):
    def __init__(self) -> None:
        super().__init__(f"its brackets are nested more than {MOST_NESTING} deep")


def to_json(value: object) -> bytes:
    return _encoder.encode(value)


def from_json(text: str | bytes) -> Any:
    """Raises `msgspec.DecodeError`."""
    try:
        document = msgspec.json.decode(text)
    except RecursionError:
        raise TooDeep from None
    if len(text) <= 2 * MOST_NESTING:  # too short for so many brackets
        return document
    level = [document]
    for _ in range(MOST_NESTING + 1):
        lists = (node.values() if isinstance(node, dict) else node for node in level if isinstance(node, dict | list))
        if not (level := [child for children in lists for child in children]):
            return document
    raise TooDeep


def _number(value: Decimal | Fraction) -> int | float:
    """Scores are JSON numbers: 137.5, and 20 rather than 20.0. A float holds any number of halves exactly."""
    whole = int(value)
    return whole if whole == value else float(value)


def _plain(value: object) -> object:
    if isinstance(value, Fraction):
        return _number(value)
    if isinstance(value, Mapping):
        return dict(value)
    raise TypeError(f"{type(value).__name__} has no JSON form")


_encoder = msgspec.json.Encoder(enc_hook=_plain, decimal_format=_number)
