"""The events that every series has."""

from dataclasses import dataclass, field, replace
from typing import Annotated, TypeVar

from msgspec import Meta

from service.domain.event import Admission, Event, Metadata, Step, TableEvent
from service.domain.fields import Id, Malformed, about, recorded
from service.domain.players import PlayersOwn
from service.domain.refusals import Refusal
from service.domain.roles import Role
from service.domain.series.state import AnySeries, Meeting, MeetingDecision, MeetingState
from service.domain.series.venue import Venue

M = TypeVar("M", bound=MeetingState)

REPORT_RULE = "The players' report is a full result, and stands over the logged actions."


@dataclass(frozen=True)
class NamesTheWinner:
    winner: Annotated[Id | None, about("A side's id. Null for a draw, where there can be one.")]
    drawn_by: Annotated[
        tuple[Id, ...], Meta(max_length=16), about("In a draw between only some of the sides: those. The others lose.")
    ] = field(default=(), kw_only=True)

    def __post_init__(self) -> None:
        if self.drawn_by and (self.winner or len(set(self.drawn_by)) < 2):
            raise Malformed("drawn_by", "A draw has two sides or more, and no winner.")

    def top(self, meeting: Meeting) -> tuple[str, ...]:
        named = [meeting.team(side).key for side in ([self.winner] if self.winner else self.drawn_by)]
        if self.winner is None and not meeting.has_draws:
            raise Refusal("no_draws", f"{meeting.scenario_title} is never drawn. Name the side that wins.")
        return tuple(side for side in meeting.sides if side in named or not named)


class MeetingEvent(TableEvent[M]):
    """Any of the match's players may post it. One that speaks for a side narrows that in `admit`."""

    def is_open_to(self, player: str) -> bool:
        return True


class PlayersReport(NamesTheWinner, MeetingEvent[M]):
    """A whole result, from paper. It has no place among the actions, and a match has only one."""

    is_action = False

    def require_no_other(self, match: M, meta: Metadata) -> None:
        if match.slip:
            noun, who = match.fixture.noun, "You" if meta.actor.role.covers(Role.JUDGE) else "A judge"
            raise Refusal("slip_exists", f"This {noun} has been reported already. {who} can void that to replace it.")


@dataclass(frozen=True)
class WinnerRuled(NamesTheWinner, Event[MeetingState]):
    """A judge's ruling on a game or a battle, which stands over anything else recorded. The latest stands."""

    kind = "winner_ruled"
    example = {"winner": "ada"}
    role = Role.JUDGE
    needs_reason = True
    is_ruling = True

    def apply(self, match: MeetingState, meta: Metadata) -> Step:
        match.ruling = MeetingDecision(self.top(match.fixture), "ruling", "by a judge's ruling")
        return Step(
            "A judge's ruling stands over anything else recorded.",
            f"{meta.actor.name} rules. {match.ruling.in_words(match.fixture)}",
        )


@dataclass(frozen=True)
class ResultChallenged(PlayersOwn, Event[MeetingState]):
    """A player objects to the result of a game or a battle. It stands, disputed, until a judge rules, changes it or
    voids this."""

    kind = "result_challenged"
    example = {"player": "bo"}
    role = Role.JUDGE
    needs_reason = True
    outlasts_round = True

    player: Annotated[Id, about("Who objects.")]
    top: tuple[Id, ...] = recorded(())  # the side that had won, or those that had drawn

    def admit(self, match: MeetingState, admission: Admission) -> "ResultChallenged":
        result = match.standing_result()
        return replace(self, top=result[0].top if result else ())

    def apply(self, match: MeetingState, meta: Metadata) -> Step:
        name, noun = match.fixture.name_of(self.player), match.fixture.noun
        if match.in_play:
            raise Refusal("no_result", f"This {noun} has no result to challenge. Report your own, or call a judge.")
        if match.ruling:
            raise Refusal("contest_answered", f"A judge has ruled on this {noun}, and that stands.")
        if self.player in match.challengers:
            raise Refusal("contest_open", f"{name} has challenged this result already. A judge will answer that.")
        match.challenges[self.player] = self.top
        return Step("A challenged result stands until a judge changes it.", f"{name} challenges the result.")


@dataclass(frozen=True)
class MatchCancelled(Event[AnySeries]):
    """Withdraws a game or a battle, with its result. Its id is never reused. Void this to bring it back."""

    kind = "match_cancelled"
    example = {"match": "g1"}
    needs_reason = True

    match: Id

    def apply(self, series: AnySeries, meta: Metadata) -> Step:
        meeting = series.fixture(self.match)
        series.withdraw([self.match])
        return Step(
            f"A cancelled {meeting.noun} counts for nothing, and stays in the log.",
            f"{meeting.title}, {meeting.billing}, is cancelled.",
            (self.match,),
        )


@dataclass(frozen=True)
class PrivacyChanged(Event[AnySeries]):
    """Opens or closes a series of games or battles to readers without a token."""

    kind = "privacy_changed"
    example = {"private": True}

    private: bool

    def apply(self, series: AnySeries, meta: Metadata) -> Step:
        series.is_private = self.private
        return Step("Privacy covers the past too.", "Reading takes a token." if self.private else "Anyone may read.")


@dataclass(frozen=True, kw_only=True)
class VenueChanged(Venue, Event[AnySeries]):
    """Sets the venue, the time zone and the date of a series of games or battles. What is left out is cleared."""

    kind = "venue_changed"
    example = {"venue": "The Old Drill Hall", "time_zone": "Europe/London"}

    def apply(self, series: AnySeries, meta: Metadata) -> Step:
        series.venue = self
        zone = f"Times are those of {self.time_zone}." if self.time_zone else "There is no time zone."
        return Step("This is for the sheets.", f"{str(series.occasion) or 'No venue or date is set'}. {zone}")
