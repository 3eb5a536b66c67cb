"""Storing entries that somebody has seen the effect of."""

from collections.abc import Sequence

from service.commands.access import Caller
from service.commands.service import Service
from service.commands.writer import Writer
from service.domain.refusals import Refusal
from service.domain.state import State
from service.events.entry import Submission
from service.projections.stream import Stream

MEANWHILE = "Something was entered meanwhile, and the effect has changed. Check it, and confirm again."


def confirm(
    service: Service,
    caller: Caller,
    tournament: str,
    match: str | None,
    submissions: Sequence[Submission],
    last_seen: int,
) -> None:
    """Stores them all, unless the match, or the tournament itself, has an entry after the seq `last_seen`."""

    def work(writer: Writer) -> None:
        require_nothing_after(last_seen, writer.state.stream(match))
        for submission in submissions:
            writer.submit(submission, match)
        writer.conclude()

    service.write(caller, tournament, work)


def require_nothing_after(last_seen: int, stream: Stream[State]) -> None:
    """Asked under the write lock, so that of two requests sent at once only one is stored."""
    if stream.timeline.last_seq != last_seen:
        raise Refusal("stale_version", MEANWHILE)
