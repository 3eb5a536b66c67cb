from reports.sheet import Provenance
from service.projections.state import TournamentState


def provenance(state: TournamentState) -> Provenance:
    head, occasion = state.head, state.tournament.occasion
    return Provenance(head.seq, head.hash, occasion.local(state.recorded_at), state.key_thumbprint, str(occasion))


def final_status(state: TournamentState) -> str | None:
    revision = len(state.tournament.revisions)
    if not state.tournament.final:
        return None
    return "Final" if revision == 1 else f"Final, revision {revision}"
