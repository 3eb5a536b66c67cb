"""What the scoring page knows of a stored match."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from service.commands.undo import WayBack, same_person, ways_back
from service.domain.roles import Actor
from service.domain.state import MatchState
from service.projections.story import EntryStatus, steps_of
from service.projections.stream import Stream
from service.web import once
from service.web.scoring_page import Ends, ScoringPage

RECENT_TAPS = 30
CLOSED = WayBack("This match is closed.", None)
TOO_OLD = WayBack("That was too many taps ago.", None)


@dataclass(frozen=True)
class StoredTap:
    """An action that counts. `static/scoring/state.js` adds those that wait on the phone."""

    id: str | None  # None if somebody else entered it
    by_form: bool  # so no phone is known to have made it
    event: Mapping[str, object]
    ends: Ends | None
    text: str | None  # None unless it is recent
    undo_after: Sequence[str] | None  # the taps to undo before it, or None if they do not lead back to it
    obstacle: str | None  # why it cannot be undone at once


@dataclass(frozen=True)
class StoredMatch:
    taps: Sequence[StoredTap]
    received: Sequence[str]  # the ids of all this person's entries, whether or not they count
    seq: int
    names: Mapping[str, str]
    player: str | None  # whose own sign-in this is
    ends: Mapping[str, Ends]  # for the taps that wait


def stored_match(page: ScoringPage, stream: Stream[MatchState], actor: Actor, *, closed: bool) -> StoredMatch:
    received = [entry.id for entry in stream.timeline.entries.values() if same_person(entry.actor, actor)]
    taps = list(_taps(page, stream, actor, closed=closed))
    return StoredMatch(taps, received, stream.timeline.last_seq, stream.state.fixture.names, actor.player, page.ends)


def _taps(page: ScoringPage, stream: Stream[MatchState], actor: Actor, *, closed: bool) -> Iterator[StoredTap]:
    counted = list(stream.timeline.counted())
    deeds = [entry for entry in counted if not page.is_mark(entry.event)]
    recent = {entry.seq for entry in counted[-RECENT_TAPS:] + deeds[-RECENT_TAPS:]}
    ways = dict.fromkeys(recent, CLOSED) if closed else ways_back(stream, actor, recent, any_turn=True)
    ended = False
    for entry, status, step, match in steps_of(stream):
        if status is not EntryStatus.COUNTS or not entry.event.is_action:
            continue
        text = page.sealed_text(entry, match) if entry.event.is_secret and stream.state.sealed else step.text
        obstacle, after = ways.get(entry.seq, TOO_OLD)
        yield StoredTap(
            id=entry.id if same_person(entry.actor, actor) else None,
            by_form=once.is_part(entry.id),
            event={"type": entry.event.kind} | ({} if entry.event.is_secret else vars(entry.event)),
            ends="play" if page.has_ended(match) and not ended else page.ends.get(entry.event.kind),
            text=text if entry.seq in recent else None,
            undo_after=None if after is None else [first.id for first in after],
            obstacle=obstacle,
        )
        ended = page.has_ended(match)
