"""Giving pairs of players their tables and match ids."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from itertools import chain, count, islice
from typing import NamedTuple

from service.games.odyssey.rules.tournament.fresh_tables import freshest_tables
from service.games.odyssey.rules.tournament.schedule import Pairing, Slots
from service.games.odyssey.rules.tournament.state import Tournament


class Pair(NamedTuple):
    players: tuple[str, str]
    why: str


def seated(
    tournament: Tournament, round_number: int, pairs: Sequence[Pair], occupied: Collection[int] = (), slots: Slots = ()
) -> tuple[Pairing, ...]:
    """Reserved tables first; the other pairs take, in order, the lowest numbers that nobody has reserved. In the
    cut, only those still in its `slots` keep their reservations."""
    at_table: dict[int, Pair] = {}
    waiting = []
    for pair in pairs:
        reserved = (tournament.players[player].reserved_table for player in pair.players)
        if free := [table for table in reserved if table and table not in occupied and table not in at_table]:
            at_table[min(free)] = pair
        else:
            waiting.append(pair)
    holders = filter(None, slots or tournament.players)
    taken = {*occupied, *(tournament.players[holder].reserved_table for holder in holders)}
    usual = list(islice((table for table in count(1) if table not in taken), len(waiting)))
    if tournament.settings.fresh_tables:
        at_table |= _at_fresh_tables(tournament, round_number, waiting, usual, taken)
    else:
        at_table |= dict(zip(usual, waiting, strict=True))
    return tuple(
        Pairing(_unused_id(tournament, f"r{round_number}-t{table}"), table, *at_table[table])
        for table in sorted(at_table)
    )


def _at_fresh_tables(
    tournament: Tournament, round_number: int, pairs: Sequence[Pair], usual: list[int], taken: set[int | None]
) -> dict[int, Pair]:
    """Besides the `usual` tables, the hall is known to have only those of earlier rounds."""
    earlier = [pairing for round_ in tournament.rounds[: round_number - 1] for pairing in round_.matches]
    tables_of = defaultdict(set)
    for pairing in earlier:
        for player in pairing.players:
            tables_of[player].add(pairing.table)
    had = [tables_of[one] | tables_of[other] for (one, other), _ in pairs]
    spare = sorted({pairing.table for pairing in earlier}.difference(usual, taken))
    return {
        table: Pair(pair.players, f"{pair.why}; no fresh table is left") if table in theirs else pair
        for pair, theirs, table in zip(pairs, had, freshest_tables(had, usual, spare), strict=True)
    }


def _unused_id(tournament: Tournament, plain: str) -> str:
    """A table that is paired afresh gets a new id, so that a tablet still posting to the old one cannot score it."""
    candidates = chain([plain], (f"{plain}.{attempt}" for attempt in count(2)))
    return next(candidate for candidate in candidates if candidate not in tournament.fixtures)


def have_met(tournament: Tournament, players: tuple[str, str]) -> bool:
    one, other = players
    return any(other in pairing.players for round_ in tournament.rounds if (pairing := round_.pairing_of(one)))


def by_the_organiser(tournament: Tournament, players: tuple[str, str], how: str) -> Pair:
    return Pair(players, f"{how}; a rematch" if have_met(tournament, players) else how)


def swapped(
    tournament: Tournament, pairs: Sequence[Pair], byes: Mapping[str, str], players: tuple[str, str]
) -> tuple[list[Pair], dict[str, str]]:
    how, swap = "Swapped by the organiser", dict((players, players[::-1]))

    def moved(pair: Pair) -> Pair:
        one, other = (swap.get(player, player) for player in pair.players)
        return pair if {one, other} == {*pair.players} else by_the_organiser(tournament, (one, other), how)

    return list(map(moved, pairs)), {
        swap.get(player, player): how if player in swap else why for player, why in byes.items()
    }
