"""The shipped formats. A new one is a file in `shipped`, and its id here."""

import json
import tomllib
from hashlib import sha256
from importlib.resources import files
from typing import Annotated

from service.domain.fields import about, resolved_by
from service.domain.refusals import Fault, Invalid
from service.domain.words import listed
from service.games.odyssey.rules.formats.document import MOST_BYTES, Format
from service.games.odyssey.rules.formats.merging import Document, extended

DEFAULT = "odyssey-350"
_IDS = (DEFAULT, "wolfnet-350-v3", "alpha-strike-open")  # each after the one that it extends
# Logs that hold no format mean the default one, so an edit of its file would rescore them.
_DEFAULT_DIGEST = "bc494d8ebbd13309afdbec870ce9896738cb096da5c0c3af1768c3f7533ab83b"


def _shipped() -> dict[str, Format]:
    formats: dict[str, Format] = {}
    for name in _IDS:
        document = tomllib.loads((files(__package__) / "shipped" / f"{name}.toml").read_text(encoding="utf-8"))
        if name == DEFAULT:
            require_unedited(document)
        formats[name] = extended(formats[document["extends"]] if name != DEFAULT else None, document)
    return formats


def require_unedited(default: Document) -> None:
    if sha256(json.dumps(default, sort_keys=True).encode()).hexdigest() != _DEFAULT_DIGEST:
        raise SystemExit(
            f"{DEFAULT}.toml was edited, which would rescore old logs. Put it back, and extend it instead."
        )


SHIPPED = _shipped()
ODYSSEY_350 = SHIPPED[DEFAULT]


def resolve(choice: str | Document) -> Format:
    """A shipped format's id, or a document."""
    if isinstance(choice, str):
        return _named(choice, "")
    extends = choice.get("extends") or DEFAULT
    return extended(_named(extends, "/extends"), {**choice, "extends": extends})


def starting_point(format_: Format) -> str:
    """The shipped format that an organiser picked: the one that this is, or else the one that it extends."""
    picked = (name for name, shipped in SHIPPED.items() if shipped == format_)
    return next(picked, format_.extends if format_.extends in SHIPPED else DEFAULT)


def _named(name: str, pointer: str) -> Format:
    if name not in SHIPPED:
        raise Invalid([Fault(pointer, f"Must name a shipped format: {listed(SHIPPED, 'or')}.")])
    return SHIPPED[name]


FormatChoice = Annotated[
    Format,
    resolved_by(resolve, MOST_BYTES),
    about("A shipped format's id, or a document. The log holds the whole format that it resolves to."),
]
