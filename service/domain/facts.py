"""What a receipt says of a match's setting, since it holds none of the tournament's own entries."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Annotated, Any, Generic, Self, TypeVar

from msgspec import Meta

from service.domain.fields import Id, matching
from service.domain.tournament import AnyTournament

T = TypeVar("T", bound=AnyTournament)

PrintedName = Annotated[str, matching(r"[^\x00-\x1f\x7f-\x9f]+", "a name, and a number if it is a namesake's", 220)]


@dataclass(frozen=True, kw_only=True)
class Facts(ABC, Generic[T]):
    """All that a replay of one match needs besides its entries, and nothing secret or of another match.

    Players keep receipts for years, so a field is never renamed, and a new one has a default.
    """

    scenario: Id
    names: Annotated[dict[Id, PrintedName], Meta(max_length=64)]
    withdrawn: bool

    @classmethod
    @abstractmethod
    def of(cls, tournament: T, match: str) -> Self: ...

    @abstractmethod
    def seat(self, blank: T, match: str) -> None:
        """Gives an empty tournament this one match."""

    def in_words(self, field: str, item: Any) -> str | None:
        """An item of one of its lists, given as JSON's values, for a person who is shown a difference."""
        return None


AnyFacts = Facts[Any]
