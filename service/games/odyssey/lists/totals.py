"""Holding what was read against the list's own totals, and the PV on its formations' rows."""

import re
from collections.abc import Iterator, Sequence

from service.domain.words import counted
from service.games.odyssey.lists import asides
from service.games.odyssey.lists.draft import Draft, StatedSum
from service.games.odyssey.rules.forces.verdict import Remark, remark
from service.games.odyssey.rules.units import Card
from service.imports.faults import unreadable
from service.imports.tables.rows import SheetRow

_MEND = "Check that every unit has a row of its own, and that the figure is right."
_NO_SUM = re.compile(r"\d+ units?|units?\W*\d+|\b(?:max|limit|lance)\W*\d+(?=\D+\d)|\b(?:max|limit)\W*\d+", re.I)
_FORMATION_PV = re.compile(r"\b(\d{1,3}) ?(?:pv|pts|points)\b|(?:pv:? ?|[ (](?=\d\d+\W*$))(\d{1,3})\b", re.IGNORECASE)


def take_total(draft: Draft, row: SheetRow, text: str | None = None) -> None:
    """Its first number that counts no units is the total. A table gives the `text` of the cells that may hold it."""
    if foot := asides.foot_of(row):
        draft.stated_units = int(foot["units"])
    found = re.search(r"\b\d{1,5}\b", _NO_SUM.sub("", row.text if text is None else text))
    draft.sums.append(StatedSum(row.place, len(draft.lines), found and int(found[0]), is_total=True))


def take_formation(draft: Draft, row: SheetRow, pv: int | None = None) -> None:
    if not pv and (found := _FORMATION_PV.search(row.text)):
        pv = int(found[1] or found[2])
    pv = None if pv == draft.limit and not draft.lines else pv  # a title may give the limit
    draft.sums.append(StatedSum(row.place, len(draft.lines), pv, "total" in row.text.casefold()))


def wrong_sums(draft: Draft, cards: Sequence[Card]) -> Iterator[Remark]:
    """A list whose own figures show that enough was missed to break the limit is refused."""
    if (draft.stated_units or 0) > len(cards):
        raise unreadable(
            f"The list's foot counts {draft.stated_units} units, but it has {counted(len(cards), 'unit')}. {_MEND}"
        )
    total, on_board = sum(card.pv for card in cards), sum(card.pv for card in cards if card.on_board)
    pv_above = {
        edge: sum(card.pv for card, line in zip(cards, draft.lines, strict=True) if line.position < edge)
        for edge in {0, len(cards), *(stated.position for stated in draft.sums)}
    }
    for stated in draft.sums:
        # A total may be of the units above it, and a formation's PV of those below it, as far as any other such row.
        runs = sorted(pv - pv_above[stated.position] for pv in pv_above.values())
        above, below = [-run for run in runs if run < 0], [run for run in runs if run > 0]
        sums = [total, on_board, *above] if stated.is_total else below
        if not stated.pv or stated.pv in (*sums, *below):
            continue
        theirs = min(sums, key=lambda pv: abs(pv - (stated.pv or 0))) if stated.is_total else min(below, default=0)
        detail = f"{stated.place.words}: its total is {stated.pv}, but its units add up to {theirs}."
        if not theirs:
            raise unreadable(f"{stated.place.words} has {stated.pv} PV, and no units under it. {_MEND}")
        if draft.limit and total + stated.pv - theirs > draft.limit >= total:
            raise unreadable(f"{detail} The difference would take the list over {draft.limit} PV. {_MEND}")
        yield remark("stated_total", (), detail)
