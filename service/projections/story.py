"""A match told step by step, by folding it again and keeping the words."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum
from functools import cache
from typing import Annotated, Any, Generic, NamedTuple

from service.domain.event import Step, explained
from service.domain.fields import about
from service.domain.refusals import Refusal
from service.domain.roles import Actor
from service.domain.state import MatchState, State
from service.domain.words import spoken
from service.events.corrections import Timeline
from service.events.entry import Entry
from service.projections.as_entered import texts_as_entered
from service.projections.fold import apply_or_ignore
from service.projections.state import TournamentState
from service.projections.stream import S_co, Stream


class EntryStatus(StrEnum):
    COUNTS = "counts"
    VOIDED = "voided"
    IGNORED = "ignored"


class EntryStep(NamedTuple, Generic[S_co]):
    entry: Entry
    status: EntryStatus
    step: Step
    state: S_co


@dataclass(frozen=True)
class Correction:
    """A void of a step, or a void of such a void, which `restores` it."""

    seq: int
    restores: bool
    actor: Actor
    recorded_at: datetime
    reason: str | None


@dataclass(frozen=True)
class StoryStep:
    seq: int
    type: str
    status: EntryStatus
    turn: int
    text: Annotated[str, about("In a player's words. For an entry that does not count: what it would have done.")]
    rule: Annotated[str, about("The rule applied. For an ignored entry: why it no longer fits.")]
    scores: Annotated[Mapping[str, Any], about("By the logged actions, after this step; shaped as the match's.")]
    actor: Actor
    recorded_at: datetime
    reason: str | None
    before: Annotated[int | None, about("Set if it was inserted by a correction.")]
    corrections: tuple[Correction, ...]


@dataclass(frozen=True)
class Story:
    lines: tuple[StoryStep, ...]  # in the order of play, whether or not they count
    verdict: str | None


@dataclass(frozen=True)
class ReplayView:
    steps: Annotated[tuple[StoryStep, ...], about("In the order they count. The last one ends with the verdict.")]
    set_aside: Annotated[tuple[StoryStep, ...], about("Entries that are voided, or that no longer fit.")]
    verdict: Annotated[str | None, about("Why the result is what it is. Null while play goes on.")]

    @classmethod
    def of(cls, story: Story) -> "ReplayView":
        steps = [line for line in story.lines if line.status is EntryStatus.COUNTS]
        if steps and story.verdict:
            steps[-1] = replace(steps[-1], text=f"{steps[-1].text} {story.verdict}")
        return cls(
            tuple(steps), tuple(line for line in story.lines if line.status is not EntryStatus.COUNTS), story.verdict
        )


def story_of(state: TournamentState, match: str, *, for_player: bool = False) -> Story:
    """A player is not told the reasons for the tournament's own entries, such as a penalty's."""
    stream = state.match_stream(match)
    lines, turn = [], stream.blank().turn
    for each in steps_of(stream):
        lines.append(_line(each, turn, stream.timeline))
        turn = each.state.turn
    awards = dict(state.ruleset.awards(state.tournament, stream.state))
    for entry, status, step, _ in steps_of(state.tournament_stream):
        if match in step.matches:
            from_outside = EntryStep(entry, status, awards.get(entry.seq, step), stream.state)
            line = _line(from_outside, turn, state.tournament_stream.timeline)
            lines.append(_without_reasons(line) if for_player else line)
    return Story(tuple(lines), state.ruleset.verdict(state.tournament, stream.state))


def steps_of(stream: Stream[S_co]) -> Iterator[EntryStep[S_co]]:
    """Every entry but the voids, in the order of play. The state moves on after each is yielded."""
    timeline, state, as_entered = stream.timeline, stream.blank(), cache(lambda: texts_as_entered(stream))
    replaced: dict[int, State] = {}  # a voided entry is told as it read before its replacement went in
    for seq in timeline.order:
        entry, voided = timeline.entries[seq], seq in timeline.voided_by
        if entry.before in timeline.voided_by:
            replaced.setdefault(entry.before, state.fork())
        outcome = apply_or_ignore(replaced.get(seq, state).fork() if voided else state, entry)
        if isinstance(outcome, Refusal):
            text = as_entered().get(seq) or f"{spoken(entry.event.kind).capitalize()}."
            step, status = Step(outcome.detail, text), EntryStatus.IGNORED
        else:
            step, status = explained(outcome), EntryStatus.COUNTS
        yield EntryStep(entry, EntryStatus.VOIDED if voided else status, step, state)


def state_at(stream: Stream[S_co], seq: int, *, after: bool) -> S_co:
    """Just before or after an entry, in the order of play. For an entry from elsewhere, at the end."""
    state = stream.blank()
    for each in steps_of(stream):
        if each.entry.seq == seq:
            return each.state if after else state
        state = each.state.fork()
    return state


def _without_reasons(line: StoryStep) -> StoryStep:
    return replace(line, reason=None, corrections=tuple(replace(each, reason=None) for each in line.corrections))


def _line(each: EntryStep[MatchState], turn: int, timeline: Timeline) -> StoryStep:
    entry, status, step, state = each
    corrections = tuple(
        Correction(void.seq, restores, void.actor, void.recorded_at, void.reason)
        for void, restores in timeline.voids_about(entry.seq)
    )
    return StoryStep(
        seq=entry.seq,
        type=entry.event.kind,
        status=status,
        turn=turn,
        text=step.text,
        rule=step.rule,
        scores=state.scores(),
        actor=entry.actor,
        recorded_at=entry.recorded_at,
        reason=entry.reason,
        before=entry.before,
        corrections=corrections,
    )
