"""What the scoring page knows of a stored match."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from service.commands.undo import WayBack, same_person, ways_back
from service.domain.roles import Actor
from service.events.entry import Entry
from service.games.odyssey.rules.match.deployment import DeploymentDeclared
from service.games.odyssey.rules.match.state import Match
from service.games.odyssey.web.marks import MEASUREMENTS
from service.projections.story import EntryStatus, steps_of
from service.projections.stream import Stream

RECENT_TAPS = 30
CLOSED = WayBack("This match is closed.", None)
TOO_OLD = WayBack("That was too many taps ago.", None)


@dataclass(frozen=True)
class StoredTap:
    """An action that counts. `static/scoring/state.js` adds those that wait on the phone."""

    id: str | None  # None if somebody else entered it
    event: Mapping[str, object]
    ends: Literal["turn", "play"] | None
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


def stored_match(stream: Stream[Match], actor: Actor, *, closed: bool) -> StoredMatch:
    received = [entry.id for entry in stream.timeline.entries.values() if same_person(entry.actor, actor)]
    taps = list(_taps(stream, actor, closed=closed))
    return StoredMatch(taps, received, stream.timeline.last_seq, stream.state.fixture.names, actor.player)


def _taps(stream: Stream[Match], actor: Actor, *, closed: bool) -> Iterator[StoredTap]:
    counted = list(stream.timeline.counted())
    deeds = [entry for entry in counted if not isinstance(entry.event, MEASUREMENTS)]  # or marks would crowd them out
    recent = {entry.seq for entry in counted[-RECENT_TAPS:] + deeds[-RECENT_TAPS:]}
    ways = dict.fromkeys(recent, CLOSED) if closed else ways_back(stream, actor, recent, any_turn=True)
    turn, ended = 1, False
    for entry, status, step, match in steps_of(stream):
        if status is not EntryStatus.COUNTS or not entry.event.is_action:
            continue
        text = _without_secrets(entry, match) if entry.event.is_secret and stream.state.sealed else step.text
        obstacle, after = ways.get(entry.seq, TOO_OLD)
        yield StoredTap(
            id=entry.id if same_person(entry.actor, actor) else None,
            event={"type": entry.event.kind} | ({} if entry.event.is_secret else vars(entry.event)),
            ends="play" if match.ending and not ended else "turn" if match.turn > turn else None,
            text=text if entry.seq in recent else None,
            undo_after=None if after is None else [first.id for first in after],
            obstacle=obstacle,
        )
        turn, ended = match.turn, match.ending is not None


def _without_secrets(deployment: Entry, match: Match) -> str:
    assert isinstance(deployment.event, DeploymentDeclared)
    return f"{match.fixture.names[deployment.event.player]} has deployed."
