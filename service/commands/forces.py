"""Taking what players hand in: their lists, and their names on a sign-up sheet."""

from datetime import datetime
from hashlib import sha256

from service.commands.access import Caller
from service.commands.catalogue import current_catalogue
from service.commands.lookups import entrant_of
from service.commands.service import Service
from service.events.entry import Submission
from service.imports.lists.own_json import NewForce, draft_of
from service.imports.lists.reading import check_draft, check_file
from service.imports.sign_ups import read_names
from service.rules.odyssey.forces.check import ForceReport
from service.rules.odyssey.forces.names import name_key
from service.rules.odyssey.tournament.entrants import Force
from service.rules.odyssey.tournament.players import ForceSubmitted, PlayerRegistered
from service.rules.odyssey.tournament.views import ForceView, PlayerView
from service.rules.roles import Role


def check_list(service: Service, content: bytes, faction: str | None = None, era: str | None = None) -> ForceReport:
    return check_file(content, current_catalogue(service), faction, era)


def submit_list(
    service: Service,
    caller: Caller,
    tournament: str,
    player: str,
    content: bytes,
    faction: str | None = None,
    era: str | None = None,
) -> ForceView:
    caller.require(Role.ORGANISER, tournament, "Submitting a force")
    return _submit(service, caller, tournament, player, check_list(service, content, faction, era))


def submit_force(service: Service, caller: Caller, tournament: str, player: str, new: NewForce) -> ForceView:
    caller.require(Role.ORGANISER, tournament, "Submitting a force")
    return _submit(service, caller, tournament, player, check_draft(draft_of(new), current_catalogue(service)))


def import_players(service: Service, caller: Caller, tournament: str, content: bytes) -> list[PlayerView]:
    """Ids follow from the sheet's names, so that the same sheet again is a retry and not a second field."""
    caller.require(Role.ORGANISER, tournament, "Registering players")
    names = read_names(content)
    sheet = sha256("\n".join(names).encode()).hexdigest()[:8]
    players = {f"{sheet}-{position}": name for position, name in enumerate(names, 1)}
    with service.writing(caller, tournament) as writer:
        for player, name in players.items():
            known = writer.ledger.tournament.players.get(player)
            if known is None or known.registered_as != name:
                writer.submit(Submission(PlayerRegistered(player, name)))
        return [PlayerView.of(writer.ledger.tournament.players[player]) for player in players]


def _submit(service: Service, caller: Caller, tournament: str, player: str, report: ForceReport) -> ForceView:
    with service.writing(caller, tournament) as writer:
        before = entrant_of(writer.ledger, player).force
        late = _is_late(report, before, writer.ledger.tournament.list_deadline, service.now())
        event = ForceSubmitted(player, report.units, report.faction, report.era, report.verdict, late)
        if not before or event != ForceSubmitted(
            player, before.units, before.faction, before.era, before.verdict, before.late
        ):
            writer.submit(Submission(event))
        return ForceView.of(writer.ledger.tournament.players[player].force)


def _is_late(report: ForceReport, before: Force | None, deadline: datetime | None, now: datetime) -> bool:
    """A list that is sent again, to be checked against a fuller catalogue, is no later than it was."""
    if deadline is None or now <= deadline:
        return False
    if before and _choices(before) == _choices(report):
        return before.late and before.submitted_at > deadline
    return True


def _choices(force: Force | ForceReport) -> list[object]:
    return [force.faction, force.era, *((name_key(card.label), card.skill, card.pv) for card in force.units)]
