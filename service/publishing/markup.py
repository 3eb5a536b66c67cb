"""Making a page stand alone. Patterns are enough: the markup is ours, and users' text holds no raw `<` or `"`."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from html import unescape
from urllib.parse import urldefrag

_LIVE = re.compile(r'<(script|form)\b.*?</\1>\n?|<(\w+) [^>]*role="timer".*?</\2>\n?', re.DOTALL)
_ADDRESS = re.compile(r'(?<= )(href|src)="(?!#|data:)([^"]*)"')
_NAV = re.compile(r"<nav\b.*?</nav>", re.DOTALL)
_LINK = re.compile(r"(<a\b[^>]*>)(.*?)</a>", re.DOTALL)
_BUTTON = re.compile(r'class="[^"]*\bbutton\b')

# Gives the way from the page to the file for an address, or None if the site has none.
Locate = Callable[[str], str | None]


def without_live_parts(page: str) -> str:
    """Without scripts, forms and clocks."""
    return _LIVE.sub("", page)


def addresses_in(page: str) -> Iterator[str]:
    return (urldefrag(unescape(found[2])).url for found in _ADDRESS.finditer(page))


def relinked(page: str, locate: Locate) -> str:
    """A tab or a button that would lead nowhere is left out. Any other such link leaves its text."""
    page = _NAV.sub(lambda nav: _LINK.sub(partial(_unless_dead, locate, is_tab=True), nav[0]), page)
    page = _LINK.sub(partial(_unless_dead, locate, is_tab=False), page)
    return _ADDRESS.sub(partial(_relative, locate), page)


def _unless_dead(locate: Locate, link: re.Match[str], *, is_tab: bool) -> str:
    if all(map(locate, addresses_in(link[1]))):
        return link[0]
    return "" if is_tab or _BUTTON.search(link[1]) else link[2]


def _relative(locate: Locate, found: re.Match[str]) -> str:
    address, mark, fragment = found[2].partition("#")
    way = locate(unescape(address))
    return f'{found[1]}="{way}{mark}{fragment}"' if way else ""
