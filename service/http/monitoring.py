"""A line of JSON for each request, and Prometheus metrics."""

import logging
import os
import re
import sys
import time
from contextlib import suppress
from datetime import UTC, datetime
from functools import cache
from random import getrandbits

from flask import Flask, Response, g, has_request_context, request

from service.events.encoding import to_json

log = logging.getLogger("warledger")

_REQUEST_ID = re.compile(r"[\w.-]{1,64}", re.ASCII)
_TOKEN = re.compile(r"wl_[\w-]{32}")
_METHODS = {"GET", "HEAD", "OPTIONS", "POST", "PUT", "DELETE"}
_ROUTINE = ("/healthz", "/metrics", "/static/")


class JsonLines(logging.Formatter):
    def __init__(self, admin_token: str | None) -> None:
        super().__init__()
        self._admin_token = admin_token

    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC),
            "level": record.levelname.lower(),
            "message": record.getMessage(),
            **(
                getattr(record, "facts", None) or {"request_id": g.get("request_id") if has_request_context() else None}
            ),
        }
        if record.exc_info:
            line["traceback"] = self.formatException(record.exc_info)
        scrubbed = {name: self._scrubbed(value) if isinstance(value, str) else value for name, value in line.items()}
        return to_json(scrubbed).decode()

    def _scrubbed(self, text: str) -> str:
        """Nothing logs a token on purpose, but a client may put one where an id belongs."""
        if not text.isascii():
            text = text.encode(errors="replace").decode()
        if "wl_" in text:
            text = _TOKEN.sub("[token]", text)
        return text.replace(self._admin_token, "[token]") if self._admin_token else text


def log_to_stderr(level: str | None, admin_token: str | None) -> None:
    """In a terminal only trouble is shown by default, so that the sign-in link stays in sight."""
    handler = logging.StreamHandler()
    handler.setFormatter(JsonLines(admin_token))
    for logger in (log, logging.getLogger("waitress")):
        logger.handlers, logger.propagate = [handler], False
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

    @cache
    def meters(method: str, rule: str, status: int) -> tuple[Counter, Histogram]:
        # Labels are patterns, never ids: there are few of them, and they name no private tournament.
        route = re.sub(r"<(?:[^>]*:)?(\w+)>", r"{\1}", rule)
        return requests.labels(method, route, status), durations.labels(method, route)

    @app.before_request
    def begin() -> None:
        offered = request.environ.get("HTTP_X_REQUEST_ID", "")
        vars(g).update(
            request_id=offered if _REQUEST_ID.fullmatch(offered) else f"{getrandbits(64):016x}",
            began=time.perf_counter(),
        )

    @app.after_request
    def record(response: Response) -> Response:
        asked, noted = vars(request), vars(g)  # each use of either proxy costs a lookup
        seconds, status = time.perf_counter() - noted["began"], response.status_code
        method = asked["method"] if asked["method"] in _METHODS else "other"
        rule = asked["url_rule"].rule if asked.get("url_rule") else "unknown"
        with suppress(OSError):  # a full disk must not turn a stored write into an error
            count, duration = meters(method, rule, status)
            count.inc()
            duration.observe(seconds)
        level = logging.DEBUG if status == 304 or (status == 200 and rule.startswith(_ROUTINE)) else logging.INFO
        if log.isEnabledFor(level):
            facts = {"request_id": noted["request_id"], "method": method, "path": asked["path"][:200], "status": status}
            facts |= {"ms": round(seconds * 1000, 1), "address": asked["remote_addr"]}
            facts |= {"actor": noted.get("actor"), "code": noted.get("problem")}
            log.handle(log.makeRecord(log.name, level, "", 0, "request", (), None, extra={"facts": facts}))
        response.headers.add("X-Request-ID", noted["request_id"])
        return response

    @app.get("/metrics", endpoint="site.metrics")
    def metrics() -> Response:
        return Response(generate_latest(every_worker if shared else own), content_type=CONTENT_TYPE_LATEST)
