"""What every event of every ruleset has in common."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import datetime
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple, Protocol

from typing_extensions import TypeVar

from service.domain.roles import Actor, Role
from service.domain.state import State
from service.domain.tournament import AnyTournament
from service.domain.views import RankedStandings

if TYPE_CHECKING:
    from service.domain.ruleset import AnyRuleset

S = TypeVar("S", bound=State)
# A game's tournament, and its result of a match. Code that serves every game leaves them out.
T_co = TypeVar("T_co", bound=AnyTournament, default=AnyTournament, covariant=True)
R_co = TypeVar("R_co", default=object, covariant=True)

Payload = dict[str, Any]  # an event as JSON


class Step(NamedTuple):
    """What an event did, in a player's words, and the rule behind it."""

    rule: str
    text: str
    matches: tuple[str, ...] = ()  # for a tournament's own event: those whose story it belongs in


# Wording a step costs more than scoring it, and few folds are read by anyone. So a rule that runs often returns a
# function that words it. That is called, if at all, before the state changes again.
Explanation = Step | Callable[[], Step]


def explained(words: Explanation) -> Step:
    return words if isinstance(words, Step) else words()


class Metadata(Protocol):
    """What the log knows about an event besides its payload."""

    @property
    def seq(self) -> int: ...
    @property
    def actor(self) -> Actor: ...
    @property
    def recorded_at(self) -> datetime: ...
    @property
    def reason(self) -> str | None: ...


class Admission(NamedTuple, Generic[T_co, R_co]):
    """What an event may look at when it is submitted, besides its own stream. Folding never sees it."""

    actor: Actor
    reason: str | None
    ruleset: "AnyRuleset"
    tournament: T_co
    results: Callable[[], Mapping[str, R_co]]
    standings: Callable[[], RankedStandings]
    draw_below: Callable[[int], int]  # chance, which the event must then record


class Event(ABC, Generic[S]):
    """A fact in the log, as a frozen dataclass that carries its own rule.

    `admit` runs once, when the event is submitted, and writes into it whatever a replay could not work out.
    `apply` runs then and at every replay, so the decision, the score and the words come from the same lines.
    """

    kind: ClassVar[str]
    # The first turns a stored payload of version 1 into version 2, and so on. Adding one raises the version.
    upcasters: ClassVar[Sequence[Callable[[Payload], Payload]]] = ()
    version: ClassVar[int] = 1
    example: ClassVar[Mapping[str, Any]] = {}
    role: ClassVar[Role] = Role.ORGANISER
    needs_reason: ClassVar[bool] = False
    voidable: ClassVar[bool] = True
    # An action happened at the table, at a point in play: it can be inserted earlier, or have another put before it.
    is_action: ClassVar[bool] = False
    # A secret stays hidden from the opponent while the match is sealed.
    is_secret: ClassVar[bool] = False
    is_ruling: ClassVar[bool] = False
    reopens: ClassVar[bool] = False
    # Its own rule says how late a player may post it, where others are closed to them once a later match is paired.
    outlasts_round: ClassVar[bool] = False
    # Fields that hold a game's rules. A name in one is a unit's or a scenario's, and is not taken for a person's.
    rules_fields: ClassVar[tuple[str, ...]] = ()

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "version" in vars(cls):
            raise TypeError(f"{cls.__name__} sets its version, which would leave old logs unreadable. Add an upcaster.")
        cls.version = len(cls.upcasters) + 1

    @property
    def stored_version(self) -> int:
        """An event that uses no later field may be stored as an earlier version, which earlier releases can read."""
        return self.version

    def is_open_to(self, player: str) -> bool:
        """Whether this player's own token may post it, though it lacks the `role`. In a match, they must be playing."""
        return False

    def admit(self, state: S, admission: Admission[Any, Any]) -> "Event[S]":
        """The event to store. May refuse, for reasons outside its own stream. A game narrows `admission` to its own."""
        return self

    @abstractmethod
    def apply(self, state: S, meta: Metadata) -> Explanation:
        """Changes `state`, or raises `Refusal` before changing anything."""

    def consequences(self, admission: Admission[Any, Any]) -> Iterable["AnyEvent"]:
        """Tournament events that are appended with this one, as entries of their own."""
        return ()


def unchanged(payload: Payload) -> Payload:
    """The upcaster for a version that only adds optional fields."""
    return payload


AnyEvent = Event[Any]  # of some game, for a match or a tournament


class TableEvent(Event[S]):
    """Something that happens at the table, which whoever keeps its score may post."""

    role = Role.SCORER
    is_action = True
