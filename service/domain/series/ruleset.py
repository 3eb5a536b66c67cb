"""What the ruleset of a series need not write for itself."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar

from service.domain.fields import about
from service.domain.finalizing import TournamentFinalized, TournamentReopened
from service.domain.players import ClubChanged, PlayerRegistered, PlayerRemoved, PlayerRenamed
from service.domain.refusals import Refusal
from service.domain.ruleset import Ruleset, S, V
from service.domain.series.events import MatchCancelled, PrivacyChanged, VenueChanged
from service.domain.series.state import AnySeries, Meeting, MeetingState
from service.domain.titles import AwardGiven, TournamentRenamed
from service.domain.tournament import Player
from service.domain.views import Ignored, Label, MatchOutcome, MatchOutline, SideView, Source, Status, TournamentOutline
from service.domain.words import listed

SERIES_EVENTS = (
    MatchCancelled,
    PlayerRenamed,
    ClubChanged,
    PlayerRemoved,
    PrivacyChanged,
    VenueChanged,
    TournamentRenamed,
    AwardGiven,
    TournamentFinalized,
    TournamentReopened,
)


@dataclass(frozen=True)
class MeetingResult:
    status: Status = Status.PENDING
    source: Source | None = None
    top: tuple[str, ...] = ()  # the side that won, or those that drew

    @property
    def winner(self) -> str | None:
        return self.top[0] if len(self.top) == 1 else None

    @property
    def outcome(self) -> MatchOutcome | None:
        return (MatchOutcome.WIN if self.winner else MatchOutcome.DRAW) if self.top else None


def meeting_result(match: MeetingState) -> MeetingResult:
    if result := match.standing_result():
        decision, source = result
        return MeetingResult(Status.DISPUTED if match.is_disputed else Status.FINISHED, source, decision.top)
    return MeetingResult(Status.IN_PROGRESS if match.begun else Status.PENDING)


@dataclass(frozen=True)
class SeriesPlayerView:
    id: str
    name: str
    label: Label
    club: str | None


@dataclass(frozen=True)
class MeetingSummary:
    id: str
    number: Annotated[int, about("In the order they were arranged.")]
    scenario: str
    players: tuple[str, ...]
    sides: tuple[SideView, ...]
    status: Status
    source: Source | None
    outcome: MatchOutcome | None
    winner: str | None

    @property
    def round(self) -> None:
        """A series has no rounds."""


@dataclass
class Tally:
    wins: int = 0
    draws: int = 0
    losses: int = 0


def tallies(series: AnySeries, results: Mapping[str, MeetingResult]) -> dict[str, Tally]:
    """By player. Everyone on a side shares its result."""
    found = {player: Tally() for player in series.players}
    for meeting in series.meetings:
        top = _result(results, meeting).top
        for team in meeting.teams if top else ():
            for tally in map(found.__getitem__, team.players):
                tally.wins += top == (team.key,)
                tally.draws += team.key in top and len(top) > 1
                tally.losses += team.key not in top
    return found


def shared_ranks(merits: Mapping[str, Any]) -> Iterable[tuple[int, str]]:
    """Players, the highest merit first. Those who are level share a rank, in the order they registered."""
    rank, last = 0, None
    for place, player in enumerate(sorted(merits, key=merits.__getitem__, reverse=True), 1):
        if merits[player] != last:
            rank, last = place, merits[player]
        yield rank, player


T = TypeVar("T", bound=AnySeries)
M = TypeVar("M", bound=MeetingState)
R = TypeVar("R", bound=MeetingResult)


class SeriesRuleset(Ruleset[T, M, R, S, V]):
    setup_events = (PlayerRegistered,)

    def require_settled(self, tournament: T, results: Mapping[str, R]) -> None:
        titled = [(each.title.lower(), _result(results, each)) for each in tournament.meetings]
        if unsettled := [title for title, result in titled if not result.source]:
            raise Refusal(
                "results_open", f"There is no result for {listed(unsettled)}. Record or cancel each before finalizing."
            )
        if disputed := [title for title, result in titled if result.status is Status.DISPUTED]:
            raise Refusal("results_open", f"A judge has yet to settle {listed(disputed)}. Correct or rule on each.")

    def tournament_view(
        self, tournament: T, results: Mapping[str, R], outline: TournamentOutline, *, for_judge: bool
    ) -> TournamentOutline:
        return outline

    def player_view(self, player: Player) -> object:
        return SeriesPlayerView(player.id, player.name, player.label, player.club)

    def match_summaries(self, tournament: T, results: Mapping[str, R]) -> list[MeetingSummary]:
        return [
            MeetingSummary(
                each.id,
                each.number,
                each.scenario_id,
                each.players,
                _sides(each),
                result.status,
                result.source,
                result.outcome,
                result.winner,
            )
            for each in tournament.meetings
            for result in [_result(results, each)]
        ]

    def verdict(self, tournament: T, match: M) -> str | None:
        meeting, result = match.fixture, match.standing_result()
        if meeting.withdrawn:
            return f"This {meeting.noun} was cancelled, and counts for nothing."
        if result is None:
            return None
        decision, _ = result
        sentences = [decision.in_words(meeting)]
        if match.decision and match.decision.top != decision.top:
            sentences.append(match.decision.in_words(meeting, "By the logged actions, "))
        if match.is_disputed:
            who = listed(meeting.names[player] for player in match.challengers)
            sentences.append(f"It is {f'challenged by {who}' if who else 'disputed'}, until a judge settles it.")
        return " ".join(sentences)

    def match_outline(self, match: M, version: int, ignored: Sequence[Ignored]) -> dict[str, Any]:
        """The fields that the view of every match has."""
        meeting, result = match.fixture, self.result(match)
        outline = MatchOutline(
            id=meeting.id,
            ruleset=self.id,
            round=None,
            table=None,
            scenario=meeting.scenario_id,
            players=meeting.players,
            sides=_sides(meeting),
            version=version,
            turn=match.turn,
            status=result.status,
            source=result.source,
            outcome=result.outcome,
            winner=result.winner,
            decided_by=match.decision.decided_by if match.decision and result.source is Source.LOG else None,
            ignored=tuple(ignored),
            notes=tuple(match.notes),
        )
        return vars(outline)


def _result(results: Mapping[str, MeetingResult], meeting: Meeting) -> MeetingResult:
    return results.get(meeting.id) or MeetingResult()


def _sides(meeting: Meeting) -> tuple[SideView, ...]:
    return tuple(SideView(team.key, team.players) for team in meeting.teams)
