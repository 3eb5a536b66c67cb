"""Finding entries that the service could not have written. Anyone who holds a log can chain such entries soundly.

It asks only what held in every release, so that no log which the service did write is objected to.
"""

from collections.abc import Iterable
from secrets import randbelow

from service.commands.access import Caller
from service.commands.consequences import is_consequence
from service.commands.permissions import require_permitted
from service.domain.event import Admission
from service.domain.players import MAX_PLAYERS, PlayerRegistered
from service.domain.refusals import Refusal
from service.domain.roles import Role
from service.events.chain import StoredEntry
from service.events.entry import Entry
from service.events.errors import DamagedLog
from service.projections.replay import Replay

MOST_OBJECTIONS = 10


class ScrutinisedReplay(Replay):
    def __init__(self, stored_entries: Iterable[StoredEntry]) -> None:
        super().__init__(stored_entries)
        self.objections: list[DamagedLog] = []
        self._previous: Entry | None = None
        self._expected: list[object] = []  # what the latest submitted event caused

    def _fold(self, entry: Entry, digest: str) -> None:
        is_appended_by_the_service = self._is_consequence(entry)
        objection = None if is_appended_by_the_service else self._not_permitted(entry)
        super()._fold(entry, digest)
        if (objection := objection or self._not_fitting(entry)) and len(self.objections) < MOST_OBJECTIONS:
            self.objections.append(DamagedLog(entry.seq, f"is one that Warledger would have refused. {objection}"))
        if not is_appended_by_the_service:
            self._expected = self._consequences_of(entry)
        self._previous = entry

    def _is_consequence(self, entry: Entry) -> bool:
        if not (self._previous and is_consequence(entry, self._previous, self.state.ruleset)):
            return False
        return entry.match is not None or entry.event in self._expected or entry.actor.role.covers(Role.JUDGE)

    def _consequences_of(self, entry: Entry) -> list[object]:
        state = self.state
        admission = Admission(
            entry.actor, entry.reason, state.ruleset, state.tournament, state.results, state.standings, randbelow
        )
        return list(entry.event.consequences(admission))

    def _not_permitted(self, entry: Entry) -> str | None:
        if type(entry.event) in self.state.ruleset.follow_up_events:
            return "Only the service appends such an entry, straight after its cause."
        try:
            require_permitted(self.state, Caller(entry.actor, entry.tournament), entry.as_submitted(), entry.match)
        except Refusal as refusal:
            return f"It was posted by a token with the role {entry.actor.role}, which is told: {refusal.detail}"
        if entry.reason is None and (entry.event.needs_reason or entry.before):
            return "It gives no reason."
        return None

    def _not_fitting(self, entry: Entry) -> str | None:
        if refusal := self.state.stream(entry.match).refusal_of(entry):
            return refusal.detail
        if isinstance(entry.event, PlayerRegistered) and len(self.state.tournament.players) > MAX_PLAYERS:
            return f"A tournament has at most {MAX_PLAYERS:,} players."
        return None
