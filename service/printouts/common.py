from unicodedata import combining, normalize

from reports.sheet import Provenance
from service.projections.ledger import Ledger
from service.rules.odyssey.tournament.schedule import Round


def provenance(ledger: Ledger) -> Provenance:
    return Provenance(ledger.head.seq, ledger.head.hash, ledger.recorded_at)


def bracket_title(slots: int) -> str:
    return {2: "Final", 4: "Semi-finals", 8: "Quarter-finals"}.get(slots, f"Top {slots}")


def round_title(round_: Round) -> str:
    return bracket_title(len(round_.slots)) if round_.slots else f"Round {round_.number}"


def round_heading(round_: Round) -> str:
    """Short enough for a column."""
    return {0: f"R{round_.number}", 4: "SF", 8: "QF"}.get(len(round_.slots), round_title(round_))


def alphabetical(name: str) -> str:
    """Émile stands with the E's, and Łukasz with the L's."""
    plain = "".join(character for character in normalize("NFKD", name.strip().casefold()) if not combining(character))
    return plain.translate(_UNDECOMPOSED)


_UNDECOMPOSED = str.maketrans(
    {"ł": "l", "đ": "d", "ð": "d", "ø": "o", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"}
)
