"""marshmallow's nested messages, as a refusal that points at each field."""

from collections.abc import Iterable, Iterator
from typing import Any

from marshmallow import ValidationError

from service.domain.refusals import Fault, Unreadable

MAX_FAULTS = 50


def misfit(error: ValidationError) -> Unreadable:
    faults = list(_faults(error.messages, ""))
    others = f" There are {len(faults)} faults in all; see errors." if len(faults) > 1 else ""
    detail = f"{faults[0].pointer or 'The body'}: {faults[0].detail}{others}"
    return Unreadable("invalid_request", detail, faults[:MAX_FAULTS])


def as_messages(faults: Iterable[Fault]) -> dict[str, Any]:
    """The other way, for faults whose pointers need no escapes."""
    messages: dict[str, Any] = {}
    for fault in faults:
        place = messages
        for step in fault.pointer.split("/")[1:]:
            place = place.setdefault(step, {})
        place.setdefault("_schema", []).append(fault.detail)
    return messages


def _faults(messages: Any, pointer: str) -> Iterator[Fault]:
    if not isinstance(messages, dict):
        yield Fault(pointer, " ".join(messages))
        return
    for key, inner in messages.items():
        step = "" if key == "_schema" else "/" + str(key)[:200].replace("~", "~0").replace("/", "~1")
        yield from _faults(inner, pointer + step)
