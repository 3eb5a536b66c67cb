"""What is served outside /api/v1: the health check, the public key, and the API's own description."""

from collections.abc import Callable
from functools import cache
from importlib.resources import files

from flask import Blueprint, Response

from service.api.endpoints import answer
from service.commands.keys import signing_key
from service.events import store
from service.http import throttles
from service.http.calls import current_service

DOCS_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Warledger API</title>
<link rel="icon" href="/docs/assets/favicon-32x32.png">
<link rel="stylesheet" href="/docs/assets/swagger-ui.css">
<div id="api"></div>
<script src="/docs/assets/swagger-ui-bundle.js"></script>
<script src="/docs/start.js"></script>
</html>
"""
DOCS_SCRIPT = 'SwaggerUIBundle({url: "/openapi.yaml", dom_id: "#api", deepLinking: true, validatorUrl: null});'


def site(describe_api: Callable[[], str]) -> Blueprint:
    assets = str(files("flask_swagger_ui") / "dist")
    pages = Blueprint("site", __name__, static_folder=assets, static_url_path="/docs/assets")
    description = cache(describe_api)

    @pages.get("/healthz")
    def health() -> Response:
        with current_service().database.querying() as connection:
            store.head(connection, "")
        return answer({"status": "ok"})

    @pages.get("/.well-known/jwks.json")
    def public_keys() -> Response:
        return answer({"keys": [signing_key(current_service().database).public]})

    @pages.get("/openapi.yaml")
    def openapi() -> Response:
        with throttles.current().reads.turn():  # the first takes seconds
            return Response(description(), mimetype="application/yaml")

    @pages.get("/docs")
    def docs() -> Response:
        return Response(DOCS_PAGE, mimetype="text/html")

    @pages.get("/docs/start.js")
    def docs_script() -> Response:
        return Response(DOCS_SCRIPT, mimetype="text/javascript")

    return pages
