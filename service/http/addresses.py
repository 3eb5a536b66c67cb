"""Where phones on the venue's network can reach the service."""

from ipaddress import ip_address
from urllib.parse import urlsplit

from flask import current_app, request


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def url_for_phones() -> str | None:
    """None if only this machine can reach it."""
    if configured := current_app.config["PUBLIC_URL"]:
        return str(configured)
    if not is_loopback(urlsplit(request.host_url).hostname or "localhost"):
        return request.host_url.rstrip("/")
    return next(iter(current_app.config["NETWORK_URLS"]()), None)


def sign_in_link(token: str) -> str:
    """A browser never sends what follows '#', so the token reaches no log, proxy or referrer."""
    return f"{url_for_phones() or request.host_url.rstrip('/')}/sign-in#{token}"
