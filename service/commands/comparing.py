"""Holding a log against a receipt. That exposes a log which was rewritten, however soundly it was chained again."""

import re
from collections.abc import Iterator
from typing import Any

from service.commands.checking_receipts import CheckedReceipt
from service.commands.lookups import forgettings
from service.domain.forgetting import PlayerForgotten
from service.domain.mentions import is_redacted
from service.domain.words import counted, spoken
from service.events.encoding import from_json, to_json
from service.projections.receipts import Claims, claims_of
from service.projections.state import TournamentState

_HASHES = ("prev", "hash")
_NAMESAKES_NUMBER = re.compile(r" \(\d+\)$")
_ABSENT = object()

Members = dict[str, Any]


class Comparison:
    """Show it the state after each entry of a replay, and then let it conclude."""

    def __init__(self, receipt: CheckedReceipt) -> None:
        self.faults: list[str] = []
        self.notes: list[str] = []
        self._receipt, self._claims = receipt, receipt.claims
        self._logged: Claims | None = None  # what a receipt made from this log would say
        self._logged_facts: object = None
        self._other_result: str | None = None
        self._forgotten: list[PlayerForgotten] = []  # since the receipt

    def watch(self, state: TournamentState) -> None:
        if state.head.seq == self._claims.as_of:
            self._read(state)

    def _read(self, state: TournamentState) -> None:
        claims = self._claims
        if claims.match in state.tournament.fixtures:
            self._logged = claims_of(state, claims.match)
            self._logged_facts = state.ruleset.facts.of(state.tournament, claims.match)
            self._other_result = None if claims.is_borne_out_by(state) else _verdict(state, claims)

    def conclude(self, now: TournamentState) -> None:
        claims = self._claims
        self._forgotten = [event for seq, event in forgettings(now).items() if seq > claims.as_of]
        if (now.head.tournament, now.ruleset.id) != (claims.tournament, claims.ruleset):
            self.faults.append(f"Entry 1 begins another tournament than the receipt's, '{claims.tournament}'.")
            return
        if is_cut_short := now.head.seq < claims.as_of:
            self._read(now)
        logged = self._logged
        ours, theirs = _by_seq(claims), _by_seq(logged) if logged else {}
        for seq in sorted(ours.keys() | theirs.keys()):
            self._compare_entry(seq, ours.get(seq), theirs.get(seq))
        if is_cut_short:
            self.faults.append(f"Entry {now.head.seq + 1} is missing: the receipt saw entry {claims.as_of}.")
        elif logged is None:
            self.faults.append(f"By entry {claims.as_of}, the log has no match '{claims.match}'.")
        else:
            self._compare_setting(logged)
            self._compare_hashes(ours, theirs, logged)
            self._note_what_followed(now, logged)

    def _compare_entry(self, seq: int, ours: Members | None, theirs: Members | None) -> None:
        if theirs is None:
            self.faults.append(f"Entry {seq} is in the receipt, and missing from this match in the log.")
        elif ours is None:
            self.faults.append(f"Entry {seq} is not in the receipt: it was put into this match afterwards.")
        else:
            for field, was, now in differences(ours, theirs):
                if field not in _HASHES:
                    self._report(
                        f"Entry {seq}: {self._in_words(field)}", was, now, is_excused=self._is_listed(seq, field)
                    )

    def _compare_setting(self, logged: Claims) -> None:
        claims, ours, theirs = self._claims, _awards(self._claims), _awards(logged)
        for seq in sorted(ours.keys() | theirs.keys()):
            if seq in ours and seq in theirs:
                self._compare_entry(seq, ours[seq], theirs[seq])
            else:
                kind, where = (ours[seq], "receipt") if seq in ours else (theirs[seq], "log")
                self.faults.append(f"Entry {seq} ({spoken(kind['type'])}) decides this match only in the {where}.")
        for field, was, now in differences(_setting(claims, self._receipt.facts), _setting(logged, self._logged_facts)):
            subject = f"By entry {claims.as_of}: {field}"
            player = field.removeprefix("names.") if field.startswith("names.") else None
            item, where = (now, "log") if was is _ABSENT else (was, "receipt")
            if _ABSENT in (was, now) and (words := self._receipt.facts.in_words(field, item)):
                self.faults.append(f"By entry {claims.as_of}, only the {where} has this: {words}.")
            elif self._forgotten and player and _is_renumbered(was, now):
                self.notes.append(f"{subject} was {_shown(was)}, and is {_shown(now)} since a namesake was forgotten.")
            else:
                is_excused = any(player in (None, event.player) for event in self._forgotten)
                self._report(subject, was, now, is_excused=is_excused)
        if self._other_result:
            self.faults.append(f"By entry {claims.as_of}, the log gives another result. {self._other_result}")

    def _compare_hashes(self, ours: dict[int, Members], theirs: dict[int, Members], logged: Claims) -> None:
        hashes = [(seq, ours[seq]["hash"], theirs[seq]["hash"]) for seq in ours if seq in theirs]
        hashes.append((logged.as_of, self._claims.head, logged.head))
        first = next((seq for seq, was, now in hashes if was != now), None)
        if first is None:
            return
        if any(seq <= first for event in self._forgotten for seq in event.seqs):
            self.notes.append(
                f"The hashes differ from entry {first} on, as a player was forgotten. So the receipt vouches for its "
                "own match, and no longer for the rest of the log."
            )
        else:
            start = max((seq for seq, _, _ in hashes if seq < first), default=0) + 1
            which = "it" if start == first else f"one of entries {start} to {first}"
            self.faults.append(f"Entry {first} has another hash than in the receipt: {which} was rewritten.")

    def _note_what_followed(self, now: TournamentState, logged: Claims) -> None:
        if logged.match not in now.tournament.fixtures:
            self.faults.append(f"An entry after {logged.as_of} takes the match out of the tournament.")
            return
        if later := now.match_stream(logged.match).version - len(logged.entries):
            self.notes.append(f"The match has {counted(later, 'entry', 'entries')} since the receipt.")
        is_withdrawn = now.tournament.fixtures[logged.match].withdrawn
        if not logged.is_borne_out_by(now) or is_withdrawn != self._receipt.facts.withdrawn:
            self.notes.append(f"Later entries have changed the result. {_verdict(now, logged)}")

    def _in_words(self, field: str) -> str:
        """'scores, Bo Ward, mov': a player may have to show this to others, who know no ids."""
        names = self._receipt.facts.names
        return ", ".join(names.get(part) or spoken(part) for part in field.removeprefix("payload.").split("."))

    def _is_listed(self, seq: int, field: str) -> bool:
        return any(each.field == field and seq in each.seqs for event in self._forgotten for each in event.replaced)

    def _report(self, subject: str, was: object, now: object, *, is_excused: bool) -> None:
        """A forger can list any field as forgotten, so only text that gave way to the placeholder is excused."""
        if isinstance(was, str) and isinstance(now, str) and {was, now} <= self._receipt.facts.names.keys():
            was, now, is_excused = self._receipt.facts.names[was], self._receipt.facts.names[now], False
        if is_excused and isinstance(was, str) and isinstance(now, str) and is_redacted(was, now):
            self.notes.append(f"{subject} was {_shown(was)}, and is {_shown(now)} since a player was forgotten.")
        else:
            self.faults.append(f"{subject} is {_shown(was)} in the receipt, and {_shown(now)} in the log.")


