"""The standings before round 1, with nothing to rank by: the entrants by name, and the state of their lists."""

from dataclasses import replace

from reports.standings_view import StandingsLine, StandingsSheet
from service.domain.words import counted, normalised, unaccented
from service.games.odyssey.presenters.titles import event_line
from service.games.odyssey.rules.tournament.entrants import Entrant, Force, PlayerStatus
from service.games.odyssey.rules.tournament.state import Tournament
from service.games.odyssey.state import OdysseyState
from service.presenters.common import final_status, provenance


def entrants_sheet(state: OdysseyState) -> StandingsSheet:
    tournament: Tournament = state.tournament
    entrants = sorted(map(tournament.player, tournament.participants()), key=lambda each: unaccented(each.label))
    lists, awaited = sum(entrant.force is not None for entrant in entrants), len(tournament.awaited())
    return StandingsSheet(
        tournament=tournament.name,
        subtitle=event_line(tournament),
        status=final_status(state) or "Provisional, before round 1",
        columns=(),
        round_headings=(),
        lines=tuple(_line(entrant, "list handed in" if entrant.force else "no list") for entrant in entrants),
        marks=(),
        notes=(
            f"Nobody is ranked before round 1. Lists handed in: {lists} of {len(entrants)}.",
            *[f"{counted(awaited, 'more player has', 'more players have')} not checked in."] * bool(awaited),
        ),
        provenance=provenance(state),
        is_ranked=False,
    )


def with_verdicts(sheet: StandingsSheet, state: OdysseyState) -> StandingsSheet:
    """Until round 1 is paired, only a judge may know whether a list is legal."""
    if sheet.is_ranked:
        return sheet
    entrants = (state.tournament.players[line.player] for line in sheet.lines)
    return replace(sheet, lines=tuple(_line(entrant, _verdict(entrant.force)) for entrant in entrants))


def setbacks(entrant: Entrant) -> list[str]:
    status = [entrant.status.value] * (entrant.status is not PlayerStatus.ACTIVE)
    return [*status, *(f"barred from {bar.words}" for bar in entrant.barred_from)]


def _line(entrant: Entrant, list_state: str) -> StandingsLine:
    note = ", ".join([list_state, *setbacks(entrant)])
    key = normalised("NFC", unaccented(entrant.label))
    return StandingsLine("", entrant.label, note, (), None, (), club=entrant.club or "", player=entrant.id, key=key)


def _verdict(force: Force | None) -> str:
    if force is None:
        return "no list"
    violations, unchecked = force.verdict.violations, force.verdict.unchecked
    verdict = "list not legal" if violations else "no violation found" if unchecked else "list legal"
    return verdict + ", late" * force.late
