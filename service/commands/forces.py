"""Taking what players hand in: their lists, and their names on a sign-up sheet."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from datetime import datetime
from hashlib import sha256

from service.commands.access import Caller
from service.commands.catalogue import current_catalogue
from service.commands.lookups import entrant_of
from service.commands.service import Service
from service.commands.writer import Writer
from service.events.entry import Submission
from service.imports.lists.own_json import NewForce, draft_of
from service.imports.lists.reading import check_draft, check_file
from service.imports.sign_ups import read_names
from service.rules.odyssey.forces.check import ForceReport
from service.rules.odyssey.forces.names import name_key, spelling
from service.rules.odyssey.tournament.entrants import Entrant, Force
from service.rules.odyssey.tournament.players import ForceSubmitted, PlayerRegistered
from service.rules.odyssey.tournament.views import ForceView, PlayerView
from service.rules.refusals import Refusal
from service.rules.roles import Role
from service.rules.words import listed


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
    """A sheet that is sent again, edited or not, registers only its newcomers."""
    caller.require(Role.ORGANISER, tournament, "Registering players")
    names = read_names(content)
    sheet = sha256("\n".join(names).encode()).hexdigest()[:8]

    def decide(writer: Writer) -> list[PlayerView]:
        ids = _already_registered(names, writer.ledger.tournament.players.values())
        for row, name in enumerate(names):
            if row not in ids:
                ids[row] = f"{sheet}-{row + 1}"
                writer.submit(Submission(PlayerRegistered(ids[row], name)))
        return [PlayerView.of(writer.ledger.tournament.players[ids[row]]) for row in range(len(names))]

    return service.write(caller, tournament, decide)


def _already_registered(names: Sequence[str], entrants: Collection[Entrant]) -> dict[int, str]:
    """Ids by row. A player answers for one row, so a second Dave on the sheet is a second player."""
    rows = defaultdict(list)
    for row, name in enumerate(names):
        rows[spelling(name)].append(row)
    ids = {}
    for entrant in entrants:
        if free := rows[spelling(entrant.registered_as)] or rows[spelling(entrant.name)]:
            ids[free.pop(0)] = entrant.id
    if 0 < 2 * len(ids) < min(len(names), len(entrants)):
        raise Refusal(
            "name_taken",
            f"The sheet is mostly new, but repeats {listed(names[row] for row in ids)}, who may be registered already "
            "or a namesake. Take those rows out, and register any namesake singly.",
        )
    return ids


def _submit(service: Service, caller: Caller, tournament: str, player: str, report: ForceReport) -> ForceView:
    def decide(writer: Writer) -> ForceView:
        before = entrant_of(writer.ledger, player).force
        late = _is_late(report, before, writer.ledger.tournament.list_deadline, service.now())
        event = ForceSubmitted(player, report.units, report.faction, report.era, report.verdict, late)
        if not before or event != ForceSubmitted(
            player, before.units, before.faction, before.era, before.verdict, before.late
        ):
            writer.submit(Submission(event))
        return ForceView.of(writer.ledger.tournament.players[player].force)

    return service.write(caller, tournament, decide)


def _is_late(report: ForceReport, before: Force | None, deadline: datetime | None, now: datetime) -> bool:
    """A list that is sent again, to be checked against a fuller catalogue, is no later than it was."""
    if deadline is None or now <= deadline:
        return False
    if before and _choices(before) == _choices(report):
        return before.late and before.submitted_at > deadline
    return True


def _choices(force: Force | ForceReport) -> list[object]:
    return [force.faction, force.era, *((name_key(card.label), card.skill, card.pv) for card in force.units)]
