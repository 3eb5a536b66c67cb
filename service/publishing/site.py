"""Building a site by following the links of the public pages, so that no game has to list its own."""

import re
import time
from codecs import BOM_UTF8
from collections import deque
from collections.abc import Mapping
from functools import partial
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from flask import Flask

from reports.sheet import Paper
from service.commands.access import Caller
from service.commands.lookups import forgettings
from service.http import throttles
from service.projections.state import TournamentState
from service.publishing import manifest, markup
from service.publishing.layout import Layout
from service.publishing.visitor import Visitor

_WHOLE_VALUES = {"application/json": '"{}"', "text/csv": ",{},"}
READABLE_BY_ALL = 0o100644 << 16  # zipfile's default would keep a web server from reading what is unpacked


def build_site(app: Flask, state: TournamentState, paper: Paper) -> dict[str, bytes]:
    """Each file's content, by its path. Call it inside the `Service.reading` that gave the state."""
    stand_ins = _stand_ins(state)
    layout, visitor = Layout(state.head.tournament, stand_ins), Visitor(app, state)
    names: dict[str, str] = {}  # by address
    pages: dict[str, str] = {}
    files: dict[str, bytes] = {}
    seen, waiting = {layout.front}, deque([layout.front])
    while waiting:
        address = waiting.popleft()
        if (response := visitor.get(address, paper=paper)) is None:
            continue
        name = names[address] = layout.file_for(address, response.mimetype)
        if response.mimetype == "text/html":
            pages[name] = markup.without_live_parts(response.get_data(as_text=True))
            found = set(filter(layout.includes, markup.addresses_in(pages[name]))) - seen
            seen |= found
            waiting += found
        elif response.mimetype == "text/plain":
            files[name] = BOM_UTF8 + response.get_data()  # most hosts name no encoding, and a browser would guess
        else:
            files[name] = _replaced_in(response.get_data(), response.mimetype, stand_ins)
    for name, page in pages.items():
        files[name] = markup.relinked(page, partial(_way, names, name)).encode()
    files[manifest.NAME] = manifest.written(manifest.lines_for(files))
    return dict(sorted(files.items()))


def _way(names: Mapping[str, str], page: str, address: str) -> str | None:
    return "../" * page.count("/") + names[address] if address in names else None


def _stand_ins(state: TournamentState) -> dict[str, str]:
    """By id, for forgotten players: an id stays in the log, and a tool may have made it from their name. One without
    letters tells nothing, and could not be told from a figure."""
    players = {event.player: seq for seq, event in forgettings(state).items()}
    return {player: f"forgotten--{seq}" for player, seq in players.items() if re.search("[A-Za-z]{2}", player)}


def _replaced_in(content: bytes, media_type: str | None, stand_ins: Mapping[str, str]) -> bytes:
    if whole := _WHOLE_VALUES.get(media_type or ""):
        for player, stand_in in stand_ins.items():
            content = content.replace(whole.format(player).encode(), whole.format(stand_in).encode())
    return content


class Archives:
    """Sites as zip files. It keeps the last, since a site is mostly wanted once its log has stopped."""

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
