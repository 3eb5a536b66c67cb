"""Posting a batch of events to a match, or to the tournament itself."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from time import thread_time

from service.commands import limits
from service.commands.access import Caller
from service.commands.service import Service
from service.commands.writer import Writer
from service.domain.refusals import Refusal
from service.domain.roles import Role
from service.domain.views import Label, MatchOutline, RankedStandings
from service.events.entry import Submission
from service.projections.state import TournamentState
from service.projections.views import match_view


@dataclass(frozen=True)
class Batch:
    events: Sequence[Submission]
    expected_version: int | None = None


@dataclass(frozen=True)
class Stored:
    seq: int
    id: str
    type: str


@dataclass(frozen=True)
class RankChange:
    player: str
    name: str
    label: Label
    before: int | None
    after: int | None


@dataclass(frozen=True)
class Posted:
    events: Sequence[Stored]
    appended: bool
    match: MatchOutline | None
    standings: RankedStandings | None = None  # in a dry run
    rank_changes: Sequence[RankChange] | None = None


def post(
    service: Service, caller: Caller, tournament: str, match: str | None, batch: Batch, *, dry_run: bool = False
) -> Posted:
    """All of the batch is stored, or none. Events that were stored before are answered for, and not stored again."""
    caller.require_match(match)
    if dry_run:
        return service.write(caller, tournament, partial(_dry_run, caller, match, batch), dry_run=True)
    writer, stored = service.write(
        caller, tournament, lambda writer: (writer, submit_batch(caller, match, batch, writer))
    )
    view = match_view(writer.state, match) if match else None  # made here, where it holds up no other writer
    return Posted(stored, bool(writer.rows), view)


def _dry_run(caller: Caller, match: str | None, batch: Batch, writer: Writer) -> Posted:
    state = writer.state
    before, has_secret = state.standings(), _has_secret_from(caller, match, writer)
    was_sealed, was_in_play = _is_sealed(state, match), _is_in_play(state, match)
    stored = submit_batch(caller, match, batch, writer, dry_run=True)
    would_reveal = has_secret and not _is_sealed(state, match)
    if would_reveal and was_in_play and not _is_in_play(state, match):  # who wins would give the secret away
        raise _unexplained_refusal()
    after = before if would_reveal else state.standings()
    view = match_view(state, match, keep_sealed=was_sealed) if match else None
    return Posted(stored, False, view, after, _rank_changes(before, after))


def submit_batch(
    caller: Caller, match: str | None, batch: Batch, writer: Writer, *, dry_run: bool = False
) -> list[Stored]:
    stored, has_secret = [], _has_secret_from(caller, match, writer)
    deadline = thread_time() + limits.BATCH_CPU_SECONDS
    for position, submission in enumerate(batch.events):
        would_reveal = has_secret and not _is_sealed(writer.state, match)
        if would_reveal and dry_run:
            raise _unexplained_refusal()
        try:
            if thread_time() > deadline:
                raise Refusal("batch_too_costly", "This batch would keep other writers waiting. Send it in parts.")
            entry = writer.stored_before(submission, match)
            if entry is None:
                _check_version(writer, match, batch.expected_version)
                entry = writer.submit(submission, match)
        except Refusal as refusal:
            refusal.pointer = refusal.pointer or f"/events/{position}"
            raise _unexplained_refusal() if would_reveal else refusal from None
        stored.append(Stored(entry.seq, entry.id, entry.event.kind))
    writer.conclude()
    return stored


def _check_version(writer: Writer, match: str | None, expected: int | None) -> None:
    if expected is None or writer.rows:
        return
    version = writer.state.match_stream(match).version if match else writer.state.head.seq
    if version != expected:
        refusal = Refusal(
            "stale_version",
            f"You expected version {expected}, and it is at {version}. Read it again, and resend what still applies.",
        )
        refusal.pointer = "/expected_version"
        raise refusal


def _has_secret_from(caller: Caller, match: str | None, writer: Writer) -> bool:
    """Whether a stored choice is still hidden from the caller. A batch that unseals the match and is then refused, or
    only previewed, has stored nothing, so it must not reveal that choice."""
    if match is None:
        return False
    stream = writer.state.match_stream(match)
    is_judge = caller.holds(Role.JUDGE, writer.state.head.tournament)
    return stream.state.sealed and not is_judge and any(entry.event.is_secret for entry in stream.timeline.counted())


def _is_sealed(state: TournamentState, match: str | None) -> bool:
    return match is not None and state.match(match).sealed


def _is_in_play(state: TournamentState, match: str | None) -> bool:
    return match is not None and state.match(match).in_play


def _unexplained_refusal() -> Refusal:
    return Refusal(
        "secret_not_stored",
        "What follows the last secret choice cannot be previewed, or its refusal explained, without giving the other "
        "side's away. Post that choice by itself, and then the rest.",
    )


def _rank_changes(before: RankedStandings, after: RankedStandings) -> list[RankChange]:
    ranks = {row.player: row.rank for row in before.rows}
    changes = [RankChange(row.player, row.name, row.label, ranks.get(row.player), row.rank) for row in after.rows]
    return [change for change in changes if change.before != change.after]
