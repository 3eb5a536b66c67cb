"""The tests start many servers, and each would compile its templates and its routes for itself."""

import os
from functools import cache, partial

from flask.templating import Environment
from jinja2 import FileSystemBytecodeCache
from werkzeug.routing import Map

from service.app import Application

FOLDER = "WARLEDGER_TEST_COMPILED_TEMPLATES"


class _SharedRoutes(Map):
    """One for all of a process's applications. They have the same routes, and each keeps its own views."""

    def __init__(self, **options):
        super().__init__(**options)
        self._known = set()

    def add(self, rule):
        if (route := (rule.rule, rule.endpoint, *sorted(rule.methods))) not in self._known:
            self._known.add(route)
            super().add(rule)


_shared_routes = cache(_SharedRoutes)


def compile_less():
    """Templates are shared with any other process whose environment names the same folder."""
    Application.url_map_class = staticmethod(_shared_routes)
    if folder := os.environ.get(FOLDER):
        templates = FileSystemBytecodeCache(folder)
        Application.jinja_environment = staticmethod(partial(Environment, bytecode_cache=templates))
