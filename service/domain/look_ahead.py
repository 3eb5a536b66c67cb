"""Pairing a small field so that the rounds to come need no rematch and no second bye.

Ten players can be seated in only 945 ways, so every way is tried. The bye is one more opponent, whom each player may
meet once.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import reduce
from itertools import combinations
from operator import or_
from typing import TypeVar

from service.domain.contenders import Contender
from service.domain.draws import Draw, draw_of
from service.domain.pairing import bye_queue_of, in_line, pair_swiss

SMALL_FIELD = 10
BYE = None

T = TypeVar("T")


def pair_ahead(field: Sequence[Contender], rounds_after: int, sitting_out: Sequence[Contender] = ()) -> Draw:
    """The best draw, of those with the fewest rematches, that leaves `rounds_after` playable by the same players. If
    none does, the best of all. Those `sitting_out` have a bye now, and are back for the next round."""
    best = pair_swiss(field)
    if not rounds_after or len(field) + len(sitting_out) > SMALL_FIELD:
        return best
    future = _Future([*field, *sitting_out])

    def leaves_them_playable(draw: Draw) -> bool:
        byes = [(player.id, BYE) for player in (draw.bye, *sitting_out) if player]
        return future.is_playable(rounds_after, after=[*((one.id, other.id) for one, other in draw.pairs), *byes])

    if leaves_them_playable(best):
        return best
    rivals = (draw for draw in _every_draw(field) if draw.cost.rematches == best.cost.rematches)
    chosen = next(filter(leaves_them_playable, rivals), best)
    return replace(
        chosen,
        looked_ahead=(chosen.cost.bye_turn, chosen.cost.spread) > (best.cost.bye_turn, best.cost.spread),
        clubmates_by_choice=chosen.cost.clubmates > best.cost.clubmates,
    )


def _every_draw(field: Sequence[Contender]) -> list[Draw]:
    """Best first. Of equals, the one that pairs nearest the top of the line comes first, so the lot decides."""
    line, bye_queue = in_line(field), bye_queue_of(field)
    draws = (
        draw_of(pairs, bye, turn)
        for turn, bye in enumerate(bye_queue or [BYE])
        for pairs in _matchings([contender for contender in line if contender is not bye])
    )
    return sorted(draws, key=lambda draw: draw.cost)


def _matchings(seats: Sequence[T]) -> Iterator[list[tuple[T, T]]]:
    if not seats:
        yield []
    for place in range(1, len(seats)):
        for rest in _matchings([*seats[1:place], *seats[place + 1 :]]):
            yield [(seats[0], seats[place]), *rest]


class _Future:
    """A set of meetings is an integer, with a bit for each two seats that have yet to meet."""

    def __init__(self, field: Sequence[Contender]) -> None:
        unmet: list[tuple[str, str | None]] = [(a.id, b.id) for a, b in combinations(field, 2) if b.id not in a.met]
        seats: list[str | None] = [contender.id for contender in field]
        if len(field) % 2:
            seats.append(BYE)
            unmet += [(contender.id, BYE) for contender in field if not contender.byes]
        self._bits = {frozenset(pair): 1 << place for place, pair in enumerate(unmet)}
        self._by_seat = [self._meetings((seat, other) for other in seats) for seat in seats]
        rounds = map(self._meetings, _matchings(seats))
        self._fresh_rounds = [round_ for round_ in rounds if 2 * round_.bit_count() == len(seats)]
        self._dead_ends: set[tuple[int, int]] = set()

    def is_playable(self, rounds: int, after: Iterable[tuple[str, str | None]]) -> bool:
        return self._fits(rounds, _avoiding(self._meetings(after), self._fresh_rounds))

    def _meetings(self, pairs: Iterable[tuple[str | None, str | None]]) -> int:
        return sum(self._bits.get(frozenset(pair), 0) for pair in pairs)

    def _fits(self, rounds: int, options: list[int]) -> bool:
        """Whether so many of the `options` share no meeting. It takes one meeting of the seat with the fewest left,
        and tries each round that has it, and then doing without it."""
        if rounds == 0:
            return True
        left = reduce(or_, options, 0)
        scarcest = min((left & meetings for meetings in self._by_seat), key=int.bit_count)
        if scarcest.bit_count() < rounds or (rounds, left) in self._dead_ends:
            return False
        meeting = scarcest & -scarcest
        if any(self._fits(rounds - 1, _avoiding(option, options)) for option in options if option & meeting):
            return True
        if self._fits(rounds, _avoiding(meeting, options)):
            return True
        self._dead_ends.add((rounds, left))
        return False


def _avoiding(meetings: int, rounds: list[int]) -> list[int]:
    return [round_ for round_ in rounds if not round_ & meetings]
