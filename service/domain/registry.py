"""Every ruleset that keeps a log. A new one is a module or a package beside this file, and is listed here."""

from collections.abc import Iterable

from service.domain.ruleset import AnyRuleset, Kinds
from service.games.battalion.rules.ruleset import BATTALION
from service.games.microcosmic.rules.ruleset import MICROCOSMIC
from service.games.odyssey.rules.ruleset import ODYSSEY

DEFAULT_RULESET: AnyRuleset = ODYSSEY
_ALL: list[AnyRuleset] = [ODYSSEY, MICROCOSMIC, BATTALION]
RULESETS = {ruleset.id: ruleset for ruleset in _ALL}


def _merged(each: Iterable[Kinds]) -> Kinds:
    """A `type` means one thing in every game, so a request can be read before its tournament is known."""
    kinds = tuple(dict.fromkeys(kind for kinds in each for kind in kinds))
    if len({kind.kind for kind in kinds}) < len(kinds):
        raise TypeError("Two different events have the same `kind`. Share the class, or rename one.")
    return kinds


MATCH_EVENTS = _merged(ruleset.match_events for ruleset in RULESETS.values())
TOURNAMENT_EVENTS = _merged(ruleset.tournament_events for ruleset in RULESETS.values())
