"""Every ruleset the service knows."""

from typing import Any

from service.rules.odyssey.ruleset import ODYSSEY
from service.rules.ruleset import Ruleset

RULESETS: dict[str, Ruleset[Any, Any, Any]] = {ruleset.id: ruleset for ruleset in (ODYSSEY,)}
