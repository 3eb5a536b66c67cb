"""Checking and storing army lists."""

from datetime import datetime

from service.commands.access import Caller
from service.commands.lookups import player_of
from service.commands.service import Service
from service.commands.writer import Writer
from service.domain.refusals import NotFound
from service.domain.roles import Role
from service.events.entry import Submission
from service.games.odyssey.commands.catalogue import current_catalogue
from service.games.odyssey.lists.own_json import NewForce, draft_of
from service.games.odyssey.lists.reading import check_draft, check_file
from service.games.odyssey.rules.forces.check import ForceReport
from service.games.odyssey.rules.forces.names import name_key
from service.games.odyssey.rules.ruleset import ODYSSEY
from service.games.odyssey.rules.tournament.entrants import Force
from service.games.odyssey.rules.tournament.players import ForceSubmitted
from service.games.odyssey.rules.tournament.views import ForceView
from service.games.odyssey.state import OdysseyState
from service.imports.other_games import naming_other_games


def check_list(
    service: Service, content: bytes, faction: str | None = None, era: str | None = None, encoding: str | None = None
) -> ForceReport:
    with naming_other_games(service.rulesets.force_formats, ODYSSEY.id, content, encoding):
        return check_file(content, current_catalogue(service), faction, era, encoding)


def submit_list(
    service: Service,
    caller: Caller,
    tournament: str,
    player: str,
    content: bytes,
    faction: str | None = None,
    era: str | None = None,
    encoding: str | None = None,
) -> ForceView:
    caller.require(Role.ORGANISER, tournament, "Submitting a force")
    return _submit(service, caller, tournament, player, check_list(service, content, faction, era, encoding))


def submit_force(service: Service, caller: Caller, tournament: str, player: str, new: NewForce) -> ForceView:
    caller.require(Role.ORGANISER, tournament, "Submitting a force")
    return _submit(service, caller, tournament, player, check_draft(draft_of(new), current_catalogue(service)))


def _submit(service: Service, caller: Caller, tournament: str, player: str, report: ForceReport) -> ForceView:
    def work(writer: Writer) -> ForceView:
        state = writer.state.of(ODYSSEY)
        before = player_of(state, player).force
        late = _is_late(report, before, state.tournament.list_deadline, service.now())
        event = ForceSubmitted(player, report.units, report.faction, report.era, report.verdict, late)
        if not before or event != ForceSubmitted(
            player, before.units, before.faction, before.era, before.verdict, before.late
        ):
            writer.submit(Submission(event))
        return ForceView.of(state.tournament.players[player].forces[-1])

    return service.write(caller, tournament, work)


def _is_late(report: ForceReport, before: Force | None, deadline: datetime | None, now: datetime) -> bool:
    """A list that is sent again, to be checked against a fuller catalogue, is no later than it was."""
    if deadline is None or now <= deadline:
        return False
    if before and _choices(before) == _choices(report):
        return before.late and before.submitted_at > deadline
    return True


def _choices(force: Force | ForceReport) -> list[object]:
    return [force.faction, force.era, *((name_key(card.label), card.skill, card.pv) for card in force.units)]


def force_versions(state: OdysseyState, caller: Caller, player: str) -> list[ForceView]:
    if not state.tournament.rounds:
        caller.require(Role.JUDGE, state.head.tournament, "Reading a force before round 1 is paired")
    return [ForceView.of(force) for force in player_of(state, player).forces]


def force_of(state: OdysseyState, caller: Caller, player: str) -> ForceView:
    if versions := force_versions(state, caller, player):
        return versions[-1]
    raise NotFound("no_force", f"{player_of(state, player).label} has no force yet. The organiser submits it.")
