"""Importing this does what every forked process would otherwise do for itself. It opens no database."""

import gc
import mimetypes
from importlib import import_module

from service.api import endpoints
from service.app import Application, routes_of
from service.projections.digest import code_version
from service.web import site
from tests.support.compiling import compile_less
from tests.support.games import GAMES

for module in ("alembic.command", "service.events.postgres", "service.server.workers"):
    import_module(module)
# Not a whole application: that imports prometheus_client, which each server must do after making its metrics folder.
compile_less()
app = Application(__name__, static_folder=None)
app.url_map.merge_slashes = False
endpoints.mount(app, routes_of(GAMES), GAMES.rulesets)
site.mount(app, GAMES.rulesets, {game.id: game.pages for game in GAMES.all if game.pages})
code_version()
mimetypes.init()
gc.freeze()
