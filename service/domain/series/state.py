"""A series, and one of its matches."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from itertools import count
from operator import attrgetter
from typing import Annotated, Any, ClassVar, TypeVar

from msgspec import Meta

from service.domain.fields import Id, Malformed, Name, about
from service.domain.occasion import Occasion, zone_called
from service.domain.refusals import Refusal
from service.domain.series.venue import Venue
from service.domain.state import Fixture, MatchState
from service.domain.tournament import BaseTournament, Player
from service.domain.views import Note, Source
from service.domain.words import listed

MAX_MATCHES = 4096


@dataclass(frozen=True, kw_only=True)
class Team:
    """One side of a match."""

    id: Annotated[Id | None, about("A lone player's side has their id. Several players need one.")] = None
    name: Annotated[Name | None, about("By default, its players' names.")] = None
    players: Annotated[tuple[Id, ...], Meta(min_length=1, max_length=16)]

    def __post_init__(self) -> None:
        if len(self.players) > 1 and self.id is None:
            raise Malformed("id", "A side of several players needs an id.")
        if len(self.players) == 1 and self.id not in (None, *self.players):
            raise Malformed("id", "A lone player's side has their own id. Leave it out.")

    @property
    def key(self) -> str:
        return self.id or self.players[0]


@dataclass(frozen=True, kw_only=True)
class Meeting(Fixture):
    noun: ClassVar[str]  # what the game calls a match

    number: int  # in the order they were arranged
    teams: tuple[Team, ...]

    @property
    @abstractmethod
    def scenario_id(self) -> str: ...

    @property
    @abstractmethod
    def has_draws(self) -> bool: ...

    @property
    def title(self) -> str:
        return f"{self.noun.capitalize()} {self.number}"

    @property
    def signatories(self) -> tuple[str, ...]:
        return tuple(self.side_names.values())

    @property
    def side_names(self) -> dict[str, str]:
        return {side: self.side_name(side) for side in self.sides}

    @property
    def sides(self) -> tuple[str, ...]:
        return tuple(team.key for team in self.teams)

    def team(self, side: str) -> Team:
        for team in self.teams:
            if team.key == side:
                return team
        raise Refusal("unknown_side", f"That side is not in this {self.noun}, which is {self.billing}.")

    def side_name(self, side: str) -> str:
        team = self.team(side)
        return team.name or " & ".join(self.names[player] for player in team.players)

    def side_of(self, player: str) -> str:
        self.name_of(player)
        return next(team.key for team in self.teams if player in team.players)

    def others(self, side: str) -> tuple[str, ...]:
        return tuple(other for other in self.sides if other != side)


@dataclass(frozen=True)
class MeetingDecision:
    """One side on top wins, and several draw. `why` completes 'The win goes to Ada …' or 'Ada and Bo draw …'."""

    top: tuple[str, ...]
    decided_by: str
    why: str

    def in_words(self, meeting: Meeting, opening: str = "") -> str:
        names = listed(map(meeting.side_name, self.top))
        if len(self.top) > 1:
            return f"{opening}{names} draw {self.why}."
        return f"{opening}{'the' if opening else 'The'} win goes to {names} {self.why}."


@dataclass
class MeetingState(MatchState):
    fixture: Meeting
    turn: int = 1
    decision: MeetingDecision | None = None  # by the logged actions
    slip: MeetingDecision | None = None
    ruling: MeetingDecision | None = None
    slip_is_unchecked: bool = False  # as in 0.1.0, where it stood over the logged actions with no dispute
    challenges: dict[str, tuple[str, ...]] = field(default_factory=dict)  # by player: the `top` that they object to
    notes: list[Note] = field(default_factory=list)

    @property
    @abstractmethod
    def begun(self) -> bool:
        """Whether it is in progress, rather than pending, while it has no result."""

    @property
    def in_play(self) -> bool:
        return not (self.decision or self.slip or self.ruling)

    @property
    def is_closed_to_players(self) -> bool:
        return bool(self.slip or self.ruling)

    @property
    def slip_contradicts_the_log(self) -> bool:
        return bool(self.slip and self.decision and self.slip.top != self.decision.top and not self.slip_is_unchecked)

    @property
    def challengers(self) -> list[str]:
        """Of the result that stands."""
        result = self.standing_result()
        return [player for player, top in self.challenges.items() if result and result[0].top == top]

    @property
    def is_disputed(self) -> bool:
        return not self.ruling and (self.slip_contradicts_the_log or bool(self.challengers))

    def standing_result(self) -> tuple[MeetingDecision, Source] | None:
        """A ruling, over a slip, over the logged actions."""
        ranked = (self.ruling, Source.RULING), (self.slip, Source.SLIP), (self.decision, Source.LOG)
        return next(((decision, source) for decision, source in ranked if decision), None)

    def refuse_after_the_end(self) -> None:
        if self.decision:
            raise Refusal(
                "play_ended",
                f"The {self.fixture.noun} has ended. {self.decision.in_words(self.fixture)} "
                "If it should not have, undo what ended it. What was missed goes in earlier, as a correction.",
            )


F_co = TypeVar("F_co", bound=Meeting, covariant=True)
P_co = TypeVar("P_co", bound=Player, covariant=True)


@dataclass
class Series(BaseTournament[F_co, P_co]):
    instead_of_removing = "If it was set up by mistake, cancel it first."

    is_private: bool = False
    venue: Venue = field(default_factory=Venue)
    play: tuple[datetime, datetime] | None = None  # when its first match was arranged, and its latest

    @property
    def occasion(self) -> Occasion:
        return Occasion(self.venue.venue, zone_called(self.venue.time_zone), self.venue.starts_at, self.play)

    def note_play(self, moment: datetime) -> None:
        self.play = self.play[0] if self.play else moment, moment

    @property
    def private(self) -> bool:
        return self.is_private

    @property
    def meetings(self) -> list[F_co]:
        """Those that stand, in the order they were arranged."""
        return sorted((each for each in self.fixtures.values() if not each.withdrawn), key=attrgetter("number"))

    def is_current(self, match: str) -> bool:
        """Until one of its players has a later match."""
        this = self.fixtures[match]
        return not any(other.number > this.number and other.names.keys() & this.names for other in self.meetings)

    def free_id(self, prefix: str) -> str:
        ids = (f"{prefix}{number}" for number in count(len(self.fixtures) + 1))
        return next(match for match in ids if match not in self.fixtures)

    def reseat(self) -> None:
        everyone = self.everyone  # a cancelled match may have had somebody who was removed since
        self.set_fixtures(
            replace(old, names={player: everyone[player].label for player in old.names})
            for old in self.fixtures.values()
        )

    def unseat(self, gone: Player) -> list[str]:
        if meetings := self.fixtures_of(gone.id):
            raise Refusal(
                "in_a_match",
                f"{gone.label} is in {meetings[0].title.lower()}, so cannot be removed. {self.instead_of_removing}",
            )
        return []

    def arrange(
        self, shape: type[F_co], match: str, teams: Sequence[Team], in_place_of: str | None = None, **terms: Any
    ) -> F_co:
        """`in_place_of` is an earlier match, whose place in the order it takes."""
        if match in self.fixtures:
            raise Refusal(
                "id_taken", f"The id '{match}' belongs to {self.fixtures[match].title.lower()}. Choose another."
            )
        if len(self.fixtures) >= MAX_MATCHES:
            raise Refusal("tournament_full", f"A log has at most {MAX_MATCHES:,} {shape.noun}s. Begin a new one.")
        players = [player for team in teams for player in team.players]
        names = {player: self.player(player).label for player in players}
        if len(names) < len(players):
            raise Refusal("seated_twice", "A player is listed twice. Each is on one side.")
        if len({team.key for team in teams}) < len(teams):
            raise Refusal("id_taken", "Two sides have the same id. Give each its own.")
        replaced = self.fixtures.get(in_place_of or "")
        number = replaced.number if replaced else len(self.fixtures) + 1
        meeting = shape(id=match, number=number, teams=tuple(teams), names=names, **terms)
        self.set_fixtures([meeting])
        return meeting


AnySeries = Series[Meeting, Player]
