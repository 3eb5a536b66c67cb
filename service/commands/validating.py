"""Finding entries that the service could not have written. Anyone who holds a log can chain such entries soundly.

It asks only what held in every release, so that no log which the service did write is objected to.
"""

from collections.abc import Iterable
from typing import Self

from service.commands.access import Caller
from service.commands.consequences import is_consequence
from service.commands.deciding import admission_to
from service.commands.permissions import require_permitted
from service.domain.forgetting import PlayerForgotten
from service.domain.players import MAX_PLAYERS, PlayerRegistered
from service.domain.refusals import refusal_of
from service.domain.roles import Role
from service.domain.ruleset import Rulesets
from service.domain.words import listed
from service.events import codec
from service.events.chain import StoredEntry
from service.events.entry import Entry
from service.events.errors import DamagedLog
from service.projections.replay import Replay

MOST_OBJECTIONS = 10


class ValidatingReplay(Replay):
    def __init__(self, log: Iterable[StoredEntry], rulesets: Rulesets) -> None:
        super().__init__(log, rulesets)
        self.objections: list[DamagedLog] = []
        self._previous: Entry | None = None
        self._expected: list[object] = []  # what the latest submitted event caused

    def accepted(self) -> Self:
        """Finished, with nothing to object to. Raises `DamagedLog`."""
        if self.finished().objections:
            raise self.objections[0]
        return self

    def _evolve(self, entry: Entry, stored: StoredEntry) -> None:
        follows = self._is_consequence(entry)
        if unknown := codec.unknown_fields(stored.body, entry):
            self._object(entry, f"has a field that this version does not know: {listed(unknown)}. {codec.UPGRADE}")
        elif cause := (None if follows else self._not_permitted(entry)) or self._not_fitting(entry):
            self._object(entry, f"is one that Warledger would have refused. {cause}")
        super()._evolve(entry, stored)
        if not follows:
            self._expected = list(entry.event.consequences(admission_to(self.state, entry.actor, entry.reason)))
        self._previous = entry

    def _object(self, entry: Entry, problem: str) -> None:
        if len(self.objections) < MOST_OBJECTIONS:
            self.objections.append(DamagedLog(entry.seq, problem))

    def _is_consequence(self, entry: Entry) -> bool:
        if not (self._previous and is_consequence(entry, self._previous, self.state.ruleset)):
            return False
        return entry.match is not None or entry.event in self._expected or entry.actor.role.covers(Role.JUDGE)

    def _not_permitted(self, entry: Entry) -> str | None:
        if type(entry.event) in self.state.ruleset.follow_up_events:
            return "Only the service appends such an entry, straight after its cause."
        if isinstance(entry.event, PlayerForgotten):  # the one entry that a final tournament takes, and stays final
            return None if entry.actor.role is Role.ADMIN and not entry.before else "Only the admin forgets a player."
        caller = Caller(entry.actor, entry.tournament, undoes_any_turn=True)  # the log does not say which page was used
        if refusal := refusal_of(require_permitted, self.state, caller, entry.as_submitted(), entry.match):
            return f"It was posted by a token with the role {entry.actor.role}, which is told: {refusal.detail}"
        if entry.reason is None and (entry.event.needs_reason or entry.before):
            return "It gives no reason."
        return None

    def _not_fitting(self, entry: Entry) -> str | None:
        if isinstance(entry.event, PlayerRegistered) and len(self.state.tournament.players) >= MAX_PLAYERS:
            return f"A tournament has at most {MAX_PLAYERS:,} players."
        refusal = refusal_of(self.state.stream(entry.match).state_after, entry)
        return refusal.detail if refusal else None
