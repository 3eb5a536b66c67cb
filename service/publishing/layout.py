"""Which addresses belong in a site, and the name of the file for each."""

import re
from collections.abc import Mapping
from hashlib import sha256
from posixpath import splitext

STATIC = "/static/"
SUFFIXES = {"text/html": ".html", "application/json": ".json"}  # any other address ends in its own

_PLAIN = re.compile(r"(?!(con|prn|aux|nul|com\d|lpt\d)\Z)[a-z0-9]+([_-][a-z0-9]+)*")  # Windows keeps those for devices
_ONES_OWN = ("players/", "matches/")


class Layout:
    def __init__(self, tournament: str, stand_ins: Mapping[str, str]) -> None:
        """`stand_ins` name the pages of some players, in place of their ids."""
        self.front, self._api = f"/t/{tournament}", f"/api/v1/tournaments/{tournament}/"
        self._stand_ins = stand_ins

    def includes(self, address: str) -> bool:
        """Not with a query, which asks for another moment or another view of the same. And not the printout of each
        match and player, which would be most of the site and repeat its pages."""
        if "?" in address:
            return False
        if address.startswith(self._api):
            return not address.removeprefix(self._api).startswith(_ONES_OWN)
        return address == self.front or address.startswith((f"{self.front}/", STATIC))

    def file_for(self, address: str, media_type: str | None) -> str:
        if address == self.front:
            return "index.html"
        if address.startswith(STATIC):
            return address.removeprefix("/")
        path = address.removeprefix(self._api if address.startswith(self._api) else f"{self.front}/")
        stem, suffix = (path, SUFFIXES[media_type]) if media_type in SUFFIXES else splitext(path)
        parts = stem.split("/")
        names = (
            self._stand_ins[part] if above == "players" and part in self._stand_ins else safe_name(part)
            for above, part in zip(["", *parts], parts, strict=False)
        )
        return "/".join(names) + suffix


def safe_name(name: str) -> str:
    """One that every file system and web host takes, and tells from any other. It depends on the name alone, so that a
    link to the page outlives the next publishing."""
    if _PLAIN.fullmatch(name):
        return name
    return "-".join(re.findall("[a-z0-9]+", name.lower())) + f"--{sha256(name.encode()).hexdigest()[:16]}"
