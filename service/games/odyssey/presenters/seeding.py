"""Who is in the cut, for the standings."""

from collections.abc import Mapping

from reports.text.units import as_unit
from service.games.odyssey.rules.tournament import cut
from service.games.odyssey.rules.tournament.records import swiss_order
from service.games.odyssey.rules.tournament.results import Results
from service.games.odyssey.rules.tournament.state import Tournament


def seed_remarks(tournament: Tournament, results: Results) -> Mapping[str, str]:
    """By player, for all who have a seed. Empty until the seeds are known."""
    seeds = cut.seeds(slots) if (slots := cut.first_slots(tournament, results)) else {}
    if not seeds:
        return {}
    on_merit = [record.entrant.id for record in swiss_order(tournament, results)][: len(slots)]
    passed_over = (player for player in on_merit if player not in seeds and not cut.may_play(tournament, player))
    in_their_place = (player for player in sorted(seeds, key=seeds.__getitem__) if player not in on_merit)
    stands_in_for = dict(zip(in_their_place, map(tournament.player, passed_over), strict=False))
    return {
        player: f"seed {seed}"
        + (f", steps in for {as_unit(stands_in_for[player].label)}" if player in stands_in_for else "")
        for player, seed in seeds.items()
    }
