"""Results that are declared: the players' paper slip, and a judge's ruling."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Annotated

from msgspec import Meta

from service.domain.event import Event, Explanation, Metadata, Step, unchanged
from service.domain.fields import Id, about, recorded
from service.domain.refusals import NotAllowed, Refusal
from service.domain.roles import Role
from service.games.odyssey.rules.match.result import describe, describe_drops
from service.games.odyssey.rules.match.scores import Result
from service.games.odyssey.rules.match.slip_scores import (
    Draw,
    Figures,
    checked_win,
    possible_result,
    require_in_range,
    require_one_outcome,
)
from service.games.odyssey.rules.match.state import Match, Table
from service.games.odyssey.rules.tournament.cut import contradictions
from service.games.odyssey.rules.tournament.players import PlayerDropped
from service.games.odyssey.rules.tournament.results import OdysseyAdmission

EXAMPLE = {
    "winner": "ada",
    "scores": {"ada": {"objective_points": 3, "mov": 137.5}, "bo": {"objective_points": 1, "mov": 60}},
}


def _worded(table: Table, result: Result, drops: tuple[str, ...]) -> str:
    return f"{describe(table, result)}.{describe_drops(table, drops)}"


@dataclass(frozen=True)
class Declaration(Event[Match]):
    upcasters = (unchanged,)

    winner: Id | None
    scores: Figures
    drops: Annotated[
        tuple[Id, ...], Meta(max_length=2), about("Players who leave. Each gets a `player_dropped` entry of its own.")
    ] = ()
    draw: Draw = False

    def __post_init__(self) -> None:
        require_one_outcome(self.winner, draw=self.draw, both_may_lose=self.is_ruling)

    @property
    def stored_version(self) -> int:
        return 2 if self.draw else 1

    def result(self, table: Table) -> Result:
        for player in self.drops:
            table.name_of(player)
        return possible_result(table, self.winner, self.scores, draw=self.draw)

    def consequences(self, admission: OdysseyAdmission) -> Iterator[PlayerDropped]:
        tournament = admission.tournament
        # A replacement slip repeats its drop box; the player has gone already.
        return (PlayerDropped(player) for player in dict.fromkeys(self.drops) if tournament.is_active(player))


@dataclass(frozen=True)
class SlipSubmitted(Declaration):
    """The paper slip, which is a full result by itself. A match has one: void it to replace it."""

    kind = "slip_submitted"
    example = EXAMPLE
    role = Role.SCORER

    def admit(self, match: Match, admission: OdysseyAdmission) -> "SlipSubmitted":
        require_in_range(match.fixture, self.scores)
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
        slip = checked_win(match.fixture, slip, self.scores)
        match.slip, match.slip_drops = slip, self.drops
        return lambda: Step(
            "A slip is a full result, and stands over the logged actions.",
            f"The slip is handed in: {_worded(match.fixture, slip, self.drops)}",
        )


@dataclass(frozen=True)
class ResultRuled(Declaration):
    """A judge's ruling, which stands over the slip and the log. With a null `winner` and no `draw`, both lose. The
    latest stands."""

    kind = "result_ruled"
    example = EXAMPLE
    role = Role.JUDGE
    needs_reason = True
    is_ruling = True

    # Only a judge who rules while the bracket contradicts this match has ruled on that.
    settles_bracket: bool = recorded(False)

    def admit(self, match: Match, admission: OdysseyAdmission) -> "ResultRuled":
        require_in_range(match.fixture, self.scores)
        found = contradictions(admission.tournament, admission.results())
        return replace(self, settles_bracket=any(match.fixture.id in contradiction.matches for contradiction in found))

    def apply(self, match: Match, meta: Metadata) -> Step:
        ruling = match.ruling = self.result(match.fixture)
        match.ruling_settles_bracket = self.settles_bracket
        match.ruling_drops += self.drops
        match.close_contests()
        return Step(
            "A judge's ruling stands over the slip and the logged actions.",
            f"{meta.actor.name} rules: {_worded(match.fixture, ruling, self.drops)}",
        )
