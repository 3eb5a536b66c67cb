"""Building a site by following the links of the public pages, so that no game has to list its own."""

from codecs import BOM_UTF8
from collections import deque
from collections.abc import Mapping
from functools import partial

from flask import Flask

from reports.sheet import Paper
from service.projections.state import TournamentState
from service.publishing import forgotten, manifest, markup
from service.publishing.layout import Layout
from service.publishing.visitor import Visitor


def build_site(app: Flask, state: TournamentState, paper: Paper) -> dict[str, bytes]:
    """Each file's content, by its path. Call it inside the `Service.reading` that gave the state."""
    stand_ins = forgotten.stand_ins(state)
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
            files[name] = forgotten.replaced_in(response.get_data(), response.mimetype, stand_ins)
    for name, page in pages.items():
        files[name] = markup.relinked(page, partial(_way, names, name)).encode()
    files[manifest.NAME] = manifest.written(manifest.lines_for(files))
    return dict(sorted(files.items()))


def _way(names: Mapping[str, str], page: str, address: str) -> str | None:
    return "../" * page.count("/") + names[address] if address in names else None
