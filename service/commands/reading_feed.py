"""Reading the feed."""

from collections.abc import Mapping

from service.commands.access import Caller
from service.commands.service import Service
from service.events import store
from service.projections.announcer import AnyAnnouncer
from service.projections.feed import Feed, Latest, page_of_feed

Announcers = Mapping[str, AnyAnnouncer]  # by ruleset


def feed(service: Service, caller: Caller, tournament: str, announcers: Announcers, after: int, limit: int) -> Feed:
    while True:
        with service.reading(caller, tournament) as state:
            head = state.head
            if after >= head.seq:
                return Feed(head.seq, more=False, notices=())
            latest = Latest(head, state.ruleset, state.tournament_stream, state.results())
        with service.database.reading() as connection:
            # Between the two reads the log may have grown, which does no harm, or have been replaced.
            if [digest for _, digest in store.trail(connection, tournament, head.seq, head.seq)] == [head.hash]:
                return page_of_feed(connection, latest, announcers[latest.ruleset.id], after, limit)
