"""Each ruleset's printer."""

from service.printouts.battalion import PRINTER as BATTALION_PRINTER
from service.printouts.odyssey.printer import PRINTER as ODYSSEY_PRINTER
from service.rules.battalion.ruleset import BATTALION
from service.rules.odyssey.ruleset import ODYSSEY

PRINTERS = {
    ODYSSEY.id: ODYSSEY_PRINTER,
    BATTALION.id: BATTALION_PRINTER,
}
