"""The standings of a series of battles."""

from reports.standings_view import Column, StandingsSheet
from service.games.battalion.state import BattalionState
from service.presenters.series import series_standings


def standings(state: BattalionState) -> StandingsSheet:
    columns = {"wins": Column("Won", "battles won"), "losses": Column("Lost", "battles lost")}
    note = "Everyone on a side shares its result. Players with as many wins share a rank."
    return series_standings(state, "battle", columns, [note])
