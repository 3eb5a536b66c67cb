"""Each ruleset's look, and the pages that it adds. A series that has none of its own gets plain pages."""

from service.domain.registry import RULESETS
from service.games.battalion.rules.ruleset import BATTALION
from service.games.battalion.web import pages as battalion
from service.games.microcosmic.rules.ruleset import MICROCOSMIC
from service.games.microcosmic.web import pages as microcosmic
from service.games.odyssey.rules.ruleset import ODYSSEY
from service.games.odyssey.web import pages as odyssey
from service.web.series import plain_pages

_OWN = {ODYSSEY.id: odyssey.LOOK, MICROCOSMIC.id: microcosmic.LOOK, BATTALION.id: battalion.LOOK}
LOOKS = {name: _OWN.get(name) or plain_pages(ruleset) for name, ruleset in RULESETS.items()}
PAGES = (*odyssey.PAGES, *microcosmic.PAGES)
TEMPLATE_GLOBALS = odyssey.TEMPLATE_GLOBALS
