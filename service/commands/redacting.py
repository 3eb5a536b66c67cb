"""A copy of a log with one person's names replaced, and its chain computed again."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Set
from functools import cache
from typing import Any

from service.commands.consequences import causing_match
from service.domain.forgetting import Replaced
from service.domain.mentions import FORGOTTEN, Mentions
from service.domain.players import PlayerRegistered, PlayerRenamed
from service.domain.roles import Actor
from service.domain.words import spelling
from service.events import codec
from service.events.chain import ORIGIN, StoredEntry
from service.events.encoding import from_json
from service.events.entry import Entry
from service.projections.state import TournamentState

LONGEST_NAME, LONGEST_REASON = 200, 2000
_FREELY_NAMED = ("payload.title", "payload.settings.venue", "payload.venue")
_NAMING = (PlayerRegistered, PlayerRenamed)


class Redaction:
    """Of the log that was folded into `state`."""

    def __init__(self, state: TournamentState, player: str) -> None:
        self.names: dict[str, set[str]] = defaultdict(set)  # every player's, voided ones included
        for entry in state.tournament_stream.timeline.entries.values():
            if isinstance(entry.event, _NAMING):
                self.names[entry.event.player].add(entry.event.name)
        self.texts: dict[str, str] = {}  # each that was changed, with what it became
        self._state, self._player, self._mentions = state, player, Mentions(player, self.names)
        self._seqs: dict[str, list[int]] = defaultdict(list)  # by field
        self._originals: dict[str, dict[str, int]] = defaultdict(dict)  # numbered, by what they became
        self._without_mentions = cache(self._mentions.replaced)

    @property
    def replaced(self) -> tuple[Replaced, ...]:
        return tuple(Replaced(field, tuple(seqs)) for field, seqs in self._seqs.items())

    def of(self, log: Iterable[StoredEntry]) -> Iterator[StoredEntry]:
        prev = ORIGIN
        for seq, stored in enumerate(log, 1):
            entry, members = codec.decode(stored.body, seq, self._state.ruleset), from_json(stored.body)
            redacted = members | self._redacted(entry, members) | {"prev": prev}
            yield (copy := stored if redacted == members else codec.encode_members(redacted))
            prev = copy.hash

    def token_name(self, actor: Actor) -> str:
        """The same in every entry, since an undo and a consequence are known by having their cause's actor."""
        if actor.player == self._player:
            return FORGOTTEN
        if actor.is_slip_code:
            return actor.name
        return self._without_mentions(actor.name, LONGEST_NAME, frozenset(filter(None, [actor.player])))

    def _redacted(self, entry: Entry, members: dict[str, Any]) -> dict[str, Any]:
        seq, payload, concerning = entry.seq, members["payload"], self._concerned(entry)
        name = self._noted(seq, "actor.name", entry.actor.name, self.token_name(entry.actor))
        redacted: dict[str, Any] = {"actor": members["actor"] | {"name": name}}
        if entry.reason and not causing_match(entry):  # which the service worded, and reads again
            reason = self._without_mentions(entry.reason, LONGEST_REASON, concerning)
            redacted["reason"] = self._noted(seq, "reason", entry.reason, reason)
        if not isinstance(entry.event, _NAMING):
            redacted["payload"] = self._within(payload, entry, concerning, "payload")
        elif entry.event.player == self._player:
            redacted["payload"] = payload | {"name": self._noted(seq, "payload.name", entry.event.name, FORGOTTEN)}
        return redacted

    def _within(self, value: object, entry: Entry, concerning: Set[str], field: str) -> object:
        if isinstance(value, dict):
            return {key: self._within(item, entry, concerning, f"{field}.{key}") for key, item in value.items()}
        if isinstance(value, list):
            return [self._within(item, entry, concerning, f"{field}.{at}") for at, item in enumerate(value)]
        if not isinstance(value, str) or field == "payload.club":
            return value
        # A side, a formation, an award, the venue or the tournament may be named after somebody. Other text is mostly
        # the game's own, where a player called Atlas or Art must not change a unit or an ability.
        is_in_the_rules = field.split(".")[1] in entry.event.rules_fields
        is_a_name = field.rstrip(".0123456789").endswith(("name", "names")) and not is_in_the_rules
        is_a_name |= field in _FREELY_NAMED
        if not is_a_name and getattr(entry.event, "player", self._player) != self._player:
            return value
        text = self._without_mentions(value, max(LONGEST_NAME, len(value)), concerning, in_full=not is_a_name)
        return self._noted(entry.seq, field, value, self._distinct(value, text) if is_a_name else text)

    def _distinct(self, was: str, now: str) -> str:
        """A rule may require two names to differ, as Ada's Guard and Kell's Guard did."""
        if now == was:
            return now
        originals = self._originals[spelling(now)]
        number = originals.setdefault(spelling(was), len(originals) + 1)
        return now if number == 1 else now.replace(FORGOTTEN, f"{FORGOTTEN} ({number})", 1)

    def _concerned(self, entry: Entry) -> frozenset[str]:
        """The players that an entry is about: its match's, and the one that it, or what it voids, names."""
        event = entry.event if entry.match else self._state.tournament_stream.timeline.subject_of(entry).event
        fixture = self._state.tournament.fixtures.get(entry.match or getattr(event, "match", ""))
        return frozenset(filter(None, [*(fixture.players if fixture else ()), getattr(event, "player", None)]))

    def _noted(self, seq: int, field: str, was: str, now: str) -> str:
        if now != was:
            self._seqs[field].append(seq)
            self.texts[was] = now
        return now
