"""Results that are declared: the players' paper slip, and a judge's ruling."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Annotated

from msgspec import Meta

from service.domain.event import Event, Explanation, Metadata, Step
from service.domain.fields import Id, about, recorded, when_submitted
from service.domain.refusals import NotAllowed, Refusal
from service.domain.roles import Role
from service.games.odyssey.rules.match.result import describe, describe_drops
from service.games.odyssey.rules.match.scores import DEPLOYMENT_PV, MAX_OBJECTIVE_POINTS, Result, Score
from service.games.odyssey.rules.match.state import Match, Table
from service.games.odyssey.rules.tournament.cut import contradictions
from service.games.odyssey.rules.tournament.players import PlayerDropped
from service.games.odyssey.rules.tournament.results import OdysseyAdmission

_EXAMPLE = {
    "winner": "ada",
    "scores": {"ada": {"objective_points": 4, "mov": 137.5}, "bo": {"objective_points": 1, "mov": 60}},
}


@dataclass(frozen=True)
class SlipScore:
    objective_points: Annotated[int, when_submitted(0, MAX_OBJECTIVE_POINTS)]
    mov: Annotated[Decimal, when_submitted(0, DEPLOYMENT_PV)]

    @property
    def is_possible(self) -> bool:
        in_halves = self.mov.is_finite() and 0 <= self.mov <= DEPLOYMENT_PV and self.mov * 2 % 1 == 0
        return in_halves and 0 <= self.objective_points <= MAX_OBJECTIVE_POINTS

    @classmethod
    def of(cls, score: Score) -> "SlipScore":
        return cls(score.objective_points, score.mov or Decimal(0))


Figures = Annotated[dict[Id, SlipScore], Meta(max_length=8), about("By player id, for both players.")]


def declared(table: Table, winner: str | None, scores: Figures) -> Result:
    for player in (*scores, *filter(None, [winner])):
        table.name_of(player)
    for player, name in table.names.items():
        if player not in scores:
            raise Refusal("score_missing", f"There is no score for {name}. Give both players' scores.")
        if not scores[player].is_possible:
            limits = f"0 to {MAX_OBJECTIVE_POINTS} objective points, and 0 to {DEPLOYMENT_PV} MOV in halves"
            raise Refusal("score_impossible", f"A score is {limits}. Check {name}'s figures.")
    return Result(winner, {p: Score.declared(scores[p].objective_points, scores[p].mov) for p in table.names})


def _worded(table: Table, result: Result, drops: tuple[str, ...]) -> str:
    return f"{describe(table, result.winner, result.scores)}.{describe_drops(table, drops)}"


@dataclass(frozen=True)
class Declaration(Event[Match]):
    winner: Id | None
    scores: Figures
    drops: Annotated[
        tuple[Id, ...], Meta(max_length=2), about("Players who leave. Each gets a `player_dropped` entry of its own.")
    ] = ()

    def result(self, table: Table) -> Result:
        for player in self.drops:
            table.name_of(player)
        return declared(table, self.winner, self.scores)

    def consequences(self, admission: OdysseyAdmission) -> Iterator[PlayerDropped]:
        tournament = admission.tournament
        # A replacement slip repeats its drop box; the player has gone already.
        return (PlayerDropped(player) for player in dict.fromkeys(self.drops) if tournament.is_active(player))


@dataclass(frozen=True)
class SlipSubmitted(Declaration):
    """The paper slip, which is a full result by itself. A match has one: void it to replace it."""

    kind = "slip_submitted"
    example = _EXAMPLE
    role = Role.SCORER

    winner: Id

    def admit(self, match: Match, admission: OdysseyAdmission) -> "SlipSubmitted":
        if self.drops and admission.actor.is_slip_code:  # either player could drop the other
            raise NotAllowed(
                "drop_needs_desk", "The code on a slip cannot drop a player. Hand the slip in at the desk instead."
            )
        return self

    def apply(self, match: Match, meta: Metadata) -> Explanation:
        slip = self.result(match.fixture)
        if match.slip:
            stored = _worded(match.fixture, match.slip, match.slip_drops)
            who = "You" if meta.actor.role.covers(Role.JUDGE) else "A judge"
            raise Refusal("slip_exists", f"This match already has a slip: {stored} {who} can replace it.")
        won, lost = self.scores[self.winner], self.scores[match.fixture.opponent_of(self.winner)]
        if won.objective_points < lost.objective_points and won.mov != DEPLOYMENT_PV:
            raise Refusal(
                "slip_impossible",
                f"{match.fixture.names[self.winner]} can only win with fewer objective points by complete destruction, "
                f"which scores {DEPLOYMENT_PV} MOV. Check the winner's box and the figures.",
            )
        match.slip, match.slip_drops = slip, self.drops
        return lambda: Step(
            "A slip is a full result, and stands over the logged actions.",
            f"The slip is handed in: {_worded(match.fixture, slip, self.drops)}",
        )


@dataclass(frozen=True)
class ResultRuled(Declaration):
    """A judge's ruling, which stands over the slip and the log. With a null `winner` both lose. The latest stands."""

    kind = "result_ruled"
    example = _EXAMPLE
    role = Role.JUDGE
    needs_reason = True
    is_ruling = True

    # Only a judge who rules while the bracket contradicts this match has ruled on that.
    settles_bracket: bool = recorded(False)

    def admit(self, match: Match, admission: OdysseyAdmission) -> "ResultRuled":
        found = contradictions(admission.tournament, admission.results())
        return replace(self, settles_bracket=any(match.fixture.id in contradiction.matches for contradiction in found))

    def apply(self, match: Match, meta: Metadata) -> Step:
        ruling = match.ruling = self.result(match.fixture)
        match.ruling_settles_bracket = self.settles_bracket
        match.ruling_drops += self.drops
        return Step(
            "A judge's ruling stands over the slip and the logged actions.",
            f"{meta.actor.name} rules: {_worded(match.fixture, ruling, self.drops)}",
        )
