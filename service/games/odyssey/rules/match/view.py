"""A match as its readers see it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Annotated

from service.domain.fields import about
from service.domain.views import Ignored, MatchOutline, Note, SideView, Source, one_of_these_deciders
from service.games.odyssey.rules.forces.abilities import guns_beside_off_board_artillery
from service.games.odyssey.rules.forces.verdict import named
from service.games.odyssey.rules.formats.index import ODYSSEY_350
from service.games.odyssey.rules.match.comparing import Disagreement
from service.games.odyssey.rules.match.result import MatchResult, disagreements
from service.games.odyssey.rules.match.scores import Ending, Result, Score
from service.games.odyssey.rules.match.side import DeployedUnit, Side
from service.games.odyssey.rules.match.state import Match
from service.games.odyssey.rules.scenarios.index import BUILT_IN, spec_of
from service.games.odyssey.rules.settings import RULESET

DECIDERS = (
    *(decider.name for scenario in BUILT_IN for decider in spec_of(ODYSSEY_350, scenario).begun().deciders()),
    "complete_destruction",
    "roll_off",
    "forfeit",
)


@dataclass(frozen=True)
class Deployment:
    units: tuple[DeployedUnit, ...]
    commanders: tuple[str, ...]
    pv: int
    force_pv: int

    @classmethod
    def of(cls, side: Side) -> "Deployment":
        return cls(tuple(side.cards.values()), side.commanders, side.deployed_pv, side.force_pv)


@dataclass(frozen=True, kw_only=True)
class MatchView(MatchOutline):
    decided_by: Annotated[str | None, one_of_these_deciders(DECIDERS)]
    ending: Annotated[Ending | None, about("How play ended, by the log.")]
    scores: Annotated[Mapping[str, Score], about("Running or final. `objective_points` includes the bonus.")]
    deployments: Annotated[Mapping[str, Deployment] | None, about("Null until both are stored.")]
    awaiting_deployment: Annotated[tuple[str, ...], about("The players who have not deployed, while play can begin.")]
    logged: Annotated[Result | None, about("The result by the logged actions, once they give one.")]
    reports: Annotated[Mapping[str, Result], about("Each player's latest, by player id.")]
    contested_by: Annotated[tuple[str, ...], about("The players whose contest is open.")]
    slip: Result | None
    ruling: Result | None
    disagreements: Annotated[
        tuple[Disagreement, ...],
        about(
            "Where `slip`, or else the agreed `reports`, differ from `logged`; or from the log as it last ended, if a "
            "correction in a dispute undid that."
        ),
    ]


def match_view(
    match: Match, standing: MatchResult, version: int, ignored: Sequence[Ignored], *, sealed: bool
) -> MatchView:
    table, decision, scores = match.fixture, match.decision, standing.scores
    unseen = sealed and not match.sealed  # a dry run has both deployments, though one is not stored
    if unseen and standing.source not in (Source.PLAYERS, Source.SLIP, Source.RULING):
        scores = {player: replace(score, mov=None) for player, score in scores.items()}
    return MatchView(
        id=table.id,
        ruleset=RULESET,
        round=table.round,
        table=table.number,
        scenario=table.scenario.id,
        players=table.players,
        sides=tuple(SideView(player, (player,)) for player in table.players),
        version=version,
        turn=match.turn,
        status=standing.status,
        source=standing.source,
        ending=match.ending,
        outcome=standing.outcome,
        winner=standing.winner,
        decided_by=decision.decided_by if decision and standing.source is Source.LOG else None,
        scores=scores,
        deployments=None if sealed else {side.player: Deployment.of(side) for side in match.both_sides()},
        awaiting_deployment=tuple(each for each in table.players if match.in_play and each not in match.sides),
        logged=None if unseen else match.logged_result(),
        reports={} if unseen and match.ended_by else dict(match.reports),
        contested_by=tuple(match.contests),
        slip=match.slip,
        ruling=match.ruling,
        disagreements=() if unseen else disagreements(match),
        ignored=tuple(ignored),
        notes=(*match.notes, *(() if sealed else _silenced_artillery(match))),
    )


def _silenced_artillery(match: Match) -> Iterator[Note]:
    """It tells what was deployed, so it waits for both deployments."""
    for side in match.both_sides():
        if guns := guns_beside_off_board_artillery(side.cards.values()):
            yield Note("ability", f"{side.name} deploys ART ({named(guns)}), so may not use off-board artillery.")
