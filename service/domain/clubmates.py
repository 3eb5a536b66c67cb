"""Lining a field up so that neighbours are clubmates as seldom as their scores allow. Past meetings are not looked at.

Every draw with the least difference in scores has the same shape: those level on score play each other, except that
where an odd number stand above a gap in the scores, one table spans it. So all there is to choose is who is paired up
and down, and who meets whom among the rest.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, product
from operator import attrgetter
from typing import NamedTuple

from service.domain.contenders import Contender


class _Choice(NamedTuple):
    """Who is paired up and down in each group so far, and what that costs."""

    clubmates: int = 0
    out_of_turn: int = 0  # how far it departs from the lot
    ends: tuple[tuple[Contender | None, Contender | None], ...] = ()

    @property
    def paired_down(self) -> Contender | None:
        return self.ends[-1][1] if self.ends else None


def kept_apart(line: Sequence[Contender]) -> list[Contender]:
    """`line` is of even length, in order of score and then of lot. Only players level on score change places."""
    if not any(contender.club for contender in line):
        return list(line)
    groups = [list(group) for _, group in groupby(line, attrgetter("score"))]
    choices, above = [_Choice()], 0
    for group in groups:
        choices = list(_best_choices(choices, group, up=above % 2 == 1, down=(above + len(group)) % 2 == 1))
        above += len(group)
    [best], arranged = choices, list[Contender]()
    for group, (up, down) in zip(groups, best.ends, strict=True):
        rest = [contender for contender in group if contender is not up and contender is not down]
        arranged += filter(None, [up, *_split_up(rest), down])
    return arranged


def _best_choices(so_far: Sequence[_Choice], group: Sequence[Contender], *, up: bool, down: bool) -> Iterator[_Choice]:
    """One for each player who might be paired down, since nothing else matters to the groups below."""
    largest = dict(Counter(contender.club for contender in group if contender.club).most_common(2))
    ups = _candidates(group, largest) if up else [None]
    downs = _candidates(group[::-1], largest) if down else [None]
    tables = (len(group) - up - down) // 2

    def within(*leaving: Contender | None) -> int:
        """A club with more members than there are tables has to double up."""
        clubs = [contender.club for contender in leaving if contender]
        return max([0, *(members - clubs.count(club) - tables for club, members in largest.items())])

    for lower_turn, lower in enumerate(downs):
        options = [
            _Choice(
                choice.clubmates + within(upper, lower) + bool(upper and upper.is_clubmate_of(choice.paired_down)),
                choice.out_of_turn + upper_turn + lower_turn,
                (*choice.ends, (upper, lower)),
            )
            for choice, (upper_turn, upper) in product(so_far, enumerate(ups))
            if upper is None or upper is not lower
        ]
        yield min(options, key=attrgetter("clubmates", "out_of_turn"))


def _candidates(group: Sequence[Contender], largest: dict[str, int]) -> Sequence[Contender | None]:
    """The first of each of the two largest clubs, since no other can be too large for the rest, and of the first three
    clubs by lot: one of those is neither the opponent's clubmate nor needed at the group's other end."""
    firsts: dict[object, Contender] = {}
    for place, contender in enumerate(group):
        if len(firsts) < 3 or contender.club in largest:
            firsts.setdefault(contender.club or place, contender)
    return list(firsts.values())


def _split_up(level: Sequence[Contender]) -> list[Contender]:
    """Two clubmates exchange opponents with a table that has nobody of their club, for as long as there is one."""
    tables = list(zip(level[::2], level[1::2], strict=True))
    doubled: dict[str | None, list[int]] = {}
    for place, (one, other) in enumerate(tables):
        if one.is_clubmate_of(other):
            doubled.setdefault(one.club, []).append(place)
    for club, places in doubled.items():
        still_doubled = [place for place in places if tables[place][1].club == tables[place][0].club]
        hosts = (place for place, (one, other) in enumerate(tables) if club not in (one.club, other.club))
        for place, host in zip(still_doubled, hosts, strict=False):
            (one, mate), (stranger, other) = tables[place], tables[host]
            tables[place], tables[host] = (one, stranger), (mate, other)
    return [contender for table in tables for contender in table]
