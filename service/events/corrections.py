"""Nothing is ever edited. Corrections are entries too, and they decide which entries count, and in what order."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Annotated, Any

from service.domain.event import AnyEvent, Metadata, Step
from service.domain.fields import Id, Malformed, Seq, about
from service.domain.refusals import Refusal
from service.domain.roles import Role
from service.domain.words import spoken
from service.events.entry import Entry


@dataclass(frozen=True)
class EventVoided(AnyEvent):
    """An earlier entry no longer counts. Post it to the route that took the target. Voiding a void restores it."""

    kind = "event_voided"
    example = {"target": 17}
    role = Role.JUDGE
    needs_reason = True

    target: Annotated[Seq | None, about("The seq of the entry to void. Give this, or `target_id`.")] = None
    target_id: Annotated[Id | None, about("The id of the entry to void. It may be in the same batch.")] = None
    with_drops: Annotated[
        bool, about("Also take back the drops that a voided slip or ruling ticked, or make a restored one's again.")
    ] = False

    def __post_init__(self) -> None:
        if (self.target is None) == (self.target_id is None):
            raise Malformed("target", "Give either the entry's seq as target, or its id as target_id.")

    def resolved(self, timeline: "Timeline") -> "EventVoided":
        """The log always names the target by its seq."""
        if self.target_id is None:
            return self
        if self.target_id not in timeline.by_id:
            raise Refusal("unknown_entry", "That entry was never stored here, so there is nothing to void.")
        return replace(self, target=timeline.by_id[self.target_id].seq, target_id=None)

    @property
    def target_seq(self) -> int:
        """Of a void that is resolved."""
        return self.target or 0

    def apply(self, state: Any, meta: Metadata) -> Step:
        raise TypeError("A void changes the timeline, and is never folded")


def with_void(kinds: Iterable[type[AnyEvent]]) -> list[type[AnyEvent]]:
    """Every stream of every ruleset takes voids."""
    return [*kinds, EventVoided]


def is_correction(entry: Entry) -> bool:
    return type(entry.event) is EventVoided or entry.before is not None


@dataclass
class Timeline:
    """The entries of one match, or a tournament's own."""

    entries: dict[int, Entry] = field(default_factory=dict)  # by seq, as they were appended
    by_id: dict[str, Entry] = field(default_factory=dict)
    order: list[int] = field(default_factory=list)  # the order of play; voids have no place in it
    voids: list[tuple[int, int]] = field(default_factory=list)  # each void's seq, and its target's
    voided_by: dict[int, int] = field(default_factory=dict)
    refusals: dict[int, Refusal] = field(default_factory=dict)  # corrections that have no effect, by seq
    changes: list[int] = field(default_factory=list)  # the seqs of corrections and rulings

    def fork(self) -> "Timeline":
        return Timeline(*(part.copy() for part in vars(self).values()))

    @property
    def last_seq(self) -> int:
        return next(reversed(self.entries), 0)

    def counted(self) -> Iterator[Entry]:
        return (self.entries[seq] for seq in self.order if seq not in self.voided_by)

    def subject_of(self, entry: Entry) -> Entry:
        """What a void, or a void of a void, is finally about."""
        while (
            isinstance(entry.event, EventVoided)
            and entry.event.target_seq < entry.seq
            and entry.event.target_seq in self.entries
        ):
            entry = self.entries[entry.event.target_seq]
        return entry

    def voids_about(self, seq: int) -> Iterator[tuple[Entry, bool]]:
        """Each void of an entry, and each void of those, with whether it restores the entry."""
        restoring = {seq: True}
        for void, target in self.voids:
            if target in restoring:
                restoring[void] = not restoring[target]
                yield self.entries[void], restoring[void]

    def add(self, entry: Entry) -> None:
        """A correction that makes no sense is kept, with no effect. Only a forged log has one."""
        if corrects := is_correction(entry):
            try:
                self.check_correction(entry)
                self._correct(entry)
            except Refusal as refusal:
                self.refusals[entry.seq] = refusal.with_traceback(None)
        else:
            self.order.append(entry.seq)
        if corrects or entry.event.is_ruling:
            self.changes.append(entry.seq)
        self.entries[entry.seq] = self.by_id[entry.id] = entry

    def check_correction(self, entry: Entry) -> None:
        if isinstance(entry.event, EventVoided):
            self._check_void(entry.event.target_seq)
        elif entry.before:
            self._check_insertion(entry, entry.before)

    def earlier(self, seq: int) -> Entry:
        if seq not in self.entries:
            raise Refusal(
                "unknown_entry",
                f"There is no entry {seq} here. Correct it in the match or tournament that took it.",
            )
        return self.entries[seq]

    def _check_void(self, target: int) -> None:
        event = self.earlier(target).event
        if not event.voidable:
            raise Refusal(
                "not_voidable",
                f"Entry {target} ({spoken(event.kind)}) cannot be voided. Only a later entry changes it.",
            )
        if target in self.voided_by:
            void = self.voided_by[target]
            raise Refusal(
                "already_voided", f"Entry {target} was voided by entry {void}. To restore it, void entry {void}."
            )

    def _check_insertion(self, entry: Entry, before: int) -> None:
        anchor = self.earlier(before)
        if not (entry.event.is_action and anchor.event.is_action and before in self.order):
            raise Refusal(
                "not_an_action",
                f"Only an action at the table can go ahead of another, and entry {before} "
                f"({spoken(anchor.event.kind)}) is not one. Choose the action that came next.",
            )

    def _correct(self, entry: Entry) -> None:
        if isinstance(entry.event, EventVoided):
            self.voids.append((entry.seq, entry.event.target_seq))
            self.voided_by = {}
            for void, target in reversed(self.voids):  # only a later entry can void a void, so the latest always stands
                if void not in self.voided_by:
                    self.voided_by.setdefault(target, void)
        elif entry.before:
            self.order.insert(self.order.index(entry.before), entry.seq)
