"""The single-elimination bracket. There is no reseeding and no third-place match."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from service.domain.refusals import Refusal
from service.games.odyssey.rules.tournament.entrants import Bar
from service.games.odyssey.rules.tournament.records import swiss_order
from service.games.odyssey.rules.tournament.results import (
    Results,
    holds_up_pairing,
    standing_result,
    tables_and_results,
)
from service.games.odyssey.rules.tournament.schedule import Round, Slots, Stage
from service.games.odyssey.rules.tournament.seating import Pair
from service.games.odyssey.rules.tournament.state import Tournament


def seed_order(size: int) -> list[int]:
    """Down the bracket: 1–8, 4–5, 2–7, 3–6."""
    order = [1]
    while len(order) < size:
        order = [place for seed in order for place in (seed, 2 * len(order) + 1 - seed)]
    return order


def bouts(slots: Slots) -> Iterator[tuple[str | None, str | None]]:
    return zip(slots[::2], slots[1::2], strict=True)


def seeds(first_slots: Slots) -> dict[str, int]:
    return {player: seed for player, seed in zip(first_slots, seed_order(len(first_slots)), strict=True) if player}


def next_slots(tournament: Tournament, results: Results) -> Slots:
    if tournament.cut_rounds:
        return winners(tournament, results, tournament.latest_round)
    qualified = [
        record.entrant.id for record in swiss_order(tournament, results) if may_play(tournament, record.entrant.id)
    ]
    return tuple(
        qualified[seed - 1] if seed <= len(qualified) else None for seed in seed_order(tournament.plan.cut_size)
    )


def first_slots(tournament: Tournament, results: Results) -> Slots:
    """As the cut was paired, or as it would be now. Empty until every Swiss result is in."""
    if paired := tournament.cut_rounds:
        return paired[0].slots
    if tournament.final or tournament.plan.stage_of(len(tournament.rounds) + 1) is not Stage.CUT:
        return ()
    is_open = any(holds_up_pairing(tournament, *each) for each in tables_and_results(tournament, results))
    return () if is_open else next_slots(tournament, results)


def cut_pairs(tournament: Tournament, slots: Slots) -> tuple[list[Pair], dict[str, str]]:
    """The pairs, and those who walk over."""
    seed = seeds(tournament.cut_rounds[0].slots if tournament.cut_rounds else slots)
    pairs, walkovers = [], {}
    for bout in bouts(slots):
        match sorted((player for player in bout if player and may_play(tournament, player)), key=seed.__getitem__):
            case [one, other]:
                pairs.append(Pair((one, other), f"Seed {seed[one]} against seed {seed[other]}"))
            case [alone]:
                walkovers[alone] = "Walks over: the other slot is empty"
    if not pairs and not walkovers:
        raise Refusal("too_few_players", "Nobody is left to play in the cut. Finalize the tournament as it stands.")
    return pairs, walkovers


def winners(tournament: Tournament, results: Results, round_: Round) -> Slots:
    through = {standing_result(tournament, results, pairing.id).winner for pairing in round_.matches} | {*round_.byes}
    return tuple(
        next((player for player in bout if player and player in through), None) for bout in bouts(round_.slots)
    )


@dataclass(frozen=True)
class Contradiction:
    """A correction has changed who should have gone through to a round that is already paired."""

    round: int  # the earlier one
    advanced: str | None
    winner: str | None
    earlier_match: str | None
    later_match: str | None

    @property
    def matches(self) -> list[str]:
        return [match for match in (self.later_match, self.earlier_match) if match]


def contradictions(tournament: Tournament, results: Results) -> Iterator[Contradiction]:
    for earlier, later in pairwise(tournament.cut_rounds):
        for place, (advanced, winner) in enumerate(
            zip(later.slots, winners(tournament, results, earlier), strict=True)
        ):
            if advanced != winner:
                before, after = (
                    _match_in(earlier, _bout(earlier.slots, place)),
                    _match_in(later, _bout(later.slots, place // 2)),
                )
                yield Contradiction(earlier.number, advanced, winner, before, after)


def rounds_survived(tournament: Tournament, results: Results) -> dict[str, int]:
    """For everyone in the bracket: the cut rounds before they first lost, or failed to appear."""
    cut = tournament.cut_rounds
    alive = set(seeds(cut[0].slots)) if cut else set()
    survived = dict.fromkeys(alive, 0)
    upheld = [found for found in contradictions(tournament, results) if _is_ruled(results, found.later_match)]
    for round_ in cut:
        undecided = (p for p in round_.matches if standing_result(tournament, results, p.id).source is None)
        through = {
            *winners(tournament, results, round_),
            *(player for pairing in undecided for player in pairing.players),
        }
        for found in upheld:
            if found.round == round_.number:
                through = through - {found.winner} | {found.advanced}
        alive &= through
        for player in alive:
            survived[player] += 1
    return survived


def awaiting_a_ruling(tournament: Tournament, results: Results) -> Iterator[Contradiction]:
    for found in contradictions(tournament, results):
        if found.matches and not any(_is_ruled(results, match) for match in found.matches):
            yield found


def open_contradictions(tournament: Tournament, results: Results) -> Iterator[str]:
    """Each with its remedy."""
    for found in awaiting_a_ruling(tournament, results):
        advanced, winner = (
            tournament.players[player].label if player else "nobody" for player in (found.advanced, found.winner)
        )
        earlier, later = tournament.rounds[found.round - 1 : found.round + 1]
        table = tournament.fixtures[found.matches[0]]
        yield (
            f"{later.subject_is} paired with {advanced} going through, but {earlier.name} would now send "
            f"{winner}. Cancel the rounds back to {later.name}, or let the bracket stand as played: "
            f"have a judge rule on table {table.number} of {tournament.rounds[table.round - 1].name}."
        )


def require_a_sound_bracket(tournament: Tournament, results: Results) -> None:
    if contradiction := next(open_contradictions(tournament, results), None):
        raise Refusal("bracket_contradicted", contradiction)


def _is_ruled(results: Results, match: str | None) -> bool:
    return match is not None and match in results and results[match].settles_bracket


def _bout(slots: Slots, number: int) -> Slots:
    return slots[2 * number : 2 * number + 2]


def _match_in(round_: Round, bout: Sequence[str | None]) -> str | None:
    return next((pairing.id for pairing in round_.matches if pairing.players[0] in bout), None)


def may_play(tournament: Tournament, player: str) -> bool:
    return tournament.is_active(player) and Bar.CUT not in tournament.players[player].barred_from
