"""One try at posting to a receiver."""

import socket
from collections.abc import Mapping
from contextlib import closing, suppress
from http.client import HTTPException
from queue import Empty, SimpleQueue
from ssl import SSLError
from threading import Thread
from time import monotonic
from typing import NamedTuple

from urllib3 import make_headers
from urllib3.connection import HTTPConnection, HTTPSConnection
from urllib3.exceptions import ConnectTimeoutError, HTTPError

from service.webhooks.addresses import Address, has_link_local, resolve

TRY_SECONDS = 10


class Failure(NamedTuple):
    problem: str  # for the organiser. It has nothing of the address, nor of the receiver's own words
    retry_after: int = 0  # the seconds that the receiver asked for
    is_final: bool = False


TOO_SLOW = Failure(f"The receiver did not answer within {TRY_SECONDS} seconds.")
UNKNOWN_NAME = Failure("The receiver's name cannot be looked up. Check it, and this machine's connection.")
LINK_LOCAL = Failure("The receiver's name leads to a link-local address, where nothing is sent.")
UNREACHABLE = Failure("The receiver cannot be reached. Check that it is running, and this machine's connection.")
NOT_SECURE = Failure("No secure connection could be made. Check the receiver's certificate.")
BROKE_OFF = Failure("The receiver broke off, or did not answer as a web server does.")
GONE = Failure("The receiver answered that it is gone for good (status 410).", is_final=True)


class Attempt:
    """A socket's timeout starts again with each byte, and looking up a name has none. So the exchange has a thread of
    its own, and is cut off from outside."""

    def __init__(self, address: Address, seconds: float = TRY_SECONDS) -> None:
        self._address, self._seconds, self._deadline = address, seconds, monotonic() + seconds
        self._socket: socket.socket | None = None

    def post(self, headers: Mapping[str, str], body: bytes) -> Failure | None:
        outcome: SimpleQueue[Failure | None] = SimpleQueue()
        Thread(target=lambda: outcome.put(self._outcome(headers, body)), daemon=True).start()
        try:
            return outcome.get(timeout=self._seconds)
        except Empty:
            if self._socket:
                with suppress(OSError):
                    socket.socket.shutdown(self._socket, socket.SHUT_RDWR)  # beneath TLS, which that thread is using
            return TOO_SLOW

    def _outcome(self, headers: Mapping[str, str], body: bytes) -> Failure | None:
        try:
            return self._exchange(headers, body)
        except socket.gaierror:
            return UNKNOWN_NAME
        except SSLError:
            return NOT_SECURE
        except TimeoutError:
            return TOO_SLOW
        except (OSError, HTTPException, HTTPError, ValueError):
            return BROKE_OFF

    def _exchange(self, headers: Mapping[str, str], body: bytes) -> Failure | None:
        address, found = self._address, resolve(self._address.host)
        if has_link_local(found):
            return LINK_LOCAL
        login = make_headers(basic_auth=address.login, basic_auth_encoding="utf-8")
        for tried, number in enumerate(found):
            with closing(self._connection(number, self._left() / (len(found) - tried))) as connection:
                try:
                    connection.connect()
                except ConnectTimeoutError:  # which a refused connection is too
                    continue
                self._socket = connection.sock
                connection.timeout = self._left()
                sent = {"Host": address.authority, "User-Agent": "Warledger", **login, **headers}
                connection.request("POST", address.path, body, sent, preload_content=False)
                with closing(connection.getresponse()) as response:  # its body is never read
                    return _judged(response.status, response.headers.get("Retry-After", ""))
        return UNREACHABLE

    def _connection(self, number: str, timeout: float) -> HTTPConnection:
        """To the very address that was checked, since a second look-up of the name might give another."""
        if self._address.is_https:
            return HTTPSConnection(number, self._address.port, timeout=timeout, server_hostname=self._address.host)
        return HTTPConnection(number, self._address.port, timeout=timeout)

    def _left(self) -> float:
        if (left := self._deadline - monotonic()) <= 0:
            raise TimeoutError
        return left


def _judged(status: int, retry_after: str) -> Failure | None:
    if 200 <= status < 300:
        return None
    if status == 410:
        return GONE
    if 300 <= status < 400:
        return Failure(f"The receiver points to another address (status {status}), which is never followed.")
    seconds = int(retry_after) if retry_after.isdecimal() and len(retry_after) < 10 else 0
    return Failure(f"The receiver answered with an error (status {status}).", seconds)
