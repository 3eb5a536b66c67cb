"""Keeps a Hebrew or Arabic name from turning the sentence around it, in the text of any page.

This works on the finished page, since only there is it plain what is text and what is a value that a form sends back.
A template marks a user's text as one unit by putting it, and nothing else, in a `<bdi>`.
"""

import re
from html import unescape

from jinja2 import Template
from markupsafe import escape

from reports.text.passages import passages
from reports.text.units import RIGHT_TO_LEFT, as_unit, unmarked

# Jinja escapes every < and > in a value, so a tag is a template's own.
_TAG_AND_TEXT = re.compile(r"(<(/?[\w!]+)[^>]*>)([^<]+)")
# Where no element may stand, Unicode's isolating characters do. Elsewhere they would be copied along with a name.
_TEXT_ONLY = {"title", "option", "text"}


class IsolatingTemplate(Template):
    def render(self, *args: object, **kwargs: object) -> str:
        page = super().render(*args, **kwargs)
        return isolated(page) if (self.name or "").endswith(".html") else page


def isolated(page: str) -> str:
    return _TAG_AND_TEXT.sub(_in_text, page) if not page.isascii() and RIGHT_TO_LEFT.search(page) else page


def _in_text(found: re.Match[str]) -> str:
    tag, name, text = found.groups()
    is_a_value = name == "textarea" or (name == "option" and " value=" not in tag)
    if is_a_value or not RIGHT_TO_LEFT.search(text):
        return found[0]
    text = as_unit(unescape(text)) if tag == "<bdi>" else unescape(text)
    if name in _TEXT_ONLY:
        return tag + _marked(text, "\u2067", "\u2069")
    # One element holds it all, so that a button or a row still lays it out as one piece.
    return f"""{tag}<bdi dir="ltr">{_marked(text, '<bdi dir="rtl">', "</bdi>")}</bdi>"""


def _marked(text: str, opening: str, closing: str) -> str:
    html, done = "", 0
    for start, end in passages(text):
        html += f"{escape(unmarked(text[done:start]))}{opening}{escape(text[start:end])}{closing}"
        done = end
    return f"{html}{escape(unmarked(text[done:]))}"
