"""Deciding: from a submission and the state to the log's next entry, or to a refusal. The state is not changed."""

from datetime import datetime
from secrets import randbelow, token_hex

from service.domain.event import Admission
from service.domain.roles import Actor
from service.events.entry import Entry, Submission
from service.projections.state import TournamentState


def decide(state: TournamentState, submission: Submission, match: str | None, actor: Actor, now: datetime) -> Entry:
    entry = admitted(state, submission, match, actor, now)
    # The event's own rule refuses it, on a copy of the state that it would change.
    if match is None:
        state.tournament_stream.state_after(entry).check_change_from(state.tournament, state.is_played)
    else:
        state.match_stream(match).state_after(entry)
    return entry


def admitted(state: TournamentState, submission: Submission, match: str | None, actor: Actor, now: datetime) -> Entry:
    event = submission.event.admit(state.stream(match).state, admission_to(state, actor, submission.reason))
    return Entry(
        tournament=state.head.tournament,
        seq=state.head.seq + 1,
        id=submission.id or token_hex(16),
        match=match,
        actor=actor,
        recorded_at=now,
        occurred_at=submission.occurred_at,
        reason=submission.reason,
        before=submission.before,
        salt=token_hex(16) if event.is_secret else None,
        prev=state.head.hash,
        event=event,
    )


def admission_to(state: TournamentState, actor: Actor, reason: str | None) -> Admission:
    return Admission(actor, reason, state.ruleset, state.tournament, state.results, state.standings, randbelow)
