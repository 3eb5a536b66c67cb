"""Who has won the cut. It is whoever the standings rank first, who need not have won the final."""

from typing import NamedTuple

from service.games.odyssey.rules.tournament import cut
from service.games.odyssey.rules.tournament.entrants import Bar, Entrant, PlayerStatus
from service.games.odyssey.rules.tournament.results import Results
from service.games.odyssey.rules.tournament.standings import rows_of
from service.games.odyssey.rules.tournament.state import Tournament


class Title(NamedTuple):
    champion: str | None = None
    remark: str | None = None  # why it is not the winner of the final


def title_of(tournament: Tournament, results: Results) -> Title:
    if not tournament.cut_rounds or len(tournament.latest_round.slots) > 2:
        return Title()
    [winner] = cut.winners(tournament, results, tournament.latest_round)
    if winner is None:
        return Title()
    first = next((row for row in rows_of(tournament, results) if row.rank == 1), None)
    if first and first.player == winner:
        return Title(winner)
    entrant = tournament.players[winner]
    remark = (
        f"{entrant.label} won the final but {_setback(entrant)}, so {first.label if first else 'nobody'} ranks first."
    )
    undecided = any(cut.open_contradictions(tournament, results))
    return Title(first.player if first and not undecided else None, remark)


def _setback(winner: Entrant) -> str:
    if winner.status is PlayerStatus.DISQUALIFIED:
        return "is disqualified"
    if Bar.PODIUM in winner.barred_from:
        return "is barred from the top three"
    return "no longer has the win that led there"
