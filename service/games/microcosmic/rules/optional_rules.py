"""The optional rules that change play at the table, and nothing in the books. They are recorded so that all can see."""

from collections.abc import Iterable
from enum import StrEnum

from service.domain.words import listed, spoken


class OptionalRule(StrEnum):
    TARGET_PRIORITY = "target_priority"
    HIDDEN_DEPLOYMENT = "hidden_deployment"
    CHAOS_OF_BATTLE = "chaos_of_battle"
    CRITICAL_DAMAGE = "critical_damage"
    COMMAND_DECAPITATION = "command_decapitation"
    DANGEROUS_TERRAIN = "dangerous_terrain"
    FRIENDLY_FIRE = "friendly_fire"
    COHERENCY = "coherency"
    BREAK_AND_FLEE = "break_and_flee"
    ALL_FOR_ONE = "all_for_one"
    SNAP_LIMITS = "snap_limits"

    @property
    def label(self) -> str:
        return spoken(self).title()


def in_words(rules: Iterable[OptionalRule]) -> str:
    return f"Optional rules: {listed(rule.label for rule in rules) or 'none'}."
