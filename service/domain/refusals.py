"""The ways a well-formed request can be turned down."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Annotated, ParamSpec

from service.domain.fields import about

P = ParamSpec("P")


@dataclass(frozen=True)
class Fault:
    pointer: Annotated[str, about("A JSON Pointer into the body, or the name of a query parameter after a slash.")]
    detail: str


class Refusal(Exception):
    """The rules or the current state do not allow it. `code` is stable; `detail` names the cause and the remedy."""

    def __init__(self, code: str, detail: str) -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail
        self.pointer: str | None = None


class NotFound(Refusal):
    """What was asked for does not exist."""


class NotSignedIn(Refusal):
    """It takes a token, and no valid one was shown."""


class NotAllowed(Refusal):
    """It takes more authority than the token has."""


class TooMany(Refusal):
    """It may be asked again after a while."""

    def __init__(self, code: str, detail: str, retry_after: int) -> None:
        super().__init__(code, detail)
        self.retry_after = retry_after


class Unreadable(Refusal):
    """A body or an uploaded file is not what was asked for."""

    def __init__(self, code: str, detail: str, faults: Sequence[Fault] = ()) -> None:
        super().__init__(code, detail)
        self.faults = faults


class Invalid(Unreadable):
    """Values that the rules find impossible, as a schema would. The pointers are into the event or the document."""

    def __init__(self, faults: Sequence[Fault]) -> None:
        super().__init__("invalid_request", " ".join(dict.fromkeys(fault.detail for fault in faults[:3])), faults)


@contextmanager
def ignoring(code: str) -> Iterator[None]:
    """For a refusal which only says that the thing is done already."""
    try:
        yield
    except Refusal as refusal:
        if refusal.code != code:
            raise


def refusal_of(check: Callable[P, object], *arguments: P.args, **options: P.kwargs) -> Refusal | None:
    """What it would be refused with, for a caller that only wants to know."""
    try:
        check(*arguments, **options)
    except Refusal as refusal:
        return refusal
    return None
