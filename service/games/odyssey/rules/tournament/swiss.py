"""A Swiss round: who is in it, and why each table and the bye are what they are."""

from collections import defaultdict
from collections.abc import Set
from decimal import Decimal

from service.domain.contenders import Contender
from service.domain.draws import Draw
from service.domain.look_ahead import pair_ahead
from service.domain.lots import lot
from service.domain.refusals import Refusal
from service.domain.words import figure
from service.games.odyssey.rules.tournament.records import swiss_order
from service.games.odyssey.rules.tournament.results import Results
from service.games.odyssey.rules.tournament.seating import Pair
from service.games.odyssey.rules.tournament.state import Tournament


def swiss_pairs(tournament: Tournament, results: Results, sitting_out: Set[str]) -> tuple[list[Pair], dict[str, str]]:
    """The pairs, and the bye with its reason."""
    active = contenders(tournament, results)
    field = [contender for contender in active if contender.id not in sitting_out]
    if len(field) < 2:
        advice = " Check in those who have come." * bool(tournament.awaited())
        raise Refusal(
            "too_few_players",
            f"Pairing takes two active players, and there {'is one' if field else 'are none'}.{advice}",
        )

    planned = tournament.plan.swiss_rounds
    rounds_after = planned - len(tournament.rounds) - 1 if planned else 0
    draw = pair_ahead(field, rounds_after, [contender for contender in active if contender.id in sitting_out])
    pairs = [Pair((one.id, other.id), _why(tournament, draw, one, other)) for one, other in draw.pairs]
    return pairs, {draw.bye.id: _why_the_bye(draw, is_first=not tournament.rounds)} if draw.bye else {}


def contenders(tournament: Tournament, results: Results) -> list[Contender]:
    met = defaultdict(set)
    for round_ in tournament.rounds:
        for one, other in (pairing.players for pairing in round_.matches):
            met[one].add(other)
            met[other].add(one)
    seed, number = tournament.settings.seed, len(tournament.rounds) + 1
    return [
        Contender(
            player,
            rank,
            int(2 * record.points),
            record.byes,
            frozenset(met[player]),
            lot(seed, "pairing", number, player),
            tournament.club_to_avoid(player, number),
        )
        for rank, record in enumerate(swiss_order(tournament, results), 1)
        if tournament.is_active(player := record.entrant.id)
    ]


def _why(tournament: Tournament, draw: Draw, one: Contender, other: Contender) -> str:
    why = _why_by_score(tournament, draw, one, other) if tournament.rounds else "Drawn by lot"
    if not one.is_clubmate_of(other):
        return why
    if draw.clubmates_by_choice:
        return f"{why}; clubmates, for the sake of later rounds"
    return f"{why}; unavoidable clubmates"


def _why_by_score(tournament: Tournament, draw: Draw, one: Contender, other: Contender) -> str:
    fewer, more = sorted(Decimal(contender.score) / 2 for contender in (one, other))
    score = f"{figure(more)} {'point' if tournament.format.scoring.counts_points else 'win'}{'s' * (more != 1)}"
    wins = f"Level on {score}" if more == fewer else f"Paired down: {score} against {figure(fewer)}"
    if other.id in one.met:
        return f"{wins}; an unavoidable rematch"
    return f"{wins}; to spare a later round a rematch or second bye" if draw.looked_ahead and more > fewer else wins


def _why_the_bye(draw: Draw, *, is_first: bool) -> str:
    if not draw.cost.bye_turn:
        return "Drawn by lot" if is_first else "Lowest ranked of those with the fewest byes"
    if draw.looked_ahead:
        return "Out of turn, to spare a later round a rematch or second bye"
    return "Out of turn, to avoid a rematch"
