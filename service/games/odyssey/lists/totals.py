"""Holding what was read against the list's own foot."""

from collections.abc import Iterator, Sequence

from service.domain.words import counted
from service.games.odyssey.lists.draft import Draft
from service.games.odyssey.rules.forces.counts import FORCE_PV
from service.games.odyssey.rules.forces.verdict import Remark, remark
from service.games.odyssey.rules.units import Card
from service.imports.faults import unreadable

_MEND = "Check that every unit has a row of its own, and that the foot is right."


def require_complete(draft: Draft, cards: Sequence[Card]) -> None:
    """A list whose foot shows that something was missed must not pass as legal."""
    total = sum(card.pv for card in cards)
    if (draft.stated_units or 0) > len(cards):
        raise unreadable(
            f"The list's foot counts {draft.stated_units} units, but it has {counted(len(cards), 'unit')}. {_MEND}"
        )
    if (draft.stated_total or 0) > FORCE_PV >= total:
        raise unreadable(
            f"The list's total is {draft.stated_total}, over the limit, but its units add up to {total}. {_MEND}"
        )


def wrong_total(draft: Draft, cards: Sequence[Card]) -> Iterator[Remark]:
    """A printed force's foot may leave out the artillery, which follows it."""
    total = sum(card.pv for card in cards)
    if draft.stated_total not in (None, total, sum(card.pv for card in cards if card.on_board)):
        yield remark("stated_total", (), f"The list's total is {draft.stated_total}, but its units add up to {total}.")
