from unicodedata import combining, normalize

from reports.sheet import Provenance
from service.projections.state import TournamentState


def provenance(state: TournamentState) -> Provenance:
    return Provenance(state.head.seq, state.head.hash, state.recorded_at, state.key_thumbprint)


def final_status(state: TournamentState) -> str | None:
    revision = len(state.tournament.revisions)
    if not state.tournament.final:
        return None
    return "Final" if revision == 1 else f"Final, revision {revision}"


def alphabetical(name: str) -> str:
    """Émile stands with the E's, and Łukasz with the L's."""
    plain = "".join(character for character in normalize("NFKD", name.strip().casefold()) if not combining(character))
    return plain.translate(_UNDECOMPOSED)


_UNDECOMPOSED = str.maketrans(
    {"ł": "l", "đ": "d", "ð": "d", "ø": "o", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"}
)
