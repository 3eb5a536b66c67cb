"""The limits on a request while it arrives, and the answers to those that never reach the application."""

from flask import Flask
from waitress.adjustments import Adjustments
from waitress.parser import HTTPRequestParser
from waitress.task import ErrorTask
from waitress.utilities import Error

from service.http import problems
from service.http.bodies import MAX_BODY_BYTES, largest_body
from service.http.monitoring import log
from service.http.statuses import title_of

MAX_LINE_BYTES = 8190
MAX_HEAD_BYTES = 64 * 1024
MAX_REQUEST_BYTES = 2**62  # waitress's one limit for all routes, which `Request` replaces

# waitress's own words may quote a header, and so a token.
_PROBLEMS = {
    400: ("bad_request", "This is not well-formed HTTP. Check the address, and that each header reads 'Name: value'."),
    408: ("request_timeout", "The request stopped arriving, and nothing of it was stored. Send it again."),
    414: ("uri_too_long", f"The address is longer than {MAX_LINE_BYTES:,} bytes. Send less in it."),
    431: (
        "headers_too_large",
        f"A header is longer than {MAX_LINE_BYTES:,} bytes, or all are longer than {MAX_HEAD_BYTES:,}. Send less.",
    ),
    500: ("internal_error", problems.INTERNAL_ERROR),
    501: ("not_implemented", "That transfer encoding is not supported. Send the body as it is, or chunked."),
    503: ("unavailable", "The server's disk is full or read-only, and nothing was stored."),
}


def _error(status: int) -> Error:
    error = Error("")
    error.code = status
    return error


TOO_SLOW = _error(408)


class Request(HTTPRequestParser):  # type: ignore[misc]
    header_bytes_received: int
    body_bytes_received: int
    content_length: int
    is_cut_off = False  # its client may still be sending

    def __init__(self, adjustments: Adjustments, app: Flask) -> None:
        super().__init__(adjustments)
        self._app = app

    @property
    def bytes_received(self) -> int:
        return self.header_bytes_received + self.body_bytes_received

    def received(self, data: bytes) -> int:
        try:
            used: int = super().received(data)
        except ValueError:
            self.error = _error(400)
        except OSError:  # a large body goes to a temporary file
            self.error = _error(503)
        if self.error or self._is_too_large():
            self._cut_off()
            used = len(data)
        self.expect_continue &= not self.completed
        return used

    def parse_header(self, header_plus: bytes) -> None:
        address, *headers = map(len, header_plus.split(b"\r\n"))
        if address > MAX_LINE_BYTES:
            self.error = _error(414)
        elif max(headers, default=0) > MAX_LINE_BYTES:
            self.error = _error(431)
        else:
            super().parse_header(header_plus)

    def _is_too_large(self) -> bool:
        size = self._body_size()
        return size > MAX_BODY_BYTES and size > largest_body(self._app, self.command, self.path)

    def _body_size(self) -> int:
        """Chunks come with framing, of which there may be a little, but not without end."""
        if self.chunked and self.body_rcv is not None:
            return max(len(self.body_rcv), self.body_bytes_received // 8)
        return self.content_length

    def _cut_off(self) -> None:
        """The application gets the length without the body, and refuses it as it does any other request."""
        self.headers["CONTENT_LENGTH"] = str(self._body_size())
        self.close()
        self.body_rcv, self.completed, self.is_cut_off = None, True, True


class Refusing(ErrorTask):  # type: ignore[misc]
    def execute(self) -> None:
        assert self.request.error
        status = self.request.error.code
        code, detail = _PROBLEMS[status]
        log.info("request", extra={"facts": {"status": status, "address": self.channel.addr[0], "code": code}})
        body = problems.document(status, code, detail)
        self.status, self.content_length = f"{status} {title_of(status)}", len(body)
        self.response_headers.append(("Content-Type", problems.MEDIA_TYPE))
        self.set_close_on_finish()
        self.write(body)
