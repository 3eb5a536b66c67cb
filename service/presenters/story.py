"""A match's story, as the lines of an audit sheet."""

from collections.abc import Iterator

from reports.audit_view import StoryLine
from service.domain.roles import Actor
from service.projections.story import EntryStatus, Story


def story_lines(story: Story) -> Iterator[StoryLine]:
    cited: set[str] = set()
    for line in story.lines:
        details = [f"{'Inserted' if line.before else 'Entered'} by {who(line.actor)} at {line.recorded_at:%H:%M} UTC"]
        details[0] += f": {line.reason}" if line.reason else "."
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
