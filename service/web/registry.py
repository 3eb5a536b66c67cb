"""Each ruleset's look, and the pages that it adds."""

from service.rules.battalion.ruleset import BATTALION
from service.rules.microcosmic.ruleset import MICROCOSMIC
from service.rules.odyssey.ruleset import ODYSSEY
from service.web import battalion
from service.web.microcosmic import look as microcosmic
from service.web.odyssey import look as odyssey

LOOKS = {ODYSSEY.id: odyssey.LOOK, MICROCOSMIC.id: microcosmic.LOOK, BATTALION.id: battalion.LOOK}
PAGES = (*odyssey.PAGES, *microcosmic.PAGES)
TEMPLATE_GLOBALS = odyssey.TEMPLATE_GLOBALS
