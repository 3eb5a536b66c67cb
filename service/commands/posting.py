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
    standings: Any | None = None  # in a dry run
    rank_changes: Sequence[RankChange] | None = None


def post(
    service: Service, caller: Caller, tournament: str, match: str | None, batch: Batch, *, dry_run: bool = False
) -> Receipt:
    """All of the batch is stored, or none. Events that were stored before are answered for, and not stored again."""
    caller.require_match(match)
    with service.writing(caller, tournament, dry_run=dry_run) as writer:
        ledger = writer.ledger
        standings_before = ledger.standings() if dry_run else None
        was_sealed = match is not None and ledger.match(match).state.sealed
        # A batch that unseals a match and is then refused, or only previewed, has stored nothing. It must not tell
        # one player what the other chose.
        discreet = match is not None and not caller.holds(Role.JUDGE, tournament) and _holds_secrets(writer, match)

        stored = []
        for position, submission in enumerate(batch.events):
            could_tell = discreet and not ledger.stream(match).state.sealed
            if could_tell and dry_run:
                raise _unexplained_refusal()
            try:
                entry = writer.stored_before(submission, match)
                if entry is None:
                    _check_version(writer, match, batch.expected_version)
                    entry = writer.submit(submission, match)
            except Refusal as refusal:
                refusal.pointer = refusal.pointer or f"/events/{position}"
                raise _unexplained_refusal() if could_tell else refusal from None
            stored.append(Stored(entry.seq, entry.id, entry.event.kind))

        view = match and ledger.match_view(match, keep_sealed=was_sealed and dry_run)
        if not dry_run:
            return Receipt(stored, bool(writer.rows), view)
        would_tell = discreet and not ledger.stream(match).state.sealed
        standings = standings_before if would_tell else ledger.standings()
        return Receipt(stored, False, view, standings, _rank_changes(standings_before, standings))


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


def _unexplained_refusal() -> Refusal:
    return Refusal(
        "deployment_not_stored",
        "What follows the second deployment cannot be previewed, or its refusal explained, without giving the first "
        "away. Post the deployment by itself, and then the rest.",
    )


def _rank_changes(before: Any, after: Any) -> list[RankChange]:
    ranks = {row.player: row.rank for row in before.rows}
    changes = [RankChange(row.player, row.name, ranks.get(row.player), row.rank) for row in after.rows]
    return [change for change in changes if change.before != change.after]
