"""A Swiss round: who is in it, and why each table and the bye are what they are."""

from collections import defaultdict
from collections.abc import Collection

from service.rules.lots import lot
from service.rules.odyssey.tournament.records import swiss_order
from service.rules.odyssey.tournament.results import Reports
from service.rules.odyssey.tournament.seating import Pair
from service.rules.odyssey.tournament.state import Tournament
from service.rules.pairing import Contender, pair_swiss
from service.rules.refusals import Refusal
from service.rules.words import counted


def swiss_pairs(
    tournament: Tournament, reports: Reports, sitting_out: Collection[str]
) -> tuple[list[Pair], dict[str, str]]:
    """The pairs, and the bye with its reason."""
    field = contenders(tournament, reports, sitting_out)
    if len(field) < 2:
        raise Refusal(
            "too_few_players", f"Pairing takes two active players, and there {'is one' if field else 'are none'}."
        )

    draw = pair_swiss(field)
    pairs = [
        Pair((one.id, other.id), _why(one, other) if tournament.rounds else "Drawn by lot") for one, other in draw.pairs
    ]
    if draw.bye is None:
        return pairs, {}
    if draw.cost.bye_turn:
        return pairs, {draw.bye.id: "Out of turn, to avoid a rematch"}
    return pairs, {draw.bye.id: "Lowest ranked of those with the fewest byes" if tournament.rounds else "Drawn by lot"}


def contenders(tournament: Tournament, reports: Reports, sitting_out: Collection[str] = ()) -> list[Contender]:
    met = defaultdict(set)
    for round_ in tournament.rounds:
        for one, other in (pairing.players for pairing in round_.matches):
            met[one].add(other)
            met[other].add(one)
    seed, number = tournament.settings.seed, len(tournament.rounds) + 1
    return [
        Contender(player, rank, record.wins, record.byes, frozenset(met[player]), lot(seed, "pairing", number, player))
        for rank, record in enumerate(swiss_order(tournament, reports), 1)
        if tournament.is_active(player := record.entrant.id) and player not in sitting_out
    ]


def _why(one: Contender, other: Contender) -> str:
    more, fewer = max(one.wins, other.wins), min(one.wins, other.wins)
    wins = (
        f"Level on {counted(more, 'win')}" if more == fewer else f"Paired down: {counted(more, 'win')} against {fewer}"
    )
    return f"{wins}; an unavoidable rematch" if other.id in one.met else wins
