"""Deciding on submissions, one at a time, against the ledger."""

from datetime import datetime
from secrets import randbelow, token_hex
from typing import Any

from service.commands import limits
from service.commands.access import Caller
from service.commands.undo import require_undoable
from service.events import codec
from service.events.corrections import EventVoided, with_void
from service.events.entry import Entry, Submission
from service.events.store import Row
from service.projections.ledger import Ledger
from service.rules.event import Admission, Event
from service.rules.refusals import Refusal
from service.rules.roles import Actor, Role


class Writer:
    """Folds each accepted submission into its own fork of the ledger, and collects the rows to store."""

    def __init__(self, ledger: Ledger, caller: Caller, now: datetime) -> None:
        self.ledger = ledger
        self.rows: list[Row] = []
        self._caller = caller
        self._now = now
        self._undos = 0

    def stored_before(self, submission: Submission, match: str | None = None) -> Entry | None:
        """The entry that this is a retry of."""
        entry = self.ledger.stream(match).timeline.by_id.get(submission.id) if submission.id else None
        if entry and (entry.as_submitted() != submission or self._would_confirm_a_guess(entry)):
            raise Refusal(
                "id_taken",
                f"The id '{submission.id}' belongs to entry {entry.seq}, whose content differs. "
                "A new event needs a new id.",
            )
        return entry

    def _would_confirm_a_guess(self, entry: Entry) -> bool:
        entitled = entry.actor == self._caller.actor or self._caller.holds(Role.JUDGE, self.ledger.head.tournament)
        return entry.event.is_secret and not entitled and self.ledger.stream(entry.match).state.sealed

    def require_open(self) -> None:
        if self.ledger.tournament.final:
            raise Refusal("tournament_final", "The tournament is final. The organiser can post tournament_reopened.")

    def submit(self, submission: Submission, match: str | None = None) -> Entry:
        self._require_of_this_game(submission.event, match)
        if not submission.event.reopens:
            self.require_open()
        if match is not None and self.ledger.tournament.fixtures[match].withdrawn:
            raise Refusal("match_withdrawn", f"Match {match} was withdrawn. Those that stand are listed at /matches.")
        actor = self._authorise(submission, match)
        if match is not None:
            self._require_room(submission, match, actor)
        return self._record(submission, match, actor)

    def _require_of_this_game(self, event: Event[Any], match: str | None) -> None:
        ruleset = self.ledger.ruleset
        if type(event) not in with_void(ruleset.own_events if match is None else ruleset.match_events):
            raise Refusal(
                "wrong_ruleset", f"{ruleset.name} has no {event.kind}. GET /rulesets lists each game's events."
            )

    def _require_room(self, submission: Submission, match: str, actor: Actor) -> None:
        entries = self.ledger.match(match).version
        if actor.role is Role.SCORER and entries >= limits.MATCH_ENTRIES_FOR_SCORERS:
            raise Refusal(
                "match_full", f"This match has {entries:,} entries, and takes no more from a scorer. Call a judge."
            )
        if submission.event.is_action and entries >= limits.MATCH_ENTRIES_FOR_ACTIONS:
            raise Refusal(
                "match_full",
                f"This match has {entries:,} entries, and takes no more actions. A judge can rule on it.",
            )

    def _record(self, submission: Submission, match: str | None, actor: Actor) -> Entry:
        ledger, head = self.ledger, self.ledger.head
        admission = Admission(
            actor, submission.reason, ledger.ruleset, ledger.tournament, ledger.reports, ledger.standings, randbelow
        )
        event = submission.event.admit(ledger.stream(match).state, admission)
        entry = Entry(
            tournament=head.tournament,
            seq=head.seq + 1,
            id=submission.id or token_hex(16),
            match=match,
            actor=actor,
            recorded_at=self._now,
            occurred_at=submission.occurred_at,
            reason=submission.reason,
            before=submission.before,
            event=event,
            prev=head.hash,
        )
        link = codec.encode(entry)
        before = ledger.tournament.fork() if match is None else None
        ledger.record(entry, link.hash)
        if refusal := ledger.stream(match).refusals.get(entry.seq):
            raise refusal
        if before:
            ledger.tournament.check_change_from(before)
        self.rows.append(Row(entry.seq, match, link))
        for consequence in event.consequences(admission):
            self._record(Submission(consequence, reason=f"Marked on entry {entry.seq}, of match {match}."), None, actor)
        return entry

    def _authorise(self, submission: Submission, match: str | None) -> Actor:
        caller, tournament, event = self._caller, self.ledger.head.tournament, submission.event
        if match is not None and not self.ledger.tournament.is_current(match):
            caller.require(Role.JUDGE, tournament, "Writing to a match that is no longer current")
        if submission.before is not None:
            caller.require(Role.JUDGE, tournament, "Inserting an action")
        if not isinstance(event, EventVoided):
            return caller.require(event.role, tournament, f"Posting {event.kind}")
        if match is not None and not caller.holds(Role.JUDGE, tournament):
            return self._authorise_undo(event.target, match)
        timeline = self.ledger.stream(match).timeline
        subject = timeline.subject_of(timeline.earlier(event.target)).event
        needed = subject.role if subject.voidable and subject.role.covers(event.role) else event.role
        return caller.require(needed, tournament, f"Voiding {subject.kind}")

    def _authorise_undo(self, target: int, match: str) -> Actor:
        actor = self._caller.require(Role.SCORER, self.ledger.head.tournament)
        self._undos += 1
        if self._undos > limits.UNDOS_IN_A_BATCH:
            raise Refusal("too_many_undos", f"A batch undoes at most {limits.UNDOS_IN_A_BATCH} actions. Send several.")
        require_undoable(self.ledger.match(match), actor, target)
        return actor
