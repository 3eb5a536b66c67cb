"""Entries to text and back. An unknown format, type or version is refused, never skipped."""

from collections.abc import Callable, Mapping
from dataclasses import fields
from functools import cache, reduce
from keyword import iskeyword
from operator import or_
from typing import Any, Literal

import msgspec

from service.domain.event import Event
from service.domain.registry import RULESETS
from service.domain.ruleset import CREATION_KIND, AnyRuleset
from service.events.chain import StoredEntry
from service.events.corrections import EventVoided, with_void
from service.events.encoding import to_json
from service.events.entry import Entry
from service.events.errors import DamagedLog

FORMAT = 1
_UPGRADE = "It was written by a newer Warledger: upgrade to read it."


Reader = Callable[[str, int], Entry]  # of an entry's text, and for any error its seq


class Envelope(Entry, kw_only=True, gc=False):
    """An entry with its payload not yet read."""

    format: int
    type: str
    version: int
    event: msgspec.Raw


class _Versioned(msgspec.Struct):
    format: int


class _Founding(msgspec.Struct):
    ruleset: str


_read_envelope = msgspec.json.Decoder(Envelope).decode


def encode(entry: Entry) -> StoredEntry:
    notes = {"occurred_at": entry.occurred_at, "reason": entry.reason, "before": entry.before, "salt": entry.salt}
    members = {
        "format": FORMAT,
        "tournament": entry.tournament,
        "seq": entry.seq,
        "id": entry.id,
        "match": entry.match,
        "type": entry.event.kind,
        "version": entry.event.version,
        "actor": entry.actor,
        "recorded_at": entry.recorded_at,
        **{name: value for name, value in notes.items() if value is not None},
        "payload": _payload(entry.event),
        "prev": entry.prev,
    }
    text = to_json(members)
    # JSON allows these two raw, but some programs would take them for the end of the line.
    return StoredEntry.hashed(text.decode().replace("\u2028", r"\u2028").replace("\u2029", r"\u2029"))


def _payload(event: Any) -> dict[str, object]:
    """Optional fields that were not given are left out, but only at this level."""
    return {
        field.name.removesuffix("_"): getattr(event, field.name)
        for field in fields(event)
        if getattr(event, field.name) is not None or field.default is not None
    }


def _open_envelope(body: str, seq: int) -> Envelope:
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


def ruleset_of(first_body: str) -> AnyRuleset:
    first = _open_envelope(first_body, 1)
    if first.type != CREATION_KIND:
        raise DamagedLog(1, f"is a {first.type}, but a log starts with {CREATION_KIND}.")
    try:
        name = msgspec.json.decode(first.event, type=_Founding).ruleset
    except msgspec.DecodeError as error:
        raise DamagedLog(1, f"names no ruleset: {error}.") from None
    if name not in RULESETS:
        raise DamagedLog(1, f"names the unknown ruleset {name!r}. {_UPGRADE}")
    return RULESETS[name]


@cache
def reader(ruleset: AnyRuleset) -> Reader:
    """Reads in one pass what is as expected, and anything else in two steps, to say what is wrong with it."""
    kinds = {
        (kind.kind, kind.version, True): kind for kind in with_void((*ruleset.match_events, *ruleset.follow_up_events))
    }
    kinds |= {(kind.kind, kind.version, False): kind for kind in with_void(ruleset.all_tournament_events)}
    shapes = {
        kind.kind: _entry_of(kind, str if in_match else None)
        for (_, _, in_match), kind in kinds.items()
        if kind is not EventVoided and not _has_keywords(kind)
    }
    in_one_pass = msgspec.json.Decoder(reduce(or_, shapes.values())).decode

    def read(body: str, seq: int) -> Entry:
        try:
            entry: Entry = in_one_pass(body)
        except (msgspec.DecodeError, RecursionError):
            return _in_two_steps(_open_envelope(body, seq), kinds)
        return entry

    return read


def _entry_of(kind: type[Event[Any]], match: type[str] | None) -> type[Any]:
    members = [("format", Literal[FORMAT]), ("version", Literal[kind.version]), ("match", match), ("event", kind)]
    return msgspec.defstruct(kind.__name__, members, bases=(Entry,), kw_only=True, tag=kind.kind, gc=False)


def _in_two_steps(envelope: Envelope, kinds: Mapping[tuple[str, int, bool], type[Event[Any]]]) -> Entry:
    kind = kinds.get((envelope.type, envelope.version, envelope.match is not None))
    if kind is None:
        owner = "tournament" if envelope.match is None else "match"
        raise DamagedLog(
            envelope.seq, f"is an unknown {owner} event, {envelope.type!r} version {envelope.version}. {_UPGRADE}"
        )
    try:
        return msgspec.structs.replace(envelope, event=_read_payload(envelope.event, kind))
    except msgspec.DecodeError as error:
        raise DamagedLog(envelope.seq, f"is not a valid {envelope.type}: {error}.") from None


def _has_keywords(kind: type[Any]) -> bool:
    """JSON's "from" is Python's `from_`."""
    return any(field.name.endswith("_") for field in fields(kind))


def _read_payload(payload: msgspec.Raw, kind: type[Any]) -> Any:
    if not _has_keywords(kind):
        return msgspec.json.decode(payload, type=kind)
    members = msgspec.json.decode(payload, type=dict[str, Any])
    return msgspec.convert({name + "_" * iskeyword(name): value for name, value in members.items()}, kind)
