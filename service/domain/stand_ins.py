"""Improving the draw of a large field until it is the best, by matching only a few of its tables at a time.

Suppose that nobody has met but a few *known* players, and that the others have no club unless it is a large one. That
makes no draw dearer. So a draw that is the best on this supposition, and costs no more in truth, is the best.

On it, the others are alike if they have the same score and club, so most tables are of a few kinds. A draw that is not
the best can be improved by passing opponents round a ring of tables. A ring with three tables of one kind enters two
of them by players who are alike, and can be cut there into two shorter rings, of which one still gains. So two tables
of each kind can stand in for all: if they cannot be improved, nor can the draw.

Whoever is due the bye is known. None of the others then needs it, since they could take that player's seat instead.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import replace

from service.domain.contenders import Contender
from service.domain.draws import Cost, Draw, Opponents, cost_of, draw_of
from service.domain.matching import best_draw

TABLES_OF_A_KIND = 2


def perfected(draw: Draw, line: Sequence[Contender], bye_queue: Sequence[Contender], ideal: Cost) -> Draw:
    """Each turn either comes to know more players or lowers the cost, so it ends. No draw costs less than `ideal`."""
    supposition = _Supposition(line, known=bye_queue[:1])
    bye_turns = {contender.id: turn for turn, contender in enumerate(bye_queue)}
    while draw.cost > ideal:
        supposition.learn_from(draw.pairs)
        few, rest = supposition.stand_ins(draw.pairs)
        players = {contender.id for table in (*few, [draw.bye]) for contender in table if contender}
        rival = best_draw([contender for contender in line if contender.id in players], bye_turns, supposition.seen)
        if supposition.cost_of(rival.pairs, rival.cost.bye_turn) >= cost_of(few, draw.cost.bye_turn):
            break
        draw = draw_of([*rival.pairs, *rest], rival.bye, rival.cost.bye_turn)
    return draw


class _Supposition:
    def __init__(self, field: Sequence[Contender], known: Iterable[Contender]) -> None:
        self._level = defaultdict[int, set[str]](set)
        for contender in field:
            self._level[contender.score].add(contender.id)
        clubs = Counter((contender.score, contender.club) for contender in field)
        # A club with over a third of those on a score may be too large to keep apart, whoever else is chosen.
        self._large_clubs = {
            (score, club) for (score, club), members in clubs.items() if 3 * members > len(self._level[score])
        }
        self._known = {contender.id for contender in known}

    def seen(self, contender: Contender) -> Contender:
        if contender.id in self._known:
            return replace(contender, met=contender.met & self._known)
        return replace(contender, met=frozenset(), club=self._club_of(contender))

    def cost_of(self, pairs: Iterable[Opponents], bye_turn: int) -> Cost:
        return cost_of([(self.seen(one), self.seen(other)) for one, other in pairs], bye_turn)

    def learn_from(self, pairs: Iterable[Opponents]) -> None:
        """Afterwards each of these tables is supposed to cost what it does."""
        for one, other in pairs:
            if other.id in one.met:
                self._learn_of_meeting(one, other)
            elif one.is_clubmate_of(other) and not (self._club_of(one) and self._club_of(other)):
                self._known |= {one.id, other.id}

    def _learn_of_meeting(self, one: Contender, other: Contender) -> None:
        """Someone already known may have met many on that score, who would otherwise be found one at a time."""
        for player, opponent in ((one, other), (other, one)):
            if player.id in self._known and opponent.id not in self._known:
                self._known |= player.met & self._level[opponent.score]
        self._known |= {one.id, other.id}

    def stand_ins(self, pairs: Iterable[Opponents]) -> tuple[list[Opponents], list[Opponents]]:
        """The first few tables of each kind, and the rest."""
        few, rest, kinds = list[Opponents](), list[Opponents](), Counter[Hashable]()
        for pair in pairs:
            kind = frozenset(map(self._kind_of, pair))
            kinds[kind] += 1
            (few if kinds[kind] <= TABLES_OF_A_KIND else rest).append(pair)
        return few, rest

    def _kind_of(self, contender: Contender) -> Hashable:
        return contender.id if contender.id in self._known else (contender.score, self._club_of(contender))

    def _club_of(self, contender: Contender) -> str | None:
        return contender.club if (contender.score, contender.club) in self._large_clubs else None
