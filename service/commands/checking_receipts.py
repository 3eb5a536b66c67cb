"""Checking a receipt by itself, with no database. Anyone can sign one, so nothing in it is trusted."""

import re
from dataclasses import dataclass
from decimal import Decimal
from itertools import pairwise

import msgspec

from service.domain.facts import AnyFacts
from service.domain.refusals import Unreadable
from service.domain.ruleset import AnyRuleset, Rulesets
from service.domain.words import listed
from service.events import codec, signing
from service.events.chain import StoredEntry
from service.events.encoding import from_json
from service.events.entry import Entry
from service.events.errors import DamagedLog
from service.imports.text import decoded
from service.projections.receipts import VERSION, Claims, folded, story_with_awards
from service.projections.state import TournamentState
from service.projections.story import Story

MOST_BYTES = 3 * signing.MOST_CHARACTERS  # as UTF-16, with line ends

_ADDED_BY_MAIL = re.compile(r"""[\s>"'“”`\u200b\xad]+""")
_HEADER = "eyJhbGci"  # {"alg"
_COMPACT_JWS = re.compile(r"[\w-]+\.[\w-]+\.[\w-]{86}", re.ASCII)  # a signature's length tells where a mail goes on
_SAVE_AGAIN = "Use the whole file as it was saved."


class BadReceipt(Unreadable):
    def __init__(self, detail: str) -> None:
        super().__init__("bad_receipt", detail)


@dataclass(frozen=True)
class CheckedReceipt:
    thumbprint: str  # of the key that signed it
    claims: Claims
    facts: AnyFacts
    state: TournamentState  # with only its match
    story: Story


def looks_like_a_receipt(start: bytes) -> bool:
    """Given a file's first bytes, in any encoding. A log begins with a bracket, and a mail with a greeting."""
    return _HEADER.encode() in re.sub(rb"[^A-Za-z{]", b"", start).partition(b"{")[0]


def check(content: bytes, rulesets: Rulesets) -> CheckedReceipt:
    """The signature, each line's hash, and that the lines give the result. Raises `BadReceipt`."""
    try:
        payload, thumbprint = signing.verified(_compact(content))
    except signing.BadSignature:
        raise BadReceipt(f"Its signature does not hold: it was changed or cut short. {_SAVE_AGAIN}") from None
    ruleset, claims, facts = _read(payload, rulesets)
    entries = _entries(claims, ruleset)
    try:
        state = folded(ruleset, claims, facts, entries)
        story, holds = story_with_awards(state, claims), claims.is_borne_out_by(state)
    except Exception:  # the rules count on a setting that they made themselves
        raise BadReceipt("It describes a match that cannot be played, so Warledger did not write it.") from None
    if not holds:
        raise BadReceipt("Its entries do not give the result that it states.")
    return CheckedReceipt(thumbprint, claims, facts, state, story)


def _compact(content: bytes) -> str:
    if len(content) > MOST_BYTES:
        raise BadReceipt(f"It is larger than any receipt: over {MOST_BYTES >> 20} MB.")
    if not looks_like_a_receipt(content[:1024]):
        raise BadReceipt(f"This is not a receipt, which is one long run of letters that begins “eyJ”. {_SAVE_AGAIN}")
    try:
        text = _ADDED_BY_MAIL.sub("", decoded(content))
    except Unreadable:
        text = ""
    if len(text) > signing.MOST_CHARACTERS:
        raise BadReceipt(f"It is larger than any receipt: over {signing.MOST_CHARACTERS:,} characters.")
    if not (found := _COMPACT_JWS.match(text, max(text.find(_HEADER), 0))):
        raise BadReceipt(f"It is cut short, or has other text in it. {_SAVE_AGAIN}")
    return found[0]


def _read(payload: bytes, rulesets: Rulesets) -> tuple[AnyRuleset, Claims, AnyFacts]:
    try:
        members = from_json(payload)
        if isinstance(members, dict) and members.get("version", VERSION) != VERSION:
            raise BadReceipt(codec.UPGRADE)
        claims = msgspec.convert(members, Claims)
        if (ruleset := rulesets.get(claims.ruleset)) is None:
            raise BadReceipt(f"It is of a game that this version does not know. {codec.UPGRADE}")
        facts = msgspec.json.decode(payload, type=ruleset.facts)
        _require_small_figures(facts)
    except ValueError as error:
        raise BadReceipt(f"It is signed, but is not a Warledger receipt: {codec.plainly(error)[:200]}.") from None
    return ruleset, claims, facts


def _entries(claims: Claims, ruleset: AnyRuleset) -> list[tuple[Entry, StoredEntry]]:
    entries = [_entry(line, number, ruleset) for number, line in enumerate(claims.entries, 1)]
    for entry, stored in entries:
        if (entry.tournament, entry.match) != (claims.tournament, claims.match) or entry.seq < 1:
            raise BadReceipt(f"Entry {entry.seq} is not one of this match's.")
        if entry.seq > claims.as_of or (entry.seq == claims.as_of and stored.hash != claims.head):
            raise BadReceipt(f"Entry {entry.seq} is not in the log whose last hash it gives.")
    for (earlier, stored), (entry, _) in pairwise(entries):
        if entry.seq <= earlier.seq or (entry.seq == earlier.seq + 1 and entry.prev != stored.hash):
            raise BadReceipt(f"Entry {entry.seq} does not follow from entry {earlier.seq}.")
    return entries


def _entry(line: str, number: int, ruleset: AnyRuleset) -> tuple[Entry, StoredEntry]:
    stored = StoredEntry.from_line(line)
    if stored is None or not stored.is_intact:
        raise BadReceipt(f"Its line {number} does not match its hash: it was changed after it was written.")
    try:
        from_json(stored.body)  # which limits its depth
        entry = codec.decode(stored.body, number, ruleset)
        _require_small_figures(entry)
    except DamagedLog as damage:
        raise BadReceipt(f"Its line {number} {damage.problem[:300]}") from None
    except ValueError as error:
        raise BadReceipt(f"Its line {number} is not a Warledger entry: {error}.") from None
    if unknown := codec.unknown_fields(stored.body, entry):
        raise BadReceipt(f"Entry {entry.seq} has the unknown field {listed(unknown)[:200]}. {codec.UPGRADE}")
    return entry, stored


def _small(figure: Decimal) -> int:
    """Writing out 1e999999999 would take hours."""
    if not (figure.is_finite() and abs(figure.adjusted()) < 10):
        raise ValueError("a figure is out of range")
    return 0


_require_small_figures = msgspec.json.Encoder(decimal_format=_small).encode
