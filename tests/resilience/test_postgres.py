"""A PostgreSQL server that freezes, and databases that cannot be used."""

import os
import signal
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress

import pytest
from sqlalchemy import create_engine, make_url

from service.commands.maintenance import open_service
from service.events.errors import UnusableDatabase
from service.events.opening import connect
from service.settings import Settings
from tests.support.client import Client, T
from tests.support.games import RULESETS


def run_sql(url, *statements):
    engine = create_engine(make_url(url).set(drivername="postgresql+psycopg"), isolation_level="AUTOCOMMIT")
    with engine.connect() as connection:
        results = [connection.exec_driver_sql(statement) for statement in statements]
        last = results[-1].scalar() if results[-1].returns_rows else None
    engine.dispose()
    return last


def named(url, database):
    return make_url(url).set(database=database).render_as_string(hide_password=False)


@contextmanager
def frozen(url):
    postmaster = run_sql(url, "SELECT split_part(pg_read_file('postmaster.pid'), chr(10), 1)")
    children = subprocess.run(["cat", f"/proc/{postmaster}/task/{postmaster}/children"], capture_output=True, text=True)
    pids = [int(postmaster), *map(int, children.stdout.split())]

    def send(number):
        for pid in pids:
            with suppress(ProcessLookupError):  # the process that answered above may still have been on its way out
                os.kill(pid, number)

    try:
        send(signal.SIGSTOP)
        yield
    finally:
        send(signal.SIGCONT)


def test_a_frozen_server_gets_503_and_is_used_again_once_it_wakes(open_worker, own_postgres, linux):
    url, _ = own_postgres
    api = Client(open_worker(f"{url}?connect_timeout=2")).registered()

    def health(_=None):
        return api.app.test_client().get("/healthz").status_code

    with frozen(url), ThreadPoolExecutor(8) as pool:
        assert set(pool.map(health, range(24), timeout=60)) == {503}
    assert health() == 200
    api.post(f"{T}/players", {"name": "Eve"})


def test_the_urls_own_timeout_holds(postgres_url):
    with closing(connect(f"{postgres_url}?connect_timeout=17")) as database, database.querying() as connection:
        options = connection.connection.driver_connection.info.get_parameters()
    assert (options["connect_timeout"], options["keepalives_idle"]) == ("17", "5")


@pytest.mark.parametrize("versions", ["('3f2a9c')", "('0001')", "('a'), ('b')"])
def test_another_programs_migrations_are_named_as_such(postgres_url, versions):
    run_sql(
        postgres_url,
        "CREATE TABLE alembic_version (version_num TEXT)",
        f"INSERT INTO alembic_version VALUES {versions}",
    )
    with pytest.raises(UnusableDatabase, match="another program's"):
        open_service(Settings(postgres_url), RULESETS)


def test_a_missing_database_is_told_from_a_server_that_is_down(postgres_url):
    with pytest.raises(UnusableDatabase, match=r"is running.*does not exist.*createdb"):
        open_service(Settings(named(postgres_url, "nowhere")), RULESETS)
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        with pytest.raises(UnusableDatabase, match="cannot be reached"):
            open_service(Settings(f"postgresql://nobody@127.0.0.1:{not_listening.getsockname()[1]}/nowhere"), RULESETS)


def test_latin_1_is_refused_at_the_start_unless_it_is_in_use_already(own_postgres, open_worker):
    url, _ = own_postgres
    run_sql(url, "CREATE DATABASE latin ENCODING 'LATIN1' TEMPLATE template0", "CREATE DATABASE old")
    with pytest.raises(UnusableDatabase, match=r"LATIN1.*UTF8"):
        open_service(Settings(named(url, "latin")), RULESETS)

    Client(service := open_worker(named(url, "old"))).registered()
    service.database.close()
    run_sql(url, "UPDATE pg_database SET encoding = pg_char_to_encoding('LATIN1') WHERE datname = 'old'")
    api = Client(open_worker(named(url, "old")))
    assert "encoding" in api.post(f"{T}/players", {"name": "Łukasz"}, 503)["detail"]
    assert len(api.get(f"{T}/players")["players"]) == 2
