"""The events that every series has."""

from dataclasses import dataclass
from typing import Annotated

from service.rules.event import Event, Stamp, Step
from service.rules.fields import Id, about
from service.rules.refusals import Refusal
from service.rules.roles import Role
from service.rules.series.state import AnySeries, Decision, Meeting, MeetingState

Winner = Annotated[Id | None, about("A side's id. Null for a draw between all sides, in a game that has draws.")]


def top_of(meeting: Meeting, winner: str | None) -> tuple[str, ...]:
    if winner is not None:
        return (meeting.team(winner).key,)
    if not meeting.has_draws:
        raise Refusal("no_draws", f"A {meeting.noun} is never drawn. Name the side that wins.")
    return meeting.sides


@dataclass(frozen=True)
class WinnerRuled(Event[MeetingState]):
    """A judge's ruling on a game or a battle, which stands over anything else recorded. The latest stands."""

    kind = "winner_ruled"
    example = {"winner": "ada"}
    role = Role.JUDGE
    needs_reason = True
    is_ruling = True

    winner: Winner

    def apply(self, match: MeetingState, stamp: Stamp) -> Step:
        match.ruling = Decision(top_of(match.fixture, self.winner), "ruling", "by a judge's ruling")
        return Step(
            "A judge's ruling stands over anything else recorded.",
            f"{stamp.actor.name} rules. {match.ruling.in_words(match.fixture)}",
        )


@dataclass(frozen=True)
class MatchCancelled(Event[AnySeries]):
    """Withdraws a game or a battle, with its result. Its id is never reused. Void this to bring it back."""

    kind = "match_cancelled"
    example = {"match": "g1"}
    needs_reason = True

    match: Id

    def apply(self, series: AnySeries, stamp: Stamp) -> Step:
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

    def apply(self, series: AnySeries, stamp: Stamp) -> Step:
        series.is_private = self.private
        return Step("Privacy covers the past too.", "Reading takes a token." if self.private else "Anyone may read.")
