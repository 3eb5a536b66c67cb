"""A line of JSON for each request, and Prometheus metrics."""

import logging
import os
import re
import sys
import time
from contextlib import suppress
from datetime import UTC, datetime
from secrets import token_hex

import orjson
from flask import Flask, Response, g, has_request_context, request

log = logging.getLogger("warledger")

_REQUEST_ID = re.compile(r"[\w.-]{1,64}", re.ASCII)
_TOKEN = re.compile(r"wl_[\w-]{32}")
_METHODS = {"GET", "HEAD", "OPTIONS", "POST", "PUT", "DELETE"}


class JsonLines(logging.Formatter):
    def __init__(self, admin_token: str | None) -> None:
        super().__init__()
        self._admin_token = admin_token

    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC),
            "level": record.levelname.lower(),
            "message": record.getMessage(),
            "request_id": g.get("request_id") if has_request_context() else None,
            **getattr(record, "facts", {}),
        }
        if record.exc_info:
            line["traceback"] = self.formatException(record.exc_info)
        return orjson.dumps(
            {name: self._scrubbed(value) for name, value in line.items()}, option=orjson.OPT_UTC_Z
        ).decode()

    def _scrubbed(self, value: object) -> object:
        """Nothing logs a token on purpose, but a client may put one where an id belongs."""
        if not isinstance(value, str):
            return value
        text = _TOKEN.sub("[token]", value.encode(errors="replace").decode())
        return text.replace(self._admin_token, "[token]") if self._admin_token else text


def log_to_stderr(level: str | None, admin_token: str | None) -> None:
    """In a terminal only trouble is shown by default, so that the sign-in link stays in sight."""
    handler = logging.StreamHandler()
    handler.setFormatter(JsonLines(admin_token))
    log.handlers, log.propagate = [handler], False
    log.setLevel(level or ("WARNING" if sys.stderr.isatty() else "INFO"))


def monitor(app: Flask) -> None:
    # prometheus_client looks for PROMETHEUS_MULTIPROC_DIR when it is first imported.
    from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, Counter, Histogram, generate_latest
    from prometheus_client.multiprocess import MultiProcessCollector

    own, every_worker = CollectorRegistry(), CollectorRegistry()
    shared = "PROMETHEUS_MULTIPROC_DIR" in os.environ
    if shared:
        MultiProcessCollector(every_worker)  # type: ignore[no-untyped-call]
    requests = Counter("warledger_requests", "Requests answered.", ["method", "route", "status"], registry=own)
    durations = Histogram("warledger_request_seconds", "Time to answer.", ["method", "route"], registry=own)

    @app.before_request
    def begin() -> None:
        offered = request.headers.get("X-Request-ID", "")
        g.request_id, g.began = offered if _REQUEST_ID.fullmatch(offered) else token_hex(8), time.perf_counter()

    @app.after_request
    def record(response: Response) -> Response:
        seconds, status = time.perf_counter() - g.began, response.status_code
        # Labels are patterns, never ids: there are few of them, and they name no private tournament.
        method = request.method if request.method in _METHODS else "other"
        route = re.sub(r"<(?:[^>]*:)?(\w+)>", r"{\1}", request.url_rule.rule) if request.url_rule else "unknown"
        with suppress(OSError):  # a full disk must not turn a stored write into an error
            requests.labels(method, route, status).inc()
            durations.labels(method, route).observe(seconds)
        routine = status == 304 or (status == 200 and route in ("/healthz", "/metrics", "/static/{filename}"))
        facts = {"method": method, "path": request.path[:200], "status": status, "ms": round(seconds * 1000, 1)}
        facts |= {"address": request.remote_addr, "actor": g.get("actor"), "code": g.get("problem")}
        log.log(logging.DEBUG if routine else logging.INFO, "request", extra={"facts": facts})
        response.headers["X-Request-ID"] = g.request_id
        return response

    @app.get("/metrics", endpoint="site.metrics")
    def metrics() -> Response:
        return Response(generate_latest(every_worker if shared else own), content_type=CONTENT_TYPE_LATEST)
