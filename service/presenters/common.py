from unicodedata import combining, normalize

from reports.sheet import Provenance
from service.projections.state import Ledger


def provenance(ledger: Ledger) -> Provenance:
    return Provenance(ledger.head.seq, ledger.head.hash, ledger.recorded_at)


def final_status(ledger: Ledger) -> str | None:
    revision = len(ledger.tournament.revisions)
    if not ledger.tournament.final:
        return None
    return "Final" if revision == 1 else f"Final, revision {revision}"


def alphabetical(name: str) -> str:
    """Émile stands with the E's, and Łukasz with the L's."""
    plain = "".join(character for character in normalize("NFKD", name.strip().casefold()) if not combining(character))
    return plain.translate(_UNDECOMPOSED)


_UNDECOMPOSED = str.maketrans(
    {"ł": "l", "đ": "d", "ð": "d", "ø": "o", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"}
)
