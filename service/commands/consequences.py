"""Entries that the service appends itself, because of those that a caller submitted."""

import re
from collections.abc import Iterator

from service.domain.event import AnyEvent
from service.domain.ruleset import AnyRuleset
from service.domain.state import MatchState
from service.events.corrections import EventVoided
from service.events.entry import Entry, Submission
from service.projections.state import TournamentState

# Stored in logs, and all that ties a drop to the slip that ticked it. So the wording stays.
_MARK = re.compile(r"Marked on entry (?P<seq>\d{1,18}), of match (?P<match>.+)\.")


def caused_by(entry: Entry, event: AnyEvent) -> Submission:
    if entry.match is None:
        return Submission(event, reason=entry.reason)
    return Submission(event, reason=f"Marked on entry {entry.seq}, of match {entry.match}.")


def is_consequence(entry: Entry, previous: Entry, ruleset: AnyRuleset) -> bool:
    """Consequences come straight after their cause or its batch, under the same name and time."""
    same_write = (entry.actor, entry.recorded_at) == (previous.actor, previous.recorded_at)
    return same_write and (type(entry.event) in ruleset.follow_up_events or causing_match(entry) is not None)


def causing_match(entry: Entry) -> str | None:
    mark = _MARK.fullmatch(entry.reason or "")
    return mark["match"] if mark and entry.match is None else None


def reason_in_words(state: TournamentState, entry: Entry) -> str | None:
    """The stored reason of a consequence names its match by id."""
    mark = _MARK.fullmatch(entry.reason or "")
    if not (mark and (match := state.tournament.fixtures.get(mark["match"]))):
        return entry.reason
    cause = state.match_stream(match.id).timeline.entries.get(int(mark["seq"]))
    if cause and isinstance(cause.event, EventVoided):
        return f"The result of {match.title.lower()} was corrected: {cause.reason}"
    return f"Ticked on the result of {match.title.lower()}."


class MatchBatch:
    """What follows from a batch as a whole. Between a void and its replacement, nothing follows."""

    def __init__(self, state: TournamentState, match: str) -> None:
        self._state, self.match = state, match
        self._uncorrected: MatchState | None = None
        self._drops_in_question: dict[str, Entry] = {}  # by player: the void that unticked or ticked them

    def state_before(self, submission: Submission) -> MatchState | None:
        """A copy for the first correction and for a void with drops. Asking folds the match, so no others do."""
        void = submission.event if isinstance(submission.event, EventVoided) else None
        is_first = self._uncorrected is None and (void or submission.before)
        return self._now.fork() if is_first or (void and void.with_drops) else None

    def note_correction(self, entry: Entry, before: MatchState) -> None:
        self._uncorrected = self._uncorrected or before
        if isinstance(entry.event, EventVoided) and entry.event.with_drops:
            ticked = self._state.ruleset.drops_ticked
            self._drops_in_question |= dict.fromkeys(sorted(ticked(before) ^ ticked(self._now)), entry)

    def consequences(self) -> Iterator[tuple[Submission, str | None]]:
        """Each with the match that takes it, or None for the tournament."""
        ruleset = self._state.ruleset
        for event in ruleset.follow_ups(self._uncorrected or self._now, self._now):
            yield Submission(event), self.match
        for player, void in self._drops_in_question.items():
            stream = self._state.tournament_stream
            counting = (entry for entry in stream.timeline.counted() if entry.seq not in stream.refusals)
            history = [(entry.event, causing_match(entry) == self.match) for entry in counting]
            if amendment := ruleset.amend_drop(self._state.tournament, self._now, player, history):
                yield caused_by(void, amendment), None

    @property
    def _now(self) -> MatchState:
        return self._state.match(self.match)
