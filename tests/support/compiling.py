"""The tests make thousands of applications, and each would compile its templates and its routes for itself."""

import os
from functools import cache, partial

from flask.templating import Environment
from jinja2 import FileSystemBytecodeCache
from werkzeug.routing import Rule

from service.app import Application

FOLDER = "WARLEDGER_TEST_COMPILED_TEMPLATES"


class _LazyRule(Rule):
    """werkzeug compiles two functions for each route, to build its address. Here each waits until it is called."""

    def _compile_builder(self, append_unknown=True):
        builder = cache(partial(super()._compile_builder, append_unknown))
        return lambda rule, /, **values: builder()(rule, **values)


def compile_less():
    """Templates are shared with any other process whose environment names the same folder."""
    Application.url_rule_class = _LazyRule
    if folder := os.environ.get(FOLDER):
        templates = FileSystemBytecodeCache(folder)
        Application.jinja_environment = staticmethod(partial(Environment, bytecode_cache=templates))
