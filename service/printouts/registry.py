"""Each ruleset's printer. A series that has none of its own gets plain sheets."""

from service.printouts import battalion
from service.printouts.microcosmic import printer as microcosmic
from service.printouts.odyssey import printer as odyssey
from service.printouts.series import PLAIN_PRINTER
from service.rules.battalion.ruleset import BATTALION
from service.rules.microcosmic.ruleset import MICROCOSMIC
from service.rules.odyssey.ruleset import ODYSSEY
from service.rules.registry import RULESETS

PRINTERS = dict.fromkeys(RULESETS, PLAIN_PRINTER) | {
    ODYSSEY.id: odyssey.PRINTER,
    MICROCOSMIC.id: microcosmic.PRINTER,
    BATTALION.id: battalion.PRINTER,
}
