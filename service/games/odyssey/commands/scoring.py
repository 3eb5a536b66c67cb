"""Scoring one match with nothing stored: it is played in a tournament that exists only in memory."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated

from msgspec import Meta

from service.commands.access import ADMIN, Caller
from service.commands.posting import Batch, submit_batch
from service.commands.service import Service
from service.commands.writer import Writer
from service.domain.fields import Id, Malformed, Name, about
from service.domain.players import PlayerRegistered
from service.domain.refusals import Unreadable
from service.domain.roles import Actor, Role
from service.events.entry import Submission
from service.games.odyssey.commands.catalogue import current_catalogue
from service.games.odyssey.lists.own_json import NewForce, draft_of
from service.games.odyssey.lists.reading import read_draft
from service.games.odyssey.rules.forces.check import check_force
from service.games.odyssey.rules.forces.evidence import ArmyList
from service.games.odyssey.rules.formats.index import FormatChoice
from service.games.odyssey.rules.match.view import MatchView
from service.games.odyssey.rules.ruleset import ODYSSEY
from service.games.odyssey.rules.settings import HalfPv, Level, SettingsChoice
from service.games.odyssey.rules.tournament.creating import TournamentCreated
from service.games.odyssey.rules.tournament.planning import RoundRequest, plan_round
from service.games.odyssey.rules.tournament.players import ForceSubmitted
from service.games.odyssey.rules.tournament.rounds import RoundPaired
from service.projections.state import TournamentState
from service.projections.story import ReplayView, StoryStep, story_of
from service.projections.views import match_view

MOST_EVENTS = 500
SCORER = Caller(Actor("scorer", "Scorer", Role.SCORER))


@dataclass(frozen=True, kw_only=True)
class NamedForce(NewForce):
    name: Annotated[Name | None, about("The player's, for the steps. By default, their id.")] = None


@dataclass(frozen=True, kw_only=True)
class MatchSetUp:
    format: FormatChoice | None = None
    scenario: Annotated[Id, about("One of the format's `scenarios`.")]
    half_pv: HalfPv = HalfPv.EXACT
    forces: Annotated[dict[Id, NamedForce], Meta(max_length=2), about("By player id, for both players.")]

    def __post_init__(self) -> None:
        if len(self.forces) != 2:
            raise Malformed("forces", "Give the forces of two players.")


@dataclass(frozen=True)
class Scored:
    match: MatchView
    steps: Annotated[Sequence[StoryStep], about("As in a replay. The last one ends with the verdict.")]
    verdict: str | None


def score(service: Service, set_up: MatchSetUp, events: Sequence[Submission]) -> Scored:
    """At casual level, so a list or a deployment that breaks a limit is noted rather than refused."""
    state = TournamentState("unstored", ODYSSEY)
    desk, settings = Writer(state, ADMIN, service.now()), SettingsChoice(half_pv=set_up.half_pv)
    desk.submit(
        Submission(TournamentCreated(name="A match", level=Level.CASUAL, settings=settings, format=set_up.format))
    )
    for player, force in set_up.forces.items():
        army = _read(service, player, force)
        verdict = check_force(army, state.tournament.format.force).verdict
        desk.submit(Submission(PlayerRegistered(player, force.name or player)))
        desk.submit(Submission(ForceSubmitted.of(player, army, verdict, late=False)))
    one, other = set_up.forces
    round_ = plan_round(state.tournament, {}, RoundRequest(set_up.scenario, ((one, other),)))
    desk.submit(Submission(RoundPaired(round_)))

    match = round_.matches[0].id
    submit_batch(SCORER, match, Batch(events), Writer(state, SCORER, service.now()))
    replay = ReplayView.of(story_of(state, match))
    return Scored(match_view(state, match), replay.steps, replay.verdict)


def _read(service: Service, player: str, force: NewForce) -> ArmyList:
    try:
        return read_draft(draft_of(force), current_catalogue(service))
    except Unreadable as refusal:
        refusal.faults = [replace(each, pointer=f"/forces/{player}{each.pointer}") for each in refusal.faults]
        raise
