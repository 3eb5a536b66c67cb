"""Entries to text and back. An unknown format, type or version is refused, never skipped."""

from collections.abc import Callable, Iterable
from dataclasses import fields
from datetime import datetime
from functools import cache
from keyword import iskeyword
from typing import Annotated, Any

import msgspec

from service.events.chain import Link
from service.events.corrections import with_void
from service.events.encoding import to_json
from service.events.entry import Entry
from service.events.errors import DamagedLog
from service.rules.event import Event
from service.rules.fields import Id, Reason, Seq
from service.rules.registry import RULESETS
from service.rules.roles import Actor
from service.rules.ruleset import FOUNDING, Ruleset

FORMAT = 1
_UPGRADE = "It was written by a newer Warledger: upgrade to read it."


class Envelope(msgspec.Struct, kw_only=True, gc=False):
    """An entry's text, with its payload not yet read."""

    format: int
    tournament: Id
    seq: int
    id: Id
    match: str | None
    type: str
    version: int
    actor: Actor
    recorded_at: Annotated[datetime, msgspec.Meta(tz=True)]
    occurred_at: Annotated[datetime, msgspec.Meta(tz=True)] | None = None
    reason: Reason | None = None
    before: Seq | None = None
    payload: msgspec.Raw
    prev: str


class _Versioned(msgspec.Struct):
    format: int


class _Founding(msgspec.Struct):
    ruleset: str


_read_envelope = msgspec.json.Decoder(Envelope).decode


def encode(entry: Entry, tournament: str, prev: str) -> Link:
    notes = {"occurred_at": entry.occurred_at, "reason": entry.reason, "before": entry.before}
    members = {
        "format": FORMAT,
        "tournament": tournament,
        "seq": entry.seq,
        "id": entry.id,
        "match": entry.match,
        "type": entry.event.kind,
        "version": entry.event.version,
        "actor": entry.actor,
        "recorded_at": entry.recorded_at,
        **{name: value for name, value in notes.items() if value is not None},
        "payload": _payload(entry.event),
        "prev": prev,
    }
    text = to_json(members)
    # JSON allows these two raw, but some programs would take them for the end of the line.
    return Link.sealing(text.decode().replace("\u2028", r"\u2028").replace("\u2029", r"\u2029"))


def _payload(event: Any) -> dict[str, object]:
    """Optional fields that were not given are left out, but only at this level. msgspec leaves a missing field's
    default out of an instance's `__dict__`, and so out of any answer that shows a nested value."""
    return {
        field.name.removesuffix("_"): getattr(event, field.name)
        for field in fields(event)
        if getattr(event, field.name) is not None or field.default is not None
    }


def open_envelope(body: str, seq: int) -> Envelope:
    """`seq` is where the caller is in the log, for the error."""
    try:
        envelope = _read_envelope(body)
    except (msgspec.DecodeError, RecursionError) as error:
        refuse_newer_format(body, seq)
        raise DamagedLog(seq, f"is not a Warledger entry: {error}.") from None
    if envelope.format != FORMAT:
        refuse_newer_format(body, seq)
    return envelope


def refuse_newer_format(text: str, seq: int) -> None:
    try:
        found = msgspec.json.decode(text, type=_Versioned).format
    except (msgspec.DecodeError, RecursionError):
        return
    if found != FORMAT:
        raise DamagedLog(seq, f"is in format {found}, and this version reads format {FORMAT}. {_UPGRADE}")


def ruleset_of(first: Envelope) -> Ruleset[Any, Any, Any]:
    if first.type != FOUNDING:
        raise DamagedLog(1, f"is a {first.type}, but a log starts with {FOUNDING}.")
    try:
        name = msgspec.json.decode(first.payload, type=_Founding).ruleset
    except msgspec.DecodeError as error:
        raise DamagedLog(1, f"names no ruleset: {error}.") from None
    if name not in RULESETS:
        raise DamagedLog(1, f"names the unknown ruleset {name!r}. {_UPGRADE}")
    return RULESETS[name]


def decode(envelope: Envelope, ruleset: Ruleset[Any, Any, Any]) -> Entry:
    in_match = envelope.match is not None
    read_payload = _payload_readers(ruleset, in_match).get((envelope.type, envelope.version))
    if read_payload is None:
        owner = "match" if in_match else "tournament"
        raise DamagedLog(
            envelope.seq, f"is an unknown {owner} event, {envelope.type!r} version {envelope.version}. {_UPGRADE}"
        )
    try:
        event = read_payload(envelope.payload)
    except msgspec.DecodeError as error:
        raise DamagedLog(envelope.seq, f"is not a valid {envelope.type}: {error}.") from None
    return Entry(
        envelope.seq,
        envelope.id,
        envelope.match,
        envelope.actor,
        envelope.recorded_at,
        envelope.occurred_at,
        envelope.reason,
        envelope.before,
        event,
    )


@cache
def _payload_readers(ruleset: Ruleset[Any, Any, Any], in_match: bool) -> dict[tuple[str, int], Callable[[Any], Any]]:
    kinds: Iterable[type[Event[Any]]] = (
        ruleset.match_events if in_match else (*ruleset.setup_events, *ruleset.tournament_events)
    )
    return {(kind.kind, kind.version): _payload_reader(kind) for kind in with_void(kinds)}


def _payload_reader(kind: type[Any]) -> Callable[[Any], Any]:
    if not any(field.name.endswith("_") for field in fields(kind)):
        return msgspec.json.Decoder(kind).decode

    def read_with_keywords(payload: Any) -> Any:  # JSON's "from" is Python's `from_`
        members = msgspec.json.decode(payload, type=dict[str, Any])
        return msgspec.convert({name + "_" * iskeyword(name): value for name, value in members.items()}, kind)

    return read_with_keywords
