"""Where a webhook may be sent. A venue's own network is allowed; link-local addresses are not, since a cloud machine
keeps its credentials at one."""

import socket
from collections.abc import Iterable
from ipaddress import IPv6Address, ip_address
from typing import NamedTuple
from urllib.parse import unquote

from urllib3.exceptions import LocationParseError
from urllib3.util import parse_url

_PORTS = {"http": 80, "https": 443}
_MALFORMED = "Must be a whole address that starts with http:// or https://, such as https://bot.example/hook."


class Unusable(ValueError):
    """It says why, and never quotes the address."""


class Address(NamedTuple):
    is_https: bool
    host: str
    port: int
    authority: str  # for the Host header
    path: str  # with the query
    login: str | None  # user:password


def address_of(url: str) -> Address:
    """It asks no name server, so a name is judged only when a notice is sent."""
    try:
        parts = parse_url(url)
        host = (parts.host or "").strip("[]")
        host.encode("idna")
    except (LocationParseError, UnicodeError):
        raise Unusable(_MALFORMED) from None
    if parts.scheme not in _PORTS or not host or parts.port == 0 or any(map(str.isspace, url)):
        raise Unusable(_MALFORMED)
    if has_link_local(_as_numbers(host)):
        raise Unusable("Must not be a link-local address. Use the receiver's address on your network.")
    login = parts.auth and unquote(parts.auth)
    port = parts.port or _PORTS[parts.scheme]
    return Address(parts.scheme == "https", host, port, parts.netloc or host, parts.request_uri, login)


def resolve(host: str, flags: int = 0) -> list[str]:
    return [str(found[4][0]) for found in socket.getaddrinfo(host, None, type=socket.SOCK_STREAM, flags=flags)]


def has_link_local(addresses: Iterable[str]) -> bool:
    parsed = map(ip_address, addresses)
    return any((each.ipv4_mapped or each if isinstance(each, IPv6Address) else each).is_link_local for each in parsed)


def _as_numbers(host: str) -> list[str]:
    """The system reads many spellings of an address, such as a single number. Empty for a name."""
    try:
        return resolve(host.partition("%")[0], socket.AI_NUMERICHOST)
    except socket.gaierror:
        return []
