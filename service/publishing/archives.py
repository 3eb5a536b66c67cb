"""A site as a zip file."""

import time
from collections.abc import Mapping
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from flask import Flask

from reports.sheet import Paper
from service.commands.access import Caller
from service.http import throttles
from service.projections.state import TournamentState
from service.publishing.site import build_site

READABLE_BY_ALL = 0o100644 << 16  # zipfile's default would keep a web server from reading what is unpacked


class Archives:
    """Keeps the last one, since those who want a tournament's site mostly want it once the log has stopped."""

    def __init__(self, app: Flask) -> None:
        self._app = app
        self._last: tuple[object, bytes] = None, b""

    def of(self, state: TournamentState, paper: Paper, caller: Caller) -> bytes:
        wanted, (kept, archive) = (state.head, paper), self._last
        if kept != wanted:
            with throttles.within_share(caller, state.head.tournament):
                archive = _zipped(build_site(self._app, state, paper))
            self._last = wanted, archive
        return archive


def _zipped(files: Mapping[str, bytes]) -> bytes:
    buffer, now = BytesIO(), time.localtime()[:6]
    with ZipFile(buffer, "w") as archive:
        for path, content in files.items():
            member = ZipInfo(path, now)
            member.external_attr = READABLE_BY_ALL
            archive.writestr(member, content, ZIP_DEFLATED)
    return buffer.getvalue()
