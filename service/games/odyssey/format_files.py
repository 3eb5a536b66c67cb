"""A format as a file: TOML or JSON in, and TOML out."""

import tomllib
from typing import Any

import tomli_w
from marshmallow import ValidationError

from service.domain.refusals import Fault, Invalid, Unreadable
from service.events.encoding import from_json, to_json
from service.games.odyssey.rules.formats.document import MOST_BYTES, Format
from service.games.odyssey.rules.formats.force_rules import SHORTHANDS, ForceLimit
from service.games.odyssey.rules.formats.index import SHIPPED, resolve, starting_point
from service.games.odyssey.rules.formats.merging import Document
from service.imports.faults import over_limit, unreadable
from service.imports.text import parsed_json, plain_text
from service.schemas.derived import part_schema
from service.schemas.faults import misfit

MOST_DOTS = 64  # on a line. Reading a dotted key takes time and memory by the square of its parts
_HOW_TO_EDIT = """\
# Whatever you delete here is inherited again from the format that this one extends.
# So to remove a limit, keep its [[force.limits]] and its code, and add the line: off = true

"""


def parsed(content: bytes, encoding: str | None = None) -> Document:
    if len(content) > MOST_BYTES:
        raise over_limit(
            f"A format is at most {MOST_BYTES // 1024} KiB, and this file is larger. Check that it is one."
        )
    text = plain_text(content, encoding)
    if text.lstrip().startswith(("{", "/")):  # no TOML starts so
        document: Document = parsed_json(text)
        return document
    for number, line in enumerate(text.split("\n"), 1):
        if line.count(".") > MOST_DOTS and not line.lstrip().startswith("#"):
            raise over_limit(f"Line {number} has more than {MOST_DOTS} full stops. Break it into several lines.")
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise over_limit("The file's brackets are nested too deeply for a format.") from None
    except ValueError as error:
        raise unreadable(f"The file is not valid TOML: {str(error)[:200]}. {_advice(text)}") from None


def _advice(text: str) -> str:
    if "“" in text:
        return 'Text needs straight quotes, "like this", and this has curly ones.'
    if "\N{NO-BREAK SPACE}" in text:
        return "It has no-break spaces, as text copied from a web page does. Type the spaces on that line again."
    return 'Write text "in quotes", numbers in digits alone, and true or false in lower case.'


def checked(document: Document) -> Format:
    """Refuses with `Invalid`, whether for a wrong key or type, or for an impossible value."""
    try:
        return resolve(part_schema(Format)().load(document))
    except ValidationError as error:
        raise Invalid(misfit(error).faults) from None


def read_format(content: bytes, encoding: str | None = None) -> Format:
    try:
        return checked(parsed(content, encoding))
    except Invalid as refusal:
        raise Unreadable(refusal.code, " ".join(map(in_words, refusal.faults[:10])), refusal.faults) from None


def in_words(fault: Fault) -> str:
    """With the key as TOML writes it, and a place in a list counted from 1."""
    steps = (f" (item {int(step) + 1})" if step.isdecimal() else f".{step}" for step in fault.pointer.split("/")[1:])
    return f"{''.join(steps).removeprefix('.') or 'The document'}: {fault.detail}"


def as_document(format_: Format) -> dict[str, Any]:
    """For editing: it resolves to the same rules, and states each figure once."""
    extends = starting_point(format_)
    document, parent = _plain(format_), SHIPPED[extends]
    del document["notes"]
    limits, blank = document["force"]["limits"], ForceLimit(code="")
    for position, limit in enumerate(limits):
        limits[position] = _unless_usual(limit, _plain(blank), _plain(parent.force.limit(limit["code"]) or blank))
        if limit["code"] in SHORTHANDS.values() and limit.get("max"):
            del limits[position]["max"]
    return {"name": format_.name, "extends": extends, **document} | {"extends": extends}


def as_toml(format_: Format) -> str:
    return _HOW_TO_EDIT + tomli_w.dumps(as_document(format_))


def _plain(value: object) -> Any:
    return _without_nulls(from_json(to_json(value)))


def _without_nulls(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _without_nulls(item) for key, item in value.items() if item is not None}
    return list(map(_without_nulls, value)) if isinstance(value, list) else value


def _unless_usual(limit: Document, blank: Document, parent: Document) -> dict[str, Any]:
    """Less the keys that say nothing, and would say nothing if they were inherited."""
    return {
        key: _unless_usual(value, blank[key], parent[key]) if key == "of" else value
        for key, value in limit.items()
        if not value == blank.get(key) == parent.get(key)
    }
