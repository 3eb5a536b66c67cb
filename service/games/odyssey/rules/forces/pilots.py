"""Skill, and what it costs."""

from collections.abc import Iterator

from service.domain.words import listed
from service.games.odyssey.rules.forces.muster import Muster
from service.games.odyssey.rules.forces.verdict import Finding, broken, named, unchecked
from service.games.odyssey.rules.units import STANDARD_SKILL, pv_at_skill

BEST_SKILL, WORST_SKILL = 2, 6
AT_THE_EXTREMES = 2


def skills(muster: Muster) -> Iterator[Finding]:
    for card in muster.on_board:
        if not BEST_SKILL <= card.skill <= WORST_SKILL:
            yield broken("skill_range", [card], f"{card.label} has skill {card.skill}.")
    extremes = [card for card in muster.on_board if card.skill in (BEST_SKILL, WORST_SKILL)]
    if len(extremes) > AT_THE_EXTREMES:
        each = listed(f"{card.label} at {card.skill}" for card in extremes)
        yield broken("skill_extremes", extremes, f"{len(extremes)} units are at those skills: {each}.")
    if unknown := [card for card in muster.on_board if card.id in muster.without_skill]:
        detail = f"The list gives no skill for {named(unknown)}, so {STANDARD_SKILL} is entered."
        yield unchecked("skill_range", unknown, detail)
        yield unchecked("skill_extremes", unknown, detail)


def point_values(muster: Muster) -> Iterator[Finding]:
    for card in muster.on_board:
        if card.base_pv and (due := pv_at_skill(card.base_pv, card.skill)) != card.pv:
            detail = f"{card.label} is listed at {card.pv} PV, but base {card.base_pv} at skill {card.skill} is {due}."
            yield broken("pv_mismatch", [card], detail)
    if unknown := [card for card in muster.on_board if card.base_pv is None]:
        remedy = "Add a Base PV column, or load these units into the catalogue."
        yield unchecked("pv_mismatch", unknown, f"The PV of {named(unknown)} is taken as stated. {remedy}")
