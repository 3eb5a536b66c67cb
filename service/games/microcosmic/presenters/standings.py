"""The standings of a campaign, or of separate games."""

from reports.standings_view import Column, StandingsSheet
from service.games.microcosmic.presenters.roster import REWARDS, owes
from service.games.microcosmic.rules.club.creating import how_it_is_won
from service.games.microcosmic.rules.club.views import ClubRow
from service.games.microcosmic.rules.optional_rules import in_words
from service.games.microcosmic.state import ClubState
from service.presenters.series import series_standings

RESULTS = {
    "games": Column("G", "games"),
    "wins": Column("W", "wins"),
    "draws": Column("D", "draws"),
    "losses": Column("L", "losses"),
}
CAMPAIGN = {
    "cvp": Column("CVP", "campaign victory points"),
    **RESULTS,
    "army_points": Column("AP", "army points to spend"),
}


def standings_sheet(state: ClubState) -> StandingsSheet:
    club = state.tournament
    if not club.campaign:
        return series_standings(
            state, "game", RESULTS, ["Ranked by wins, then by draws. Players who are level share a rank."]
        )
    champions = state.standings().champions

    def remark(row: ClubRow) -> str:
        army = club.players[row.player].army
        parts = [
            army and army.label,
            row.player in champions and "wins the campaign",
            row.debt and owes(row.debt),
            row.has_left and "has left",
        ]
        return ", ".join(part for part in parts if isinstance(part, str))

    won = "It was ended with nobody at the goal, so most CVP wins." if club.final_champions else how_it_is_won(club)
    notes = [f"{won} Players who are level share a rank.", REWARDS]
    return series_standings(
        state,
        "game",
        CAMPAIGN,
        notes + [in_words(club.optional_rules)] * bool(club.optional_rules),
        {row.player: remark(row) for row in state.standings().rows},
        merits=["cvp"],
    )
