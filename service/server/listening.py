"""Where the server listens, and where others can reach it."""

import socket
from ipaddress import IPv4Address

import ifaddr

from service.http.addresses import is_loopback


def listen(host: str, port: int) -> socket.socket:
    return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)


def check_address(host: str, port: int) -> None:
    """Raises `OSError` now, rather than after the start-up work and gunicorn's five retries."""
    listen(host, port).close()


def authority(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def network_urls(host: str, port: int) -> list[str]:
    """Where other machines can reach a server that listens on `host`, likeliest first. The laptop may change networks
    while it runs, so this looks each time."""
    if host not in ("0.0.0.0", "::"):
        return [] if is_loopback(host) else [f"http://{authority(host, port)}"]
    own = [IPv4Address(ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4]
    reachable = [address for address in own if not (address.is_loopback or address.is_link_local)]
    # Wifi is usually 192.168 or 10; 172 is more often a container's or a virtual machine's.
    reachable.sort(key=lambda address: {192: 0, 10: 1, 172: 3}.get(address.packed[0], 2))
    return [f"http://{address}:{port}" for address in reachable]
