"""The one evaluator of every counting rule."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from fractions import Fraction
from math import inf

from service.domain.words import counted, listed
from service.games.odyssey.rules.forces.evidence import ArmyList
from service.games.odyssey.rules.forces.limit_words import rule_of, units_in
from service.games.odyssey.rules.forces.names import name_key
from service.games.odyssey.rules.forces.selecting import Doubt, Share, shares_in
from service.games.odyssey.rules.forces.verdict import Finding, broken, named, unchecked
from service.games.odyssey.rules.formats.force_rules import ForceLimit, Measure, Per
from service.games.odyssey.rules.units import Card

_DIVIDE = "Add a Variant column, or load these units into the catalogue."


def judge(limit: ForceLimit, army: ArmyList) -> Iterator[Finding]:
    shares = list(shares_in(limit, army))
    unplaced = _unplaced(limit, shares, army)
    doubts: defaultdict[Doubt, list[Card]] = defaultdict(list)
    for group in _groups(limit, shares, army):
        sure = [share for share in group if not share.doubt]
        least = sum((share.value for share in sure if share.value), Fraction(0))
        most = least + sum(inf if share.value is None else share.value for share in group if share.doubt)
        may_be_empty = not sure and limit.per is not Per.FORCE
        if not (may_be_empty or _may_allow(limit, least, inf if unplaced else most)):
            yield broken(limit.code, rule_of(limit), [share.card for share in sure], _found(limit, sure, least))
        # A lone unit cannot be a repeat, whatever its card leaves out.
        is_repeat_rule = limit.per in (Per.CHASSIS, Per.VARIANT) and not (limit.min or limit.one_of)
        if not (is_repeat_rule and limit.allows(most)):
            for card, _, doubt in group:
                if doubt:
                    doubts[doubt].append(card)
    if unplaced:
        doubts[Doubt(f"The {limit.per} of", f" is not given apart. {_DIVIDE}")] = unplaced
    for doubt, cards in doubts.items():
        detail = f"{doubt.before} {named(cards)}{doubt.after}" if doubt.after else doubt.before
        yield unchecked(limit.code, cards, detail)


def _may_allow(limit: ForceLimit, least: Fraction, most: Fraction | float) -> bool:
    """Whether the true figure, which lies between these, can be within the limit."""
    candidates: tuple[Fraction | int, ...] = (least, limit.min or 0, *limit.one_of)
    return any(least <= value <= most and limit.allows(value) for value in candidates)


def _groups(limit: ForceLimit, shares: Sequence[Share], army: ArmyList) -> Iterable[Sequence[Share]]:
    match limit.per:
        case Per.FORCE if limit.max == 0:  # each unit breaks it by itself
            return [[share] for share in shares]
        case Per.FORCE:
            return [shares]
        case Per.UNIT:
            return [[share] for share in shares]
        case Per.CHASSIS:
            return _grouped(shares, lambda card: (card.type, army.chassis.of(card)))
        case Per.VARIANT:
            # A whole name holds its variant, so two that are equal are the same unit.
            told = [each for each in shares if each.card.variant is not None or each.card.id in army.evidence.undivided]
            return _grouped(told, lambda card: (army.chassis.of(card), name_key(card.variant or "")))


def _unplaced(limit: ForceLimit, shares: Sequence[Share], army: ArmyList) -> list[Card]:
    """The units that may belong in another's group."""
    if limit.per not in (Per.CHASSIS, Per.VARIANT):
        return []
    undivided = [card for card, _, _ in shares if card.on_board and card.id in army.evidence.undivided]
    if limit.per is Per.CHASSIS:
        return undivided
    twins = (share.card for group in _grouped(shares, army.chassis.of) if len(group) > 1 for share in group)
    return list(dict.fromkeys([*undivided, *(card for card in twins if card.variant is None)]))


def _grouped(shares: Iterable[Share], key: Callable[[Card], Hashable]) -> Iterable[list[Share]]:
    groups = defaultdict(list)
    for share in shares:
        groups[key(share.card)].append(share)
    return groups.values()


def _found(limit: ForceLimit, shares: Sequence[Share], total: Fraction) -> str:
    cards, value = [share.card for share in shares], _figure(total)
    excess = f", {_figure(total - limit.max)} too many" if limit.max and total > limit.max else ""
    each = listed(f"{share.card.label} {_figure(share.value or Fraction(0))}" for share in shares)
    match limit.measure, limit.per:
        case Measure.COUNT, Per.CHASSIS:
            return f"The force has {counted(len(cards), 'unit')} of the chassis {cards[0].chassis}."
        case Measure.COUNT, Per.VARIANT:
            return f"{cards[0].label} is taken {counted(len(cards), 'time')}."
        case Measure.COUNT, _:
            units = units_in(limit.of, plural=len(cards) != 1)
            return f"The force has {value} {units}{excess}{f': {named(cards)}' * (0 < len(cards) <= 6)}."
        case Measure.SKILL, Per.UNIT:
            return f"{cards[0].label} has skill {value}."
        case Measure.SKILL | Measure.RATING, _:
            return f"The {limit.measure}s add up to {value}{f': {each}' * bool(each)}."
    subject = f"The force's {units_in(limit.of)}" if limit.per is Per.FORCE else named(cards)
    verb = "comes" if len(cards) == 1 and limit.per is not Per.FORCE else "come"
    return f"{subject} {verb} to {value}{f' PV{excess}' if limit.measure is Measure.PV else ' per cent of the PV'}."


def _figure(value: Fraction) -> str:
    """With enough places that no share of a force's PV is rounded onto its bound."""
    return f"{float(value):.2f}".rstrip("0").removesuffix(".")
