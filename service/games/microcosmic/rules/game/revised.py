"""Events whose rule is not what it was in 0.1.0."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, Self

from service.domain.event import Admission, Payload, unchanged


@dataclass(frozen=True)
class Revised:
    """An entry that 0.1.0 stored lacks `revised`, and is scored as it was then."""

    upcasters: ClassVar[Sequence[Callable[[Payload], Payload]]] = (unchanged,)

    revised: bool = field(default=False, compare=False, kw_only=True)

    @property
    def stored_version(self) -> int:
        return 2 if self.revised else 1

    def admit(self, game: Any, admission: Admission[Any, Any]) -> Self:
        return replace(self, revised=True)
