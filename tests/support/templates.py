"""Each application would compile the templates for itself, at a tenth of a second a page."""

import os
from functools import partial

from flask.templating import Environment
from jinja2 import FileSystemBytecodeCache

from service.app import Application

FOLDER = "WARLEDGER_TEST_COMPILED_TEMPLATES"


def compile_once():
    """For every application in this process, and in any other whose environment names the same folder."""
    cache = FileSystemBytecodeCache(os.environ[FOLDER])
    Application.jinja_environment = staticmethod(partial(Environment, bytecode_cache=cache))