def differences(was: object, now: object, *path: object) -> Iterator[tuple[str, object, object]]:
    """Between two JSON values, each with the way to it."""
    if isinstance(was, list) and isinstance(now, list):
        was, now = dict(enumerate(was)), dict(enumerate(now))
    if isinstance(was, dict) and isinstance(now, dict):
        for key in was | now:
            yield from differences(was.get(key, _ABSENT), now.get(key, _ABSENT), *path, key)
    elif was != now:
        yield ".".join(map(str, path)), was, now


def _by_seq(claims: Claims) -> dict[int, Members]:
    return {members["seq"]: members for members in map(from_json, claims.entries)}


def _awards(claims: Claims) -> dict[int, Members]:
    return {award["seq"]: award for award in from_json(to_json(claims.awards))}


def _setting(claims: Claims, facts: object) -> Members:
    members: Members = from_json(to_json(facts))
    seating = list(members["names"])
    return members | {"seating": seating, "tournament_name": claims.tournament_name, "time": str(claims.recorded_at)}


def _is_renumbered(was: object, now: object) -> bool:
    return _NAMESAKES_NUMBER.sub("", str(was)) == _NAMESAKES_NUMBER.sub("", str(now))


def _verdict(state: TournamentState, claims: Claims) -> str:
    return state.ruleset.verdict(state.tournament, state.match(claims.match)) or "There is none."


def _shown(value: object) -> str:
    return "absent" if value is _ABSENT else to_json(value).decode()
