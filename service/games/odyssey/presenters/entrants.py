"""The standings before the first result, with nothing to rank by: the entrants by name, and their lists."""

from dataclasses import replace

from reports.standings_view import StandingsLine, StandingsSheet
from service.domain.words import counted, normalised, unaccented
from service.games.odyssey.presenters.titles import event_line
from service.games.odyssey.rules.tournament.entrants import Entrant, Force, PlayerStatus
from service.games.odyssey.rules.tournament.state import Tournament
from service.games.odyssey.state import OdysseyState
from service.presenters.common import provenance

NO_LIST, NOT_LEGAL = "no list", "list not legal"


def entrants_sheet(state: OdysseyState, status: str) -> StandingsSheet:
    tournament = state.tournament
    entrants = sorted(map(tournament.player, tournament.participants()), key=lambda each: unaccented(each.label))
    lists, awaited = sum(entrant.force is not None for entrant in entrants), len(tournament.awaited())
    return StandingsSheet(
        tournament=tournament.name,
        subtitle=event_line(tournament),
        status=status,
        columns=(),
        round_headings=(),
        lines=tuple(
            _line(tournament, entrant, ["list handed in" if entrant.force else NO_LIST]) for entrant in entrants
        ),
        marks=(),
        notes=(
            f"Nobody is ranked before the first result. Lists handed in: {lists} of {len(entrants)}.",
            *[f"{counted(awaited, 'more player has', 'more players have')} not checked in."] * bool(awaited),
        ),
        provenance=provenance(state),
        is_ranked=False,
    )


def with_verdicts(sheet: StandingsSheet, tournament: Tournament) -> StandingsSheet:
    """Until round 1 is paired, only a judge may know whether a list is legal."""
    if sheet.is_ranked:
        return sheet
    entrants = (tournament.players[line.player] for line in sheet.lines)
    return replace(sheet, lines=tuple(_line(tournament, entrant, _verdict(entrant.force)) for entrant in entrants))


def setbacks(entrant: Entrant) -> list[str]:
    status = [entrant.status.value] * (entrant.status is not PlayerStatus.ACTIVE)
    return [*status, *(f"barred from {bar.words}" for bar in entrant.barred_from)]


def _line(tournament: Tournament, entrant: Entrant, list_state: list[str]) -> StandingsLine:
    faction = entrant.force.faction if entrant.force and tournament.rounds else None  # public once round 1 is paired
    return StandingsLine(
        rank="",
        name=entrant.label,
        note=", ".join([*list_state, *setbacks(entrant)]),
        figures=(),
        separated_by=None,
        rounds=(),
        club=entrant.club or "",
        faction=faction or "",
        player=entrant.id,
        setbacks=(*(each for each in list_state if each in (NO_LIST, NOT_LEGAL)), *setbacks(entrant)),
        key=normalised("NFC", unaccented(entrant.label)),
    )


def _verdict(force: Force | None) -> list[str]:
    if force is None:
        return [NO_LIST]
    violations, unchecked = force.verdict.violations, force.verdict.unchecked
    verdict = NOT_LEGAL if violations else "no violation found" if unchecked else "list legal"
    return [verdict, *["late"] * force.late]
