"""A match's story, as the lines of an audit sheet."""

from collections.abc import Iterator

from reports.audit_view import StoryLine
from service.commands.consequences import reason_in_words
from service.domain.roles import Actor
from service.projections.state import TournamentState
from service.projections.story import EntryStatus, Story


def story_lines(state: TournamentState, story: Story) -> Iterator[StoryLine]:
    cited: set[str] = set()
    occasion, own_entries = state.tournament.occasion, state.tournament_stream.timeline.entries
    for line in story.lines:
        time, entry = occasion.local(line.recorded_at), own_entries.get(line.seq)
        reason = reason_in_words(state, entry) if entry and line.reason else line.reason
        details = [f"{'Inserted' if line.before else 'Entered'} by {who(line.actor)} at {time:%H:%M %Z}"]
        details[0] += f": {reason}" if reason else "."
        for correction in line.corrections:
            deed = "Restored" if correction.restores else "Voided"
            why = f": {correction.reason}" if correction.reason else "."
            details.append(f"{deed} by {who(correction.actor)}, entry {correction.seq}{why}")
        if line.status is EntryStatus.IGNORED:
            details.append(f"Ignored since a correction: {line.rule}")
        elif line.status is EntryStatus.COUNTS and line.rule not in cited:  # each rule once, where it first applies
            cited.add(line.rule)
            details.append(f"Rule: {line.rule}")
        yield StoryLine(line.seq, line.text, " · ".join(details), struck=line.status is not EntryStatus.COUNTS)


def who(actor: Actor) -> str:
    return actor.name if actor.name.lower() == actor.role else f"{actor.name} ({actor.role})"
