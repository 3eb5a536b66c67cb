"""Each ruleset's printer."""

from service.printouts.odyssey.printer import PRINTER as ODYSSEY_PRINTER
from service.rules.odyssey.ruleset import ODYSSEY

PRINTERS = {
    ODYSSEY.id: ODYSSEY_PRINTER,
}
