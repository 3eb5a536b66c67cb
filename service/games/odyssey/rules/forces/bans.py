"""What a format keeps out of a force altogether: types, names, abilities and rules levels."""

from collections.abc import Iterator

from service.domain.words import listed, normalised
from service.games.odyssey.rules.forces import abilities
from service.games.odyssey.rules.forces.evidence import ArmyList
from service.games.odyssey.rules.forces.limit_words import units_in
from service.games.odyssey.rules.forces.names import both_names, name_key
from service.games.odyssey.rules.forces.selecting import GIVE_ABILITIES
from service.games.odyssey.rules.forces.verdict import Finding, broken, named, remark, unchecked
from service.games.odyssey.rules.formats.force_rules import ForceRules, UnitSelection
from service.games.odyssey.rules.units import MECHS


def types_rule(rules: ForceRules) -> str:
    return f"A force has only {units_in(UnitSelection(types=rules.types))}."


def abilities_rule(rules: ForceRules) -> str:
    return f"No unit has {listed(rules.banned_abilities, 'or', most=len(rules.banned_abilities))}."


def levels_rule(rules: ForceRules) -> str:
    return f"Every unit is {listed(rules.rules_levels, 'or')}."


def by_type(army: ArmyList, rules: ForceRules) -> Iterator[Finding]:
    for card in army.cards:
        if card.type not in map(str.upper, rules.types):
            yield broken("unit_type", types_rule(rules), [card], f"{card.label} is of type {card.type}.")


def by_name(army: ArmyList, rules: ForceRules) -> Iterator[Finding]:
    banned = {name_key(name): name for name in rules.banned}
    banned_mechs = banned | {key: name for name in rules.banned for key in both_names(name)}
    nearly, doubtful = set(map(_bare, banned_mechs)), []
    for card in army.cards if banned else ():
        bans = banned_mechs if card.type in MECHS else banned
        chassis = {name_key(card.chassis), *army.chassis.of(card)}
        names = sorted({name_key(card.label), *chassis, *(name + name_key(card.variant or "") for name in chassis)})
        if ban := next((bans[name] for name in names if name in bans), None):
            yield broken("banned", f"{ban} is banned.", [card], f"The force has {card.label}.")
            continue
        is_whole_name = card.id in army.evidence.undivided and any(name.startswith(tuple(bans)) for name in names)
        lacks_variant = card.variant is None and card.on_board and any(ban.startswith(tuple(chassis)) for ban in bans)
        if is_whole_name or lacks_variant or not nearly.isdisjoint(map(_bare, names)):
            doubtful.append(card)
    if doubtful:
        yield unchecked("banned", doubtful, f"A ban may cover {named(doubtful)}. Compare the full name with the bans.")


def _bare(name: str) -> str:
    """Without accents and hyphens. Two names that are equal so may be two units, or one that was typed carelessly."""
    return "".join(filter(str.isalnum, normalised("NFKD", name)))


def by_ability(army: ArmyList, rules: ForceRules) -> Iterator[Finding]:
    for card in army.on_board:
        if banned := [name for name in rules.banned_abilities if abilities.has(card, name)]:
            yield broken("ability", abilities_rule(rules), [card], f"{card.label} has {listed(banned)}.")
        if unusable := [name for name in rules.unusable_abilities if name not in banned and abilities.has(card, name)]:
            yield remark("ability", [card], f"{card.label} is allowed, but may not use {listed(unusable, 'or')}.")
    if guns := abilities.guns_beside_off_board_artillery(army.cards):
        yield remark("ability", guns, f"Off-board artillery may not fire in a match where {named(guns)} is deployed.")
    if rules.banned_abilities and (unknown := [card for card in army.on_board if card.abilities is None]):
        whether = f"whether there is {listed(rules.banned_abilities, 'or')} on {named(unknown)}"
        yield unchecked("ability", unknown, f"The list does not show {whether}. {GIVE_ABILITIES}")


def by_rules_level(army: ArmyList, rules: ForceRules) -> Iterator[Finding]:
    if not rules.rules_levels:
        return
    for card in army.on_board:
        if card.rules_level and name_key(card.rules_level) not in map(name_key, rules.rules_levels):
            detail = f"The rules level of {card.label} is {card.rules_level}."
            yield broken("rules_level", levels_rule(rules), [card], detail)
    if unknown := [card for card in army.on_board if card.rules_level is None]:
        remedy = "Add a Rules column, or load these units into the catalogue."
        yield unchecked("rules_level", unknown, f"The list does not show the rules level of {named(unknown)}. {remedy}")
