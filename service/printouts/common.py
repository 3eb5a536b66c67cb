from reports.sheet import Provenance
from service.projections.ledger import Ledger


def provenance(ledger: Ledger) -> Provenance:
    return Provenance(ledger.head.seq, ledger.head.hash, ledger.recorded_at)
