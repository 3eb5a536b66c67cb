"""What a scorer may take back without a judge."""

from itertools import takewhile
from typing import Any

from service.events.entry import Entry
from service.projections.stream import Stream
from service.rules.refusals import NotAllowed
from service.rules.roles import Actor


def require_undoable(stream: Stream[Any], actor: Actor, target: int) -> None:
    if [entry.seq for entry in undoable(stream, actor)][:1] != [target]:
        raise NotAllowed(
            "judge_needed",
            "A scorer can void only their own latest action, while the match is in progress, and nothing from "
            "before the secret choices were opened. Call a judge.",
        )


def undoable(stream: Stream[Any], actor: Actor) -> list[Entry]:
    """The actions that a scorer may take back, the last one first. It stops at what a judge has restored, and at the
    secret choices once they are open: taking back one of them, or what they rest on, would let them be made again."""
    if not stream.state.in_play:
        return []
    counted = list(stream.timeline.counted())
    opened = 0 if stream.state.sealed else max((entry.seq for entry in counted if entry.event.is_secret), default=0)
    own = [entry for entry in counted if entry.actor.id == actor.id and entry.event.is_action]

    def is_free(entry: Entry) -> bool:
        return entry.seq > opened and not any(stream.timeline.voids_about(entry.seq))

    return list(takewhile(is_free, reversed(own)))
