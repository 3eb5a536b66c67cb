"""Field types shared by every ruleset.

A field's limits are declared once, in its annotation. The request schemas, the OpenAPI document and the reader of
exported logs are all derived from it.
"""

from collections.abc import Callable
from dataclasses import field
from typing import Annotated, Any, TypeVar

from msgspec import Meta

T = TypeVar("T")

MAX_INTEGER = 2**53 - 1  # the largest that every JSON reader keeps exact
_NOT_BLANK = r"(?![\s\u200b-\u200f\u2060\ufeff]*$)"
ID_PATTERN = r"[A-Za-z0-9][A-Za-z0-9._-]{0,63}"


def about(description: str) -> Meta:
    return Meta(description=description)


def matching(pattern: str, expected: str, max_length: int | None = None) -> Meta:
    """Text that fits `pattern`. `expected` tells a person the same thing. Stored text is read through the pattern too,
    so it may only ever be widened."""
    return Meta(pattern=rf"\A(?:{pattern})\Z", max_length=max_length, extra={"pattern": pattern, "expected": expected})


def prose(max_length: int) -> Meta:
    """Text that may run over several lines."""
    expected = f"1 to {max_length:,} characters, not blank, with no control characters but tabs and line ends"
    return matching(_NOT_BLANK + r"[^\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]+", expected, max_length)


def in_halves(minimum: int, maximum: int) -> Meta:
    """For a `Decimal`. A request is checked against it, and a stored entry is not."""
    return Meta(extra={"limits": (minimum, maximum)})


def resolved_by(resolve: Callable[[Any], object], most_bytes: int) -> Meta:
    """For a dataclass of which a request gives a name, or any part. `resolve` makes the whole of that."""
    return Meta(extra={"resolver": (resolve, most_bytes)})


# On a field of such a dataclass: even a part must give it.
NEVER_INHERITED = Meta(extra={"required": True})
# On a field of an answer.
MAY_BE_ABSENT = Meta(extra={"required": False})


def recorded(default: T) -> T:
    """A field that the service fills in on admitting an event. Clients cannot send it, and retries ignore it."""
    return field(default=default, compare=False)


Id = Annotated[
    str,
    matching(
        f"(?!import$){ID_PATTERN}", "up to 64 letters, digits, '-', '_' or '.', led by a letter or digit; not 'import'"
    ),
]
Name = Annotated[
    str,
    matching(_NOT_BLANK + r"[^\x00-\x1f\x7f-\x9f]+", "1 to 200 characters, not blank, with no control characters", 200),
]
Reason = Annotated[str, prose(2000)]
Seq = Annotated[int, Meta(ge=1, le=MAX_INTEGER)]
Whole = Annotated[int, Meta(ge=0, le=MAX_INTEGER)]


class Malformed(ValueError):
    """Raised by a dataclass whose fields are each valid but do not go together."""

    def __init__(self, field_name: str, detail: str) -> None:
        super().__init__(detail)
        self.field_name = field_name
