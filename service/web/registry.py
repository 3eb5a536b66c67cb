"""Each ruleset's look, and the pages that it adds. A series that has none of its own gets plain pages."""

from service.rules.battalion.ruleset import BATTALION
from service.rules.microcosmic.ruleset import MICROCOSMIC
from service.rules.odyssey.ruleset import ODYSSEY
from service.rules.registry import RULESETS
from service.web import battalion
from service.web.microcosmic import look as microcosmic
from service.web.odyssey import look as odyssey
from service.web.series import plain_look

_OWN = {ODYSSEY.id: odyssey.LOOK, MICROCOSMIC.id: microcosmic.LOOK, BATTALION.id: battalion.LOOK}
LOOKS = {name: _OWN.get(name) or plain_look(ruleset) for name, ruleset in RULESETS.items()}
PAGES = (*odyssey.PAGES, *microcosmic.PAGES)
TEMPLATE_GLOBALS = odyssey.TEMPLATE_GLOBALS
