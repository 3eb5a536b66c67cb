"""Importing this does what every forked process would otherwise do for itself. It opens no database."""

import gc
import mimetypes
from importlib import import_module

from flask import Flask

from service.api import endpoints
from service.app import routes_of
from service.projections.digest import code_version
from tests.support.games import GAMES

for module in ("service.main", "alembic.command", "service.events.postgres", "service.server.workers"):
    import_module(module)
# Not a whole application: that imports prometheus_client, which each server must do after making its metrics folder.
endpoints.mount(Flask(__name__), routes_of(GAMES), GAMES.rulesets)
code_version()
mimetypes.init()
gc.freeze()
