"""The templates, scripts and styles of the shared pages and of each game's.

Pages name scripts and styles under a digest of them all, so that a phone keeps them, and asks for new ones only after
an upgrade. The digest is part of the path, so that a script's own imports carry it too.
"""

from collections.abc import Mapping
from functools import cache, partial
from hashlib import sha256
from pathlib import Path

from flask import Blueprint, Flask, Response

from service.publishing.visitor import is_published

FOR_GOOD = "public, max-age=31536000, immutable"


def mount(app: Flask, game_packages: Mapping[str, str]) -> None:
    """`game_packages` is by each game's folder. Each file has a plain address too, which a published site uses."""
    places = [("web", __package__, ""), *((folder, package, f"/{folder}") for folder, package in game_packages.items())]
    owners = {
        below: Blueprint(name, package, "static", f"/static{below}", "templates") for name, package, below in places
    }
    current = digest_of(*(Path(str(owner.static_folder)) for owner in owners.values()))

    def add_digest(_endpoint: str, values: dict[str, object]) -> None:
        if not is_published():
            values["digest"] = current

    for below, owner in owners.items():
        owner.url_defaults(add_digest)
        app.register_blueprint(owner)
        app.add_url_rule(f"/static/@<digest>{below}/<path:filename>", f"{owner.name}.static")
        app.view_functions[f"{owner.name}.static"] = partial(_send, owner, current)


def _send(owner: Blueprint, current: str, filename: str, digest: str = "") -> Response:
    response = owner.send_static_file(filename)
    if digest == current:  # any other is another version's, and this file must not be kept as that version's
        response.headers["Cache-Control"] = FOR_GOOD
    return response


@cache
def digest_of(*folders: Path) -> str:
    files = (file for folder in folders for file in sorted(folder.rglob("*")) if file.is_file())
    return sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:12]
