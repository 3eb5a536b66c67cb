"""Checking and storing army lists."""

from datetime import datetime
from typing import NamedTuple

from service.commands.access import Caller
from service.commands.lookups import player_of
from service.commands.service import Service
from service.commands.writer import Writer
from service.domain.refusals import NotAllowed, NotFound, Refusal
from service.domain.roles import Role
from service.domain.words import unaccented
from service.events.entry import Submission
from service.games.odyssey.commands.catalogue import current_catalogue
from service.games.odyssey.lists.reading import read_file
from service.games.odyssey.rules.forces.check import ForceReport, check_force
from service.games.odyssey.rules.forces.evidence import ArmyList
from service.games.odyssey.rules.forces.names import name_key
from service.games.odyssey.rules.formats.document import Format
from service.games.odyssey.rules.ruleset import ODYSSEY
from service.games.odyssey.rules.tournament.entrants import Entrant, Force
from service.games.odyssey.rules.tournament.players import ForceSubmitted
from service.games.odyssey.rules.tournament.state import Tournament
from service.games.odyssey.rules.tournament.views import ForceView
from service.games.odyssey.state import OdysseyState
from service.imports.other_games import naming_other_games

MOST_OWN_LISTS = 20


class ListFile(NamedTuple):
    content: bytes
    faction: str | None = None
    era: str | None = None
    encoding: str | None = None


def check_list(service: Service, format_: Format, file: ListFile) -> ForceReport:
    return check_force(_read(service, format_, file), format_.force)


def submit_list(service: Service, caller: Caller, tournament: str, player: str, file: ListFile) -> ForceView:
    """It is judged under the write lock, so by the format that stands when it is stored."""
    if caller.player_in(tournament) != player:
        caller.require(Role.ORGANISER, tournament, "Submitting this player's force")
    with service.reading(caller, tournament) as stored:
        state = stored.of(ODYSSEY)
        _require_open_to(caller, state, player)  # before the file is read, which costs more
    army = _read(service, state.tournament.format, file)

    def work(writer: Writer) -> ForceView:
        state = writer.state.of(ODYSSEY)
        _require_open_to(caller, state, player)
        before, verdict = player_of(state, player).force, check_force(army, state.tournament.format.force).verdict
        late = _is_late(army, before, state.tournament.list_deadline, service.now())
        if not before or (army, verdict, late) != (before.army_list(), before.verdict, before.late):
            writer.submit(Submission(ForceSubmitted.of(player, army, verdict, late=late)))
        return ForceView.of(state.tournament.players[player].forces[-1])

    return service.write(caller, tournament, work)


def _read(service: Service, format_: Format, file: ListFile) -> ArmyList:
    with naming_other_games(service.rulesets.force_formats, ODYSSEY.id, file.content, file.encoding):
        catalogue = current_catalogue(service)
        return read_file(file.content, catalogue, format_.force.pv, file.faction, file.era, file.encoding)


def _require_open_to(caller: Caller, state: OdysseyState, player: str) -> None:
    if caller.player_in(state.head.tournament) and (refusal := why_not_hand_in(state, player)):
        raise refusal


def why_not_hand_in(state: OdysseyState, player: str) -> Refusal | None:
    """With the player's own token."""
    if state.tournament.rounds:
        return NotAllowed("role_needed", "Round 1 is paired, so only the organiser can change a list.")
    entries = state.tournament_stream.timeline.entries
    if sum(entries[force.seq].actor.player == player for force in player_of(state, player).forces) >= MOST_OWN_LISTS:
        return Refusal("too_many_lists", f"You have handed in {MOST_OWN_LISTS} lists. Give the next to the organiser.")
    return None


def _is_late(army: ArmyList, before: Force | None, deadline: datetime | None, now: datetime) -> bool:
    """A list that is sent again, to be checked against a fuller catalogue, is no later than it was."""
    if deadline is None or now <= deadline:
        return False
    if before and _choices(before.army_list()) == _choices(army):
        return before.late and before.submitted_at > deadline
    return True


def _choices(army: ArmyList) -> list[object]:
    return [army.faction, army.era, *((name_key(card.label), card.skill, card.pv) for card in army.cards)]


def force_versions(state: OdysseyState, caller: Caller, player: str) -> list[ForceView]:
    if not state.tournament.rounds and caller.player_in(state.head.tournament) != player:
        caller.require(Role.JUDGE, state.head.tournament, "Reading a force before round 1 is paired")
    return [ForceView.of(force) for force in player_of(state, player).forces]


def with_forces(tournament: Tournament) -> list[Entrant]:
    """Once round 1 is paired, only those who take part."""
    players = tournament.participants() if tournament.rounds else tournament.players
    return [entrant for entrant in map(tournament.player, players) if entrant.force]


def every_force(state: OdysseyState, caller: Caller) -> dict[str, ForceView]:
    """By player, in the order of their names."""
    if not state.tournament.rounds:
        caller.require(Role.JUDGE, state.head.tournament, "Reading every force before round 1 is paired")
    if by_name := sorted(with_forces(state.tournament), key=lambda entrant: unaccented(entrant.label)):
        return {entrant.id: ForceView.of(entrant.forces[-1]) for entrant in by_name}
    raise NotFound("no_force", "Nobody has handed in a force yet.")


def force_of(state: OdysseyState, caller: Caller, player: str) -> ForceView:
    if versions := force_versions(state, caller, player):
        return versions[-1]
    raise NotFound("no_force", f"{player_of(state, player).label} has handed in no force yet.")
