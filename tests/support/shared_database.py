"""One SQLite database that many tests use in turn, since opening a new one and setting a scene take most of a test."""

import sqlite3
from functools import wraps

from service.commands.access import ADMIN
from service.commands.maintenance import open_service, tournament_ids
from service.events import store
from service.settings import Settings
from tests.support.games import RULESETS


class SharedDatabase:
    """It is put back from copies in memory, which works even while others have it open."""

    def __init__(self, folder):
        file = folder / "warledger.db"
        self.url = f"sqlite:///{file}"
        self.database = open_service(Settings(self.url), RULESETS).database
        self._connection = sqlite3.connect(file)
        self._connection.execute("PRAGMA synchronous = OFF")  # for this connection alone
        self._empty, self._scenes = self._copy(), {}
        self._emptied_at = None

    def empty(self):
        self._empty.backup(self._connection)
        self._emptied_at = self._version()

    def set_up(self, service, scene, play):
        """Plays a scene, unless nothing has been written yet and there is a copy of it."""
        was_empty = self._emptied_at == self._version()
        self._emptied_at = None
        if was_empty and scene in self._scenes:
            self._scenes[scene].backup(self._connection)
            self._make_servers_forget()
            _load_everything(service)
            return
        play()
        if was_empty:
            self._scenes[scene] = self._copy()

    def close(self):
        for opened in (self._connection, self._empty, *self._scenes.values(), self.database):
            opened.close()

    def _make_servers_forget(self):
        """Or one might take the copy for the tournament that the last test played on with."""
        with self.database.writing() as connection:
            for tournament in list(store.tournament_ids(connection)):
                store.renew_epoch(connection, tournament)

    def _copy(self):
        self._connection.backup(copy := sqlite3.connect(":memory:"))
        return copy

    def _version(self):
        """It changes whenever another connection commits."""
        return self._connection.execute("PRAGMA data_version").fetchone()


def played_once(scene):
    """For a function of a client that does nothing but write. Its entries keep the times of the first playing."""

    @wraps(scene)
    def set_up(api, *arguments, **options):
        if api.shared is None or (api.token, api.service.now) != api.as_opened:
            return scene(api, *arguments, **options)
        api.shared.set_up(api.service, repr((scene, arguments, options)), lambda: scene(api, *arguments, **options))
        return api

    return set_up


def _load_everything(service):
    """As playing does. Some tests check that the log is read although the service has the tournament in memory."""
    for tournament in tournament_ids(service):
        with service.reading(ADMIN, tournament) as state:
            for match in state.results():
                state.match(match)
