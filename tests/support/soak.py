"""Killing a server again and again, under scorers, sign-ups, players' reports and webhooks in many tournaments."""

import time
from collections import defaultdict
from contextlib import closing, contextmanager
from datetime import UTC, datetime

from sqlalchemy import select, update

from service.commands.maintenance import open_service
from service.commands.webhook_store import webhooks
from service.events.opening import connect
from service.events.tables import heads
from service.settings import Settings
from service.webhooks.delivery import LEASE_SECONDS, in_seconds
from tests.support.client import ADMIN_TOKEN, Client
from tests.support.forking import COMMAND, ForkedServer
from tests.support.games import RULESETS
from tests.support.load import Load, tournaments_of
from tests.support.load_checks import check_deliveries
from tests.support.load_scripts import club
from tests.support.receivers import PATIENCE

SCORERS, CLUBS = 4, 4
# At its usual pace, a server would often die before its first webhook.
EAGER_TO_SEND = f"from service.webhooks import sender; sender.TICK_SECONDS = 0.05; {COMMAND}"


class Soak:
    def __init__(self, database_url, folder, receiver, tables=2):
        self.database_url, self.receiver = database_url, receiver
        self.server = ForkedServer(database_url, folder, script=EAGER_TO_SEND)
        self.tokens = {}  # by player
        self.kills_in_mid_delivery = 0
        self._deliveries = defaultdict(list)  # by tournament
        service = open_service(Settings(database_url, ADMIN_TOKEN), RULESETS)
        with closing(service.database):  # or this connection would spare SQLite its recovery
            self.load = Load(Client(service), SCORERS, tables=tables)
        for number in range(CLUBS):
            self.load.add(club(self.load.acknowledged, f"club{number}", receiver.url, self.tokens))

    def kill_once(self, dice):
        """SIGKILL takes the arbiter and its workers at a random moment of the load."""
        with self._restarted() as server, self.load.running(server):
            self.load.wait_for(201, more=3)
            time.sleep(dice.uniform(0, 0.4))
            server.kill()

    def let_webhooks_catch_up(self):
        behind = select(webhooks.c.tournament_id).join(heads).where(webhooks.c.cursor_seq < heads.c.seq)
        deadline = time.monotonic() + PATIENCE
        with self._restarted(), closing(connect(self.database_url)) as database, database.querying() as connection:
            while waiting := connection.scalars(behind).all():
                assert time.monotonic() < deadline, f"The notices of {waiting} never came"
                time.sleep(0.05)

    def check(self):
        self.let_webhooks_catch_up()
        with self._restarted() as server:
            self.load.check(server, self.database_url)
            for player, token in self.tokens.items():
                me = server.send("GET", "/api/v1/me", token=token).json
                assert me.get("player") == player, f"A sign-up's token is lost: {me}"
            for tournament in tournaments_of(server):
                if tournament.startswith("club"):
                    notices = server.send("GET", f"/api/v1/tournaments/{tournament}/feed").json["notices"]
                    check_deliveries(self.deliveries()[tournament], notices)

    def deliveries(self):
        for delivery in self.receiver.take(self.receiver.deliveries.qsize()):
            self._deliveries[delivery.path.rpartition("/")[2]].append(delivery)
        return self._deliveries

    @contextmanager
    def _restarted(self):
        """The dead server's leases are ended, as waiting would end them, but only once the new one has recovered."""
        latest_dead_lease = in_seconds(datetime.now(UTC), LEASE_SECONDS)
        dead = update(webhooks).where(webhooks.c.leased_until.between(1, latest_dead_lease)).values(leased_until=0)
        with self.server:
            with closing(connect(self.database_url)) as database, database.writing() as connection:
                self.kills_in_mid_delivery += bool(connection.execute(dead).rowcount)
            yield self.server
