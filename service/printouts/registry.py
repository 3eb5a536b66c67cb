"""Each ruleset's printer."""

from service.printouts import battalion, microcosmic
from service.printouts.odyssey import printer as odyssey
from service.rules.battalion.ruleset import BATTALION
from service.rules.microcosmic.ruleset import MICROCOSMIC
from service.rules.odyssey.ruleset import ODYSSEY

PRINTERS = {ODYSSEY.id: odyssey.PRINTER, MICROCOSMIC.id: microcosmic.PRINTER, BATTALION.id: battalion.PRINTER}
