"""What the two writers share, and what a corpus lacks."""

import json
import shutil
import sys
import tomllib
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from service.commands.maintenance import open_service
from service.events.corrections import with_void
from service.settings import Settings
from tests.support.client import ADMIN_TOKEN, Client
from tests.support.games import RULESETS

RELEASES = Path(__file__).parent
VERSION = tomllib.loads((RELEASES.parents[1] / "pyproject.toml").read_text(encoding="utf-8"))["project"]["version"]


@contextmanager
def writing(suffix=""):
    """Yields the API on a new database, and a folder that takes this version's place once it is whole."""
    if sys.argv[1:] != [VERSION]:
        sys.exit(f"Name the version that is being released. This code is {VERSION}, and can write no other.")
    with TemporaryDirectory() as scratch:
        (folder := Path(scratch, "release")).mkdir()
        service = open_service(Settings(f"sqlite:///{scratch}/live.db", ADMIN_TOKEN), RULESETS)
        with closing(service.database):
            yield Client(service), folder
        shutil.rmtree(RELEASES / f"{VERSION}{suffix}", ignore_errors=True)
        shutil.move(folder, RELEASES / f"{VERSION}{suffix}")


def entries_of(log):
    return [json.loads(line) for line in log.read_bytes().splitlines()]


def kinds_of(game):
    return with_void([*game.all_tournament_events, *game.match_events, *game.follow_up_events])


def stored_in(logs):
    """The game, kind and version of each entry."""
    return {
        (entries[0]["payload"]["ruleset"], entry["type"], entry["version"])
        for entries in map(entries_of, logs)
        for entry in entries
    }


def kinds_missing_from(logs):
    stored = {(game, kind) for game, kind, _ in stored_in(logs)}
    return sorted({(game.id, kind.kind) for game in RULESETS for kind in kinds_of(game)} - stored)


def versions_missing_from(logs):
    """An event that games share may take some version in only one of them."""
    classes = {(game.id, kind.kind): kind for game in RULESETS for kind in kinds_of(game)}
    stored = {(classes[game, kind], version) for game, kind, version in stored_in(logs)}
    every = {(kind, version) for kind in classes.values() for version in range(1, kind.version + 1)}
    return sorted((kind.kind, version) for kind, version in every - stored)
