"""Results that are declared: the players' paper slip, and a judge's ruling."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Annotated

from msgspec import Meta

from service.domain.event import Event, Explanation, Metadata, Step, unchanged
from service.domain.fields import Id, Malformed, about, recorded
from service.domain.refusals import Fault, Invalid, NotAllowed, Refusal
from service.domain.roles import Role
from service.games.odyssey.rules.match.result import describe, describe_drops
from service.games.odyssey.rules.match.scores import Result, Score
from service.games.odyssey.rules.match.state import Match, Table
from service.games.odyssey.rules.tournament.cut import contradictions
from service.games.odyssey.rules.tournament.players import PlayerDropped
from service.games.odyssey.rules.tournament.results import OdysseyAdmission

_EXAMPLE = {
    "winner": "ada",
    "scores": {"ada": {"objective_points": 3, "mov": 137.5}, "bo": {"objective_points": 1, "mov": 60}},
}


@dataclass(frozen=True)
class SlipScore:
    objective_points: Annotated[int, about("From 0 to the format's `scoring.objective_points`.")]
    mov: Annotated[Decimal, about("From 0 to the format's `deployment.pv`, in halves.")]

    def out_of_range(self, table: Table) -> Iterator[tuple[str, str]]:
        """Each figure that the format cannot give, with what it must be."""
        if not 0 <= self.objective_points <= table.scenario.cap:
            yield "objective_points", f"Must be from 0 to {table.scenario.cap}."
        if not (self.mov.is_finite() and 0 <= self.mov <= table.deployment.pv and self.mov * 2 % 1 == 0):
            yield "mov", f"Must be from 0 to {table.deployment.pv}, in halves."

    @classmethod
    def of(cls, score: Score) -> "SlipScore":
        return cls(score.objective_points, score.mov or Decimal(0))


Figures = Annotated[dict[Id, SlipScore], Meta(max_length=8), about("By player id, for both players.")]


def declared(table: Table, winner: str | None, scores: Figures, *, draw: bool) -> Result:
    for player in (*scores, *filter(None, [winner])):
        table.name_of(player)
    for player, name in table.names.items():
        if player not in scores:
            raise Refusal("score_missing", f"There is no score for {name}. Give both players' scores.")
    return Result(winner, {p: Score.declared(scores[p].objective_points, scores[p].mov) for p in table.names}, draw)


def _require_a_win(table: Table, winner: str, scores: Figures) -> None:
    lead = scores[winner].objective_points - scores[table.opponent_of(winner)].objective_points
    if (lead < 0 or (lead == 0 and table.draws)) and scores[winner].mov != table.deployment.pv:
        raise Refusal(
            "slip_impossible",
            f"{table.names[winner]} can only win with {'fewer' if lead else 'level'} objective points by complete "
            f"destruction, which scores {table.deployment.pv} MOV.{' Otherwise it is a draw.' * (lead == 0)} "
            "Check the winner's box and the figures.",
        )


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
    draw: Annotated[bool, about("With a null `winner` and level OP, where the format has draws.")] = False

    def __post_init__(self) -> None:
        if self.draw and self.winner:
            raise Malformed("winner", "A draw has no winner. Give null.")

    @property
    def stored_version(self) -> int:
        return 2 if self.draw else 1

    def require_in_range(self, table: Table) -> None:
        if faults := [
            Fault(f"/scores/{player}/{name}", detail)
            for player, score in self.scores.items()
            for name, detail in score.out_of_range(table)
        ]:
            raise Invalid(faults)

    def result(self, table: Table) -> Result:
        for player in self.drops:
            table.name_of(player)
        result = declared(table, self.winner, self.scores, draw=self.draw)
        for player, name in table.names.items():
            if any(self.scores[player].out_of_range(table)):  # only in a log that was written elsewhere
                limits = f"0 to {table.scenario.cap} objective points, and 0 to {table.deployment.pv} MOV in halves"
                raise Refusal("score_impossible", f"A score is {limits}. Check {name}'s figures.")
        if self.draw and not table.draws:
            where = "The cut" if table.scoring.draws else "This format"
            raise Refusal("no_draws", f"{where} has no draws. Find the winner by the tie-breakers.")
        if self.draw and len({score.objective_points for score in result.scores.values()}) > 1:
            raise Refusal("draw_not_level", "A draw takes level objective points. Check the figures.")
        return result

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

    def __post_init__(self) -> None:
        super().__post_init__()
        if not (self.winner or self.draw):
            raise Malformed("winner", "Name the winner, unless it is a draw.")

    def admit(self, match: Match, admission: OdysseyAdmission) -> "SlipSubmitted":
        self.require_in_range(match.fixture)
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
        if self.winner:
            _require_a_win(match.fixture, self.winner, self.scores)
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
    example = _EXAMPLE
    role = Role.JUDGE
    needs_reason = True
    is_ruling = True

    # Only a judge who rules while the bracket contradicts this match has ruled on that.
    settles_bracket: bool = recorded(False)

    def admit(self, match: Match, admission: OdysseyAdmission) -> "ResultRuled":
        self.require_in_range(match.fixture)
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
