"""Posting a batch of events to a match, or to the tournament itself."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from service.commands.access import Caller
from service.commands.service import Service
from service.commands.writer import Writer
from service.events.entry import Submission
from service.rules.refusals import Refusal
from service.rules.roles import Role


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
    before: int | None
    after: int | None


@dataclass(frozen=True)
class Receipt:
    events: Sequence[Stored]
    appended: bool
    match: Any
    standings: Any | None  # in a dry run
    rank_changes: Sequence[RankChange] | None


def post(
    service: Service, caller: Caller, tournament: str, match: str | None, batch: Batch, *, dry_run: bool = False
) -> Receipt:
    """All of the batch is stored, or none. Events that were stored before are answered for, and not stored again."""
    caller.require_match(match)
    with service.writing(caller, tournament, dry_run=dry_run) as writer:
        ledger = writer.ledger
        standings_before = ledger.standings() if dry_run else None
        was_sealed = match is not None and ledger.match(match).state.sealed
        may_see_secrets = caller.holds(Role.JUDGE, tournament) and not dry_run
        guard_secrets = match is not None and not may_see_secrets and _holds_secrets(writer, match)

        stored = []
        for position, submission in enumerate(batch.events):
            try:
                entry = writer.stored_before(submission, match)
                if entry is None:
                    _check_version(writer, match, batch.expected_version)
                    if guard_secrets and not ledger.stream(match).state.sealed:
                        raise _probe_refusal()
                    entry = writer.submit(submission, match)
            except Refusal as refusal:
                refusal.pointer = refusal.pointer or f"/events/{position}"
                raise
            stored.append(Stored(entry.seq, entry.id, entry.event.kind))

        return Receipt(
            events=stored,
            appended=bool(writer.rows) and not dry_run,
            match=match and ledger.match_view(match, keep_sealed=was_sealed and dry_run),
            standings=ledger.standings() if dry_run else None,
            rank_changes=_rank_changes(standings_before, ledger.standings()) if dry_run else None,
        )


def _check_version(writer: Writer, match: str | None, expected: int | None) -> None:
    if expected is None or writer.rows:
        return
    version = writer.ledger.match(match).version if match else writer.ledger.head.seq
    if version != expected:
        refusal = Refusal(
            "stale_version",
            f"You expected version {expected}, and it is at {version}. Read it again, and resend what still applies.",
        )
        refusal.pointer = "/expected_version"
        raise refusal


def _holds_secrets(writer: Writer, match: str) -> bool:
    stream = writer.ledger.match(match)
    return stream.state.sealed and any(entry.event.is_secret for entry in stream.timeline.counted())


def _probe_refusal() -> Refusal:
    """A batch that is then refused, or only previewed, would show one player the other's choice at no cost."""
    return Refusal(
        "deployment_not_stored", "Store the second deployment in a request of its own, then post what follows it."
    )


def _rank_changes(before: Any, after: Any) -> list[RankChange]:
    ranks = {row.player: row.rank for row in before.rows}
    changes = [RankChange(row.player, row.name, ranks.get(row.player), row.rank) for row in after.rows]
    return [change for change in changes if change.before != change.after]
