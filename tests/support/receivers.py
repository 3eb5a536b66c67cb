"""A receiver of webhooks, on loopback."""

import json
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from queue import Queue
from threading import Event, Thread
from typing import NamedTuple

PATIENCE = 60


class Delivery(NamedTuple):
    path: str
    headers: dict
    body: bytes

    @property
    def id(self):
        return self.headers["webhook-id"]

    @property
    def notice(self):
        return json.loads(self.body)


def answering(status, **headers):
    def answer(handler):
        handler.send_response(status)
        for name, value in headers.items():
            handler.send_header(name.replace("_", "-"), value)
        handler.end_headers()

    return answer


def hanging(handler):
    handler.server.closing.wait(PATIENCE)


def trickling(handler):
    """Headers without end. It notes when the sender hangs up."""
    with suppress(OSError):
        handler.wfile.write(b"HTTP/1.1 200 OK\r\nX-Slow: ")
        while not handler.server.closing.wait(0.05):
            handler.wfile.write(b"a")
    handler.server.cut_off.set()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        with suppress(ConnectionError):  # the sender may be killed at any moment
            length = int(self.headers["Content-Length"])
            if len(body := self.rfile.read(length)) == length:
                answer = next(self.server.answers, answering(204))
                self.server.deliveries.put(Delivery(self.path, dict(self.headers), body))
                answer(self)

    def log_message(self, *_):
        pass


class Receiver(ThreadingHTTPServer):
    """Gives these answers, each a status or a function of the handler, and then 204."""

    request_queue_size = 128  # of the default 5, a sixth sender at once would wait a second to connect

    def __init__(self, *answers):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.answers = iter([answering(each) if isinstance(each, int) else each for each in answers])
        self.deliveries, self.closing, self.cut_off = Queue(), Event(), Event()
        self.url = f"http://127.0.0.1:{self.server_port}/hook"

    def __enter__(self):
        Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()

    def take(self, count=1):
        return [self.deliveries.get(timeout=PATIENCE) for _ in range(count)]


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return found
