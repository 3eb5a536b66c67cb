"""A player's objection to a result, which stays on the judges' list until one of them answers it."""

from dataclasses import dataclass, field, replace
from typing import Annotated

from service.domain.event import Event, Metadata, Step
from service.domain.fields import Id, about, recorded
from service.domain.players import PlayersOwn
from service.domain.refusals import Refusal
from service.domain.roles import Role
from service.domain.words import listed
from service.games.odyssey.rules.match.result import MatchResult, describe
from service.games.odyssey.rules.match.scores import Result
from service.games.odyssey.rules.match.slip_scores import Figures, declared, figures_of
from service.games.odyssey.rules.match.state import Contest, Match
from service.games.odyssey.rules.tournament.results import OdysseyAdmission, standing_result


@dataclass(frozen=True)
class ResultContested(PlayersOwn, Event[Match]):
    """Makes the match disputed until a judge rules or dismisses it. The result stands meanwhile. In an earlier round
    that holds up finalizing, but not pairing."""

    kind = "result_contested"
    example = {"player": "bo"}
    role = Role.JUDGE
    needs_reason = True
    outlasts_round = True

    player: Annotated[Id, about("Who contests it.")]
    # The result that stood, penalties included.
    winner: Id | None = recorded(None)
    scores: Figures = field(default_factory=dict, compare=False)
    draw: bool = recorded(False)

    def admit(self, match: Match, admission: OdysseyAdmission) -> "ResultContested":
        match.fixture.name_of(self.player)
        standing = standing_result(admission.tournament, admission.results(), match.fixture.id)
        if refusal := why_not_contest(match, standing, self.player):
            raise refusal
        return replace(self, winner=standing.winner, scores=figures_of(standing.scores), draw=standing.draw)

    def apply(self, match: Match, meta: Metadata) -> Step:
        table, name = match.fixture, match.fixture.name_of(self.player)
        if self.player in match.contests:
            raise _already_open(name)
        result = declared(table, self.winner, self.scores, draw=self.draw)
        match.contests[self.player] = Contest(meta.seq, result)
        return Step(
            "A contested result stands until a judge changes it.",
            f"{name} contests the result: {describe(table, result)}.",
        )


def why_not_contest(match: Match, standing: MatchResult, player: str) -> Refusal | None:
    if player in match.contests:
        return _already_open(match.fixture.names[player])
    if standing.source is None:
        return Refusal("no_result", "This match has no result to contest. Report your own, or call a judge.")
    result = Result(standing.winner, standing.scores, standing.draw)
    if any(result.agrees_with(contest.result) for contest in match.closed_contests):
        return Refusal(
            "contest_answered", "A judge has answered a contest of this result. It can be contested only if it changes."
        )
    return None


def _already_open(name: str) -> Refusal:
    return Refusal("contest_open", f"{name} has contested this match already. A judge will answer that.")


@dataclass(frozen=True)
class ContestDismissed(Event[Match]):
    """Closes the match's contests, as a ruling also does. Post it after any correction that they called for."""

    kind = "contest_dismissed"
    role = Role.JUDGE
    needs_reason = True

    def apply(self, match: Match, meta: Metadata) -> Step:
        if not match.contests:
            raise Refusal("no_contest", "Nobody is contesting this match, so there is nothing to close.")
        whose = listed(match.fixture.names[player] for player in match.contests)
        match.close_contests()
        return Step(
            "Once a contest is closed, only a changed result can be contested.",
            f"{meta.actor.name} closes the contest by {whose}.",
        )
