"""Each ruleset's printer. A series that has none of its own gets plain sheets."""

from service.domain.registry import RULESETS
from service.games.battalion import presenters as battalion
from service.games.battalion.rules.ruleset import BATTALION
from service.games.microcosmic.presenters import presenter as microcosmic
from service.games.microcosmic.rules.ruleset import MICROCOSMIC
from service.games.odyssey.presenters import presenter as odyssey
from service.games.odyssey.rules.ruleset import ODYSSEY
from service.presenters.series import PLAIN_PRESENTER

PRESENTERS = dict.fromkeys(RULESETS, PLAIN_PRESENTER) | {
    ODYSSEY.id: odyssey.PRESENTER,
    MICROCOSMIC.id: microcosmic.PRESENTER,
    BATTALION.id: battalion.PRESENTER,
}
