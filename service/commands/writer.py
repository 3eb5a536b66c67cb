"""One caller's write: each submission is decided, appended and folded in before the next."""

from dataclasses import replace
from datetime import datetime

from service.commands import limits
from service.commands.access import Caller
from service.commands.consequences import MatchBatch, caused_by
from service.commands.deciding import admission_to, decide
from service.commands.permissions import require_permitted
from service.domain.event import AnyEvent
from service.domain.refusals import Refusal
from service.domain.roles import Actor, Role
from service.domain.words import spoken
from service.events import codec
from service.events.chain import StoredEntry
from service.events.corrections import EventVoided, with_void
from service.events.entry import Entry, Submission
from service.events.store import EntryRow
from service.projections.state import TournamentState


class Writer:
    """Works on a fork of the state, and collects the rows that the service then commits."""

    def __init__(self, state: TournamentState, caller: Caller, now: datetime) -> None:
        self.state = state
        self.rows: list[EntryRow] = []
        self.entries: list[Entry] = []  # those of the rows, consequences included
        self._caller = caller
        self._now = now
        self._undos = 0
        self._stored_seq = state.head.seq
        self._were_sealed: set[str] = set()
        self._batches: dict[str, MatchBatch] = {}

    def stored_before(self, submission: Submission, match: str | None = None) -> Entry | None:
        """The entry that this is a retry of."""
        entry = self.state.stream(match).timeline.by_id.get(submission.id) if submission.id else None
        if entry is None:
            return None
        if self._is_sealed_from_the_caller(entry):  # the answer must not depend on the content, or it confirms a guess
            is_retry = entry.actor == self._caller.actor
        else:
            is_retry = entry.as_submitted() == self._with_target_seq(submission, match)
        player = self._caller.player_in(entry.tournament)
        if not is_retry or player not in (None, entry.actor.player):
            raise Refusal(
                "id_taken",
                f"The id '{submission.id}' belongs to entry {entry.seq}, which this does not repeat. "
                "A new event needs a new id.",
            )
        return entry

    def _is_sealed_from_the_caller(self, entry: Entry) -> bool:
        """By what is stored: a batch that opens the match may still be refused."""
        if not (entry.match and entry.event.is_secret) or entry.seq > self._stored_seq:
            return False
        is_sealed = entry.match in self._were_sealed or self.state.match(entry.match).sealed
        return is_sealed and not self._caller.holds(Role.JUDGE, self.state.head.tournament)

    def submit(self, submission: Submission, match: str | None = None) -> Entry:
        self._require_of_this_game(submission.event, match)
        submission = self._with_target_seq(submission, match)
        if match is not None and isinstance(submission.event, EventVoided):
            self._count_undo()
        actor = require_permitted(self.state, self._caller, submission, match)
        if match is None:
            return self._write(submission, None, actor)
        if submission.event.is_secret and self.state.match(match).sealed:
            self._were_sealed.add(match)
        batch = self._batches.setdefault(match, MatchBatch(self.state, match))
        corrected = batch.state_before(submission)
        entry = self._write(submission, match, actor)
        if corrected:
            batch.note_correction(entry, corrected)
        return entry

    def conclude(self) -> None:
        """After the last submission of a batch: appends what follows from all of them together."""
        while self._batches:
            for submission, match in self._batches.popitem()[1].consequences():
                self._write(submission, match, self.entries[-1].actor)

    def _with_target_seq(self, submission: Submission, match: str | None) -> Submission:
        if not isinstance(submission.event, EventVoided):
            return submission
        return replace(submission, event=submission.event.resolved(self.state.stream(match).timeline))

    def _count_undo(self) -> None:
        self._undos += not self._caller.holds(Role.JUDGE, self.state.head.tournament)
        if self._undos > limits.UNDOS_IN_A_BATCH:
            raise Refusal("too_many_undos", f"A batch undoes at most {limits.UNDOS_IN_A_BATCH} actions. Send several.")

    def _require_of_this_game(self, event: AnyEvent, match: str | None) -> None:
        ruleset = self.state.ruleset
        if type(event) not in with_void(ruleset.all_tournament_events if match is None else ruleset.match_events):
            raise Refusal("wrong_ruleset", f"“{spoken(event.kind).capitalize()}” is not part of {ruleset.name}.")

    def _write(self, submission: Submission, match: str | None, actor: Actor) -> Entry:
        entry = decide(self.state, submission, match, actor, self._now)
        stored = self._append(entry)
        self.state.evolve(entry, stored.hash)

        for consequence in entry.event.consequences(admission_to(self.state, actor, entry.reason)):
            self._write(caused_by(entry, consequence), None, actor)
        return entry

    def _append(self, entry: Entry) -> StoredEntry:
        stored = codec.encode(entry)
        entry.size = len(stored.body)
        self.entries.append(entry)
        self.rows.append(EntryRow(entry.seq, entry.match, stored))
        return stored
