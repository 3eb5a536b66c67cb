"""Each worker watches for hooks that are behind their logs, and gives each a thread, so none waits for another."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from threading import Event, Lock, Thread
from time import monotonic

from service.commands import reading_feed, webhook_store
from service.commands.access import ADMIN
from service.commands.reading_feed import Announcers
from service.commands.service import Service
from service.commands.webhook_store import Hook
from service.domain.refusals import NotFound
from service.events.errors import Unavailable
from service.http.monitoring import log
from service.projections.feed import Feed
from service.webhooks.delivery import LONGEST_WAIT_SECONDS, deliver, in_seconds

TICK_SECONDS = 0.5
PATIENCE_WHEN_STOPPING = 1  # a try that takes longer is left, and made again once its lease has run out
REST_AFTER_A_BUG = 60
PAGE_NOTICES = 100

FeedPages = dict[str, tuple[int, Feed]]  # what a tournament's hooks share in one tick: a cursor, and the page after it


class Sender:
    def __init__(self, service: Service, announcers: Announcers) -> None:
        self._service, self._announcers = service, announcers
        self._threads: dict[tuple[str, str], Thread] = {}  # by tournament and hook
        self._stopping = Event()
        self._reading = Lock()  # however many hooks there are, together they take no more from requests than one

    @contextmanager
    def running(self) -> Iterator[None]:
        """Enter it in the process that serves, since no thread survives a fork."""
        watcher = Thread(target=self._watch, daemon=True)
        watcher.start()
        try:
            yield
        finally:
            self._stopping.set()
            give_up = monotonic() + PATIENCE_WHEN_STOPPING
            for thread in (watcher, *self._threads.values()):
                thread.join(max(give_up - monotonic(), 0))

    def _watch(self) -> None:
        while not self._stopping.wait(TICK_SECONDS):
            with self._surviving():
                now = self._service.now()
                with self._service.database.querying() as connection:
                    due = webhook_store.due(connection, in_seconds(now, 0), in_seconds(now, 2 * LONGEST_WAIT_SECONDS))
                busy = {key: thread for key, thread in self._threads.items() if thread.is_alive()}
                pages: FeedPages = {}
                for tournament, hook, lease in due:
                    if (tournament, hook) not in busy:
                        sending = partial(self._send, tournament, hook, lease, pages)
                        busy[tournament, hook] = Thread(target=sending, daemon=True)
                        busy[tournament, hook].start()
                self._threads = busy

    def _send(self, tournament: str, hook_id: str, lease: str, pages: FeedPages) -> None:
        service = self._service
        with self._surviving():
            with self._reading:
                with service.database.querying() as connection:
                    hook = webhook_store.hooks_of(connection, tournament).get(hook_id)
                if hook is None or hook.lease != lease:  # another worker was first
                    return
                page = self._page_for(hook, pages)
            deliver(service, hook, page, self._stopping.is_set)

    def _page_for(self, hook: Hook, pages: FeedPages) -> Feed:
        tournament, cursor = hook.tournament_id, hook.cursor_seq
        if tournament not in pages or not pages[tournament][0] <= cursor < pages[tournament][1].as_of:
            limit = 1 if hook.failures else PAGE_NOTICES  # one that is failing seldom gets past its first
            page = reading_feed.feed(self._service, ADMIN, tournament, self._announcers, cursor, limit)
            pages[tournament] = cursor, page
        return pages[tournament][1]

    @contextmanager
    def _surviving(self) -> Iterator[None]:
        try:
            yield
        except (Unavailable, NotFound):  # the database is down, which requests report, or the tournament was purged
            pass
        except Exception:
            log.exception("Webhooks could not be sent")
            self._stopping.wait(REST_AFTER_A_BUG)
