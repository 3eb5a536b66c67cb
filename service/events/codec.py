"""Entries to text and back. An unknown format, type or version is refused, never skipped."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import fields, is_dataclass
from functools import cache
from keyword import iskeyword
from typing import Any

import msgspec

from service.domain.event import AnyEvent, Payload
from service.domain.ruleset import CREATION_KIND, AnyRuleset, Rulesets
from service.events.chain import StoredEntry
from service.events.corrections import with_void
from service.events.encoding import to_json
from service.events.entry import Entry, Envelope
from service.events.errors import DamagedLog

FORMAT = 1
UPGRADE = "It was written by a newer Warledger: upgrade to read it."


class _Versioned(msgspec.Struct):
    format: int


class _Document(Envelope, kw_only=True, gc=False):
    format: int
    type: str
    version: int
    payload: msgspec.Raw  # decoded once its type and version are known


class _Creation(msgspec.Struct):
    ruleset: str


_decode_document = msgspec.json.Decoder(_Document).decode
_decoder = cache(msgspec.json.Decoder)


def encode(entry: Entry) -> StoredEntry:
    notes = {"occurred_at": entry.occurred_at, "reason": entry.reason, "before": entry.before, "salt": entry.salt}
    members = {
        "format": FORMAT,
        "tournament": entry.tournament,
        "seq": entry.seq,
        "id": entry.id,
        "match": entry.match,
        "type": entry.event.kind,
        "version": entry.event.stored_version,
        "actor": _members_of(entry.actor),
        "recorded_at": entry.recorded_at,
        **{name: value for name, value in notes.items() if value is not None},
        "payload": _members_of(entry.event),
        "prev": entry.prev,
    }
    return encode_members(members)


def encode_members(members: Mapping[str, object]) -> StoredEntry:
    # JSON allows these two raw, but some programs would take them for the end of the line.
    return StoredEntry.hashed(to_json(members).decode().replace("\u2028", r"\u2028").replace("\u2029", r"\u2029"))


def decode(body: str, seq: int, ruleset: AnyRuleset) -> Entry:
    """An event of an earlier version is upcast to today's. `seq` is for the error."""
    stored = _document(body, seq)
    kind = _kind_of(stored, seq, ruleset)
    try:
        event = _decoder(kind).decode(_current_payload(stored, kind))
    except (msgspec.DecodeError, LookupError, TypeError) as error:  # the last two from an upcaster
        raise DamagedLog(seq, f"is not a valid {stored.type}: {plainly(error)}.") from None
    return Entry(
        tournament=stored.tournament,
        seq=stored.seq,
        id=stored.id,
        match=stored.match,
        actor=stored.actor,
        recorded_at=stored.recorded_at,
        occurred_at=stored.occurred_at,
        reason=stored.reason,
        before=stored.before,
        salt=stored.salt,
        prev=stored.prev,
        event=event,
        size=len(body),
    )


def ruleset_of(first_body: str, rulesets: Rulesets) -> AnyRuleset:
    first = _document(first_body, 1)
    if first.type != CREATION_KIND:
        raise DamagedLog(1, f"is a {first.type}, but a log starts with {CREATION_KIND}.")
    try:
        name = msgspec.json.decode(first.payload, type=_Creation).ruleset
    except msgspec.DecodeError:
        raise DamagedLog(1, "names no ruleset.") from None
    if (ruleset := rulesets.get(name)) is None:
        raise DamagedLog(1, f"names the unknown ruleset {name!r}. {UPGRADE}")
    return ruleset


def refuse_newer_format(text: str, seq: int) -> None:
    try:
        found = msgspec.json.decode(text, type=_Versioned).format
    except (msgspec.DecodeError, RecursionError):
        return
    if found != FORMAT:
        raise DamagedLog(seq, f"is in format {found}, and this version reads format {FORMAT}. {UPGRADE}")


def unknown_fields(body: str, entry: Entry) -> list[str]:
    """Those of an entry's text that decoding passed over."""
    members = msgspec.json.decode(body)
    payload = msgspec.json.decode(_current_payload(_document(body, entry.seq), type(entry.event)))
    return [
        *(name for name in members if name not in _Document.__struct_fields__),
        *_passed_over(members["actor"], entry.actor, "actor"),
        *_passed_over(payload, entry.event, "payload"),
    ]


def _passed_over(written: object, read: Any, path: str) -> Iterator[str]:
    if isinstance(written, dict) and is_dataclass(read):
        known = {field.name for field in fields(read)}
        for name, value in written.items():
            yield from (
                _passed_over(value, getattr(read, name), f"{path}.{name}") if name in known else [f"{path}.{name}"]
            )
    elif isinstance(written, dict):
        for (key, value), item in zip(written.items(), read.values(), strict=False):
            yield from _passed_over(value, item, f"{path}.{key}")
    elif isinstance(written, list):
        for position, (value, item) in enumerate(zip(written, read, strict=False)):
            yield from _passed_over(value, item, f"{path}[{position}]")


def _members_of(value: Any) -> Payload:
    """Optional fields that were not given are left out, but only at this level. JSON's "from" is Python's `from_`."""
    return {
        field.name.removesuffix("_"): getattr(value, field.name)
        for field in fields(value)
        if getattr(value, field.name) is not None or field.default is not None
    }


def _current_payload(stored: _Document, kind: type[AnyEvent]) -> msgspec.Raw:
    text = stored.payload
    for rewrite in _rewrites(kind, stored.version):
        text = msgspec.Raw(msgspec.json.encode(rewrite(msgspec.json.decode(text, type=Payload))))
    return text


@cache
def _rewrites(kind: Any, version: int) -> Sequence[Callable[[Payload], Payload]]:
    """What makes a payload of that version fit today's class. Mostly nothing."""
    has_keyword = any(field.name.endswith("_") for field in fields(kind))
    return (*kind.upcasters[version - 1 :], *([_with_python_names] if has_keyword else []))


def _with_python_names(payload: Payload) -> Payload:
    return {f"{name}_" if iskeyword(name) else name: value for name, value in payload.items()}


def _document(body: str, seq: int) -> _Document:
    try:
        stored = _decode_document(body)
    except (msgspec.DecodeError, RecursionError) as error:
        refuse_newer_format(body, seq)
        raise DamagedLog(seq, f"is not a Warledger entry: {plainly(error)}.") from None
    if stored.format != FORMAT:
        refuse_newer_format(body, seq)
    return stored


def _kind_of(stored: _Document, seq: int, ruleset: AnyRuleset) -> type[AnyEvent]:
    kind = _kinds(ruleset, in_a_match=stored.match is not None).get(stored.type)
    if kind is None or not 1 <= stored.version <= kind.version:
        owner = "tournament" if stored.match is None else "match"
        raise DamagedLog(seq, f"is an unknown {owner} event, {stored.type!r} version {stored.version}. {UPGRADE}")
    return kind


@cache
def _kinds(ruleset: AnyRuleset, *, in_a_match: bool) -> Mapping[str, type[AnyEvent]]:
    kinds = (*ruleset.match_events, *ruleset.follow_up_events) if in_a_match else ruleset.all_tournament_events
    return {kind.kind: kind for kind in with_void(kinds)}


def plainly(error: Exception) -> str:
    return re.sub(r"`str` matching regex .* - at", "text of another form - at", str(error))
