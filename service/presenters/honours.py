"""The podium and the awards of a tournament of any game."""

from dataclasses import replace
from itertools import takewhile

from reports.honours_view import Honour, Honours
from reports.standings_view import StandingsLine, StandingsSheet
from service.domain.refusals import NotFound
from service.domain.tournament import AnyTournament
from service.domain.words import spelling

PLACES = {"1": "Champion", "2": "Second place", "3": "Third place"}
SHARED_PLACES = {"1": "Joint champion", "2": "Joint second place", "3": "Joint third place"}
LARGEST_PODIUM = 6  # where more share its places, it honours nobody
FIGURES_IN_A_RECORD = 4


def with_honours(sheet: StandingsSheet, tournament: AnyTournament, note: str = "") -> StandingsSheet:
    """Once it is final. The sheet's lines must give their `player`."""
    if not tournament.final:
        return sheet
    placed = list(takewhile(lambda line: line.rank in PLACES and line.has_scored, sheet.lines))
    ranks = [line.rank for line in placed]
    podium = tuple(
        Honour(
            (SHARED_PLACES if ranks.count(line.rank) > 1 else PLACES)[line.rank],
            line.name,
            line.allegiance,
            _record(sheet, line),
            line.rank,
            tournament.players[line.player].name,
        )
        for line in (placed if len(placed) <= LARGEST_PODIUM else ())
    )
    lines = {line.player: line for line in sheet.lines}
    titles = [spelling(award.title) for award in tournament.awards]  # those who share one stand together
    awards = tuple(
        Honour(
            award.title,
            tournament.players[award.player].label,
            lines[award.player].allegiance if award.player in lines else "",
            own_name=tournament.players[award.player].name,
        )
        for award in sorted(tournament.awards, key=lambda award: titles.index(spelling(award.title)))
    )
    return replace(sheet, honours=Honours(podium, awards, note))


def to_certify(sheet: StandingsSheet) -> Honours:
    if not sheet.honours:
        raise NotFound("no_certificates", "There are no certificates until the standings are final.")
    if not (sheet.honours.podium or sheet.honours.awards):
        raise NotFound("no_certificates", "Nobody has a place on the podium, or an award.")
    return sheet.honours


def _record(sheet: StandingsSheet, line: StandingsLine) -> str:
    figures = zip(line.figures[:FIGURES_IN_A_RECORD], sheet.columns, strict=False)
    return " · ".join(f"{column.heading} {figure}" for figure, column in figures)
