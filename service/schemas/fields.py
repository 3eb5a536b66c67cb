"""marshmallow fields that take JSON at its word: "2" is not a number, and 1 is not true."""

import re
from collections.abc import Callable
from datetime import UTC, datetime
from decimal import Decimal
from typing import Any

import msgspec
from marshmallow import Schema, ValidationError, fields, validate

from service.domain.refusals import Invalid
from service.schemas.faults import as_messages


class Pattern(validate.Regexp):
    """Documented with JSON Schema's `$`, and checked in full, since Python's `$` lets a trailing line break through."""

    def __init__(self, pattern: str, expected: str) -> None:
        super().__init__(re.compile(f"^{pattern}$"))
        self._expected = expected

    def __call__(self, value: Any) -> Any:
        if not self.regex.fullmatch(value):
            raise ValidationError(f"Must be {self._expected}.")
        return value


class Flag(fields.Boolean):
    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> bool:
        if not isinstance(value, bool):
            raise ValidationError("Must be true or false.")
        return value


class Exact(fields.Decimal):
    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> Decimal:
        if isinstance(value, bool) or not isinstance(value, int | float):
            raise ValidationError("Must be a number.")
        return Decimal(str(value).removesuffix(".0")) + 0  # adding 0 turns -0 into 0


class Halves(Exact):
    def __init__(self, least: int, most: int, **options: Any) -> None:
        documented = {"minimum": least, "maximum": most, "multipleOf": 0.5}
        super().__init__(**options | {"metadata": documented | options.get("metadata", {})})
        self._least, self._most = least, most

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> Decimal:
        number = super()._deserialize(value, *args, **kwargs)
        if not (number.is_finite() and self._least <= number <= self._most and number * 2 % 1 == 0):
            raise ValidationError(f"Must be from {self._least} to {self._most}, in halves.")
        return number


class Moment(fields.AwareDateTime):
    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> datetime:
        try:
            return super()._deserialize(value, *args, **kwargs).astimezone(UTC)
        except (ValidationError, OverflowError):
            raise ValidationError("Must be a time with its offset, such as 2026-03-14T15:09:26Z.") from None


class Items(fields.List[Any]):
    """Loads as a tuple, and refuses a list of the wrong length before working through it."""

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> Any:
        if isinstance(value, list):
            self._validate(value)
        return tuple(super()._deserialize(value, *args, **kwargs))


class ByKey(fields.Dict):
    """Reports a fault at the key itself, where marshmallow would add "key" or "value" to its path."""

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> Any:
        try:
            return super()._deserialize(value, *args, **kwargs)  # type: ignore[no-untyped-call]
        except ValidationError as error:
            if not isinstance(error.messages, dict):
                raise
            raise ValidationError(
                {key: faults.get("key") or faults["value"] for key, faults in error.messages.items()}
            ) from None


class Either(fields.Raw):
    def __init__(self, options: list[fields.Field[Any]], **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.options = options

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> Any:
        faults: list[str] = []
        for option in self.options:
            try:
                return option.deserialize(value)
            except ValidationError as error:
                faults += error.messages
        raise ValidationError(" Or: ".join(faults))


class Resolved(Either):
    """A name, or a part of a document. It loads as the whole that `resolve` makes of either."""

    def __init__(self, part: type[Schema], resolve: Callable[[Any], object], most_bytes: int, **kwargs: Any) -> None:
        super().__init__([fields.String(), fields.Nested(part)], **kwargs)
        self._resolve, self._most_bytes = resolve, most_bytes

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> Any:
        if not isinstance(value, str | dict):
            raise ValidationError("Must be a name, or a JSON object.")
        if len(msgspec.json.encode(value)) > self._most_bytes:
            raise ValidationError(f"Must be at most {self._most_bytes:,} bytes.")
        try:
            return self._resolve(value if isinstance(value, str) else self.options[1].deserialize(value))
        except Invalid as refusal:
            raise ValidationError(as_messages(refusal.faults)) from None


class ViewOfAnyRuleset(fields.Raw):
    """Only documents an answer. `view` is a field of a ruleset's `Views`."""

    def __init__(self, view: str, **options: Any) -> None:
        super().__init__(**options)
        self.view = view
