"""Which units a limit is about, and what each counts for. What a list does not show is a doubt, never a guess."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from service.domain.words import listed
from service.games.odyssey.rules.forces import abilities
from service.games.odyssey.rules.forces.evidence import ArmyList
from service.games.odyssey.rules.formats.force_rules import ForceLimit, Measure, UnitSelection
from service.games.odyssey.rules.units import STANDARD_SKILL, Card

GIVE_ABILITIES = "Add a Specials column, or load these units into the catalogue."


class Doubt(NamedTuple):
    """The words before and after the names of the units concerned."""

    before: str
    after: str = ""


class Share(NamedTuple):
    """A unit's part in a limit. With a doubt, `value` is what it would add, or None if even that is not known."""

    card: Card
    value: Fraction | None
    doubt: Doubt | None


_NO_SKILL = Doubt("The list gives no skill for", f", so {STANDARD_SKILL} is entered.")


def shares_in(limit: ForceLimit, army: ArmyList) -> Iterator[Share]:
    for card in army.cards:
        answers = list(_conditions(limit.of, card, army))
        if False not in answers and (card.on_board or limit.measure is not Measure.SKILL):
            value = _value(limit, card, army)
            doubt = next((each for each in (value, *answers) if isinstance(each, Doubt)), None)
            yield Share(card, None if isinstance(value, Doubt) else value, doubt)


def _conditions(of: UnitSelection, card: Card, army: ArmyList) -> Iterator[bool | Doubt]:
    """Off-board artillery has no pilot, no abilities and no place on the Unique list."""
    yield (not of.types or card.type in map(str.upper, of.types)) and card.type not in map(str.upper, of.except_types)
    if of.skills:
        yield card.on_board and (_NO_SKILL if card.id in army.evidence.without_skill else card.skill in of.skills)
    if of.abilities:
        unseen = _unseen(card, f"whether there is {listed(of.abilities, 'or')} on")
        yield card.on_board and (unseen or any(abilities.has(card, ability) for ability in of.abilities))
    if of.unique is not None:
        doubts = (Doubt(each.detail) for each in army.evidence.maybe_unique if card.id in each.units)
        yield next(doubts, (card.id in army.evidence.unique) == of.unique)
    if (unless := of.unless) and card.on_board:
        if not unless.at_least:
            yield _unseen(card, f"whether there is {unless.ability} on") or not abilities.has(card, unless.ability)
        else:
            rating = _rating(card, unless.ability)
            yield rating if isinstance(rating, Doubt) else rating < unless.at_least


def _value(limit: ForceLimit, card: Card, army: ArmyList) -> Fraction | Doubt:
    match limit.measure:
        case Measure.COUNT:
            return Fraction(1)
        case Measure.PV:
            return Fraction(card.pv)
        case Measure.PV_PERCENT:
            return Fraction(100 * card.pv, army.total_pv)
        case Measure.SKILL:
            return _NO_SKILL if card.id in army.evidence.without_skill else Fraction(card.skill)
        case Measure.RATING:
            total = Fraction(0)
            for ability in limit.of.abilities:
                if isinstance(rating := _rating(card, ability), Doubt):
                    return rating
                total += rating
            return total


def _rating(card: Card, ability: str) -> Fraction | Doubt:
    rating = None if card.abilities is None else abilities.rating(card, ability)
    return _not_shown(f"the {ability} rating of") if rating is None else rating


def _unseen(card: Card, what: str) -> Doubt | None:
    return _not_shown(what) if card.abilities is None else None


def _not_shown(what: str) -> Doubt:
    return Doubt(f"The list does not show {what}", f". {GIVE_ABILITIES}")
