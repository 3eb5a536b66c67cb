"""The standings of a campaign, or of separate games."""

from reports.standings_view import Column, StandingsSheet
from service.games.microcosmic.presenters.roster import REWARDS, owes
from service.games.microcosmic.rules.club.creating import how_it_is_won
from service.games.microcosmic.rules.club.state import Club
from service.games.microcosmic.rules.club.views import ClubRow
from service.games.microcosmic.state import ClubState
from service.presenters.series import series_standings

RESULTS = {"wins": Column("W", "wins"), "draws": Column("D", "draws"), "losses": Column("L", "losses")}
CAMPAIGN = {
    "cvp": Column("CVP", "campaign victory points"),
    **RESULTS,
    "army_points": Column("AP", "army points to spend"),
}


def standings_sheet(state: ClubState) -> StandingsSheet:
    club: Club = state.tournament
    if not club.campaign:
        return series_standings(
            state, "game", RESULTS, ["Ranked by wins, then by draws. Players who are level share a rank."]
        )
    champions = state.standings().champions

    def remark(row: ClubRow) -> str:
        army = club.players[row.player].army
        parts = [army and army.label, row.player in champions and "wins the campaign", row.debt and owes(row.debt)]
        return ", ".join(part for part in parts if isinstance(part, str))

    return series_standings(
        state, "game", CAMPAIGN, [f"{how_it_is_won(club)} Players who are level share a rank.", REWARDS], remark
    )
