"""What a scorer may take back without a judge.

While play goes on, that is their latest action, and then the one before. Until a result is entered, it is also any
action of theirs in the present turn that no later entry depends on.

A scoring page reaches such an action in `any_turn`, since the other phone may end the turn at any moment. An earlier
turn's end is still undone only in order.
"""

from collections.abc import Iterator, Sequence, Set
from itertools import takewhile
from typing import NamedTuple

from service.domain.refusals import NotAllowed
from service.domain.roles import Actor, Role
from service.domain.state import MatchState
from service.events.entry import Entry
from service.projections.fold import fold
from service.projections.stream import Stream

NOT_OWN = "You can undo only your own actions, and each only once."
ENDED_BY_ANOTHER = "Somebody else ended play, and would have to undo that first."
RESULT_IS_IN = "A result has been entered, so nothing can be undone at the table."
SECRETS_SEEN = "Deployments and other secret choices cannot be undone once both are shown, nor can what came before."
EARLIER_TURN = "That was in an earlier turn."
DEPENDED_ON = "Something entered later depends on that, and has to be undone first."


class WayBack(NamedTuple):
    obstacle: str | None  # why an action cannot be undone at once
    after: Sequence[Entry] | None  # the entries to undo before it, or None if they do not lead back to it


def same_person(one: Actor, other: Actor) -> bool:
    """A slip that is printed again has a new code, and goes to the same table. So does a player's new card."""
    is_same_player = one.player is not None and one.player == other.player
    return one.id == other.id or is_same_player or (one.is_slip_code and other.is_slip_code)


def require_undoable(stream: Stream[MatchState], actor: Actor, target: int, *, any_turn: bool = False) -> None:
    """Folds the match once at most, and not at all for the latest action."""
    if any(entry.seq == target for run in _runs(stream, actor) for entry in run[:1]):
        return
    if obstacle := dict(_obstacles(stream, actor, {target}, any_turn)).get(target, NOT_OWN):
        raise NotAllowed("judge_needed", f"{obstacle} A judge can correct it.")


def ways_back(stream: Stream[MatchState], actor: Actor, among: Set[int], *, any_turn: bool) -> dict[int, WayBack]:
    """For each of some recent entries, by seq."""
    in_order = {entry.seq: run[:later] for run in _runs(stream, actor) for later, entry in enumerate(run)}
    obstacles = dict(_obstacles(stream, actor, among, any_turn))
    ways = {seq: WayBack(obstacles.get(seq, NOT_OWN), in_order.get(seq)) for seq in among}
    return {seq: WayBack(None, ()) if way.obstacle is None or way.after == [] else way for seq, way in ways.items()}


def _runs(stream: Stream[MatchState], actor: Actor) -> Iterator[list[Entry]]:
    """Actions that can be undone one after another, the latest first: the person's, and those of this one token."""
    if not stream.state.in_play:
        return
    counted, restored = list(stream.timeline.counted()), _ever_voided(stream)
    own = [entry for entry in reversed(counted) if _is_own_action(entry, actor)]
    secrets = max((entry.seq for entry in counted if entry.event.is_secret), default=0)

    def run(entries: Sequence[Entry], after: int) -> list[Entry]:
        return list(takewhile(lambda entry: entry.seq > after and entry.seq not in restored, entries))

    yield run(own, after=secrets if _secrets_were_shown(stream) else 0)
    yield run([entry for entry in own if entry.actor.id == actor.id], after=0 if stream.state.sealed else secrets)


def _obstacles(
    stream: Stream[MatchState], actor: Actor, among: Set[int], any_turn: bool
) -> Iterator[tuple[int, str | None]]:
    """For each of the actor's actions `among` these, why it cannot be undone out of order, if so. They share one fold
    up to their places, and only what follows each is tried without it."""
    counted, restored, ignored = list(stream.timeline.counted()), _ever_voided(stream), stream.refusals
    has_result = not stream.state.in_play and any(not entry.event.is_action for entry in counted)
    # An ended log is the word of whoever ended it, and the other player must not change what they said.
    others_word = actor.player and counted and not stream.state.in_play and not same_person(counted[-1].actor, actor)
    is_closed = (has_result or others_word) and not actor.role.covers(Role.JUDGE)
    why_closed = RESULT_IS_IN if has_result else ENDED_BY_ANOTHER
    last_secret = max((place for place, entry in enumerate(counted) if entry.event.is_secret), default=-1)
    fixed_up_to = last_secret if _secrets_were_shown(stream) else -1
    state, folded = stream.blank(), 0
    for place, entry in enumerate(counted):
        if entry.seq not in among or entry.seq in restored or not _is_own_action(entry, actor):
            continue
        if is_closed or place <= fixed_up_to:
            yield entry.seq, why_closed if is_closed else SECRETS_SEEN
            continue
        fold(state, counted[folded:place])
        folded = place
        ended_play = not stream.state.in_play and entry is counted[-1]  # in some games, by starting the next turn
        if state.turn != stream.state.turn and not ended_play and not (any_turn and _stays_in_turn(state, entry)):
            yield entry.seq, EARLIER_TURN
        elif fold(without := state.fork(), counted[place + 1 :]).keys() - ignored.keys():
            yield entry.seq, DEPENDED_ON
        else:
            yield entry.seq, SECRETS_SEEN if without.sealed and not stream.state.sealed else None


def _stays_in_turn(state: MatchState, entry: Entry) -> bool:
    fold(after := state.fork(), [entry])
    return after.turn == state.turn


def _is_own_action(entry: Entry, actor: Actor) -> bool:
    return entry.event.is_action and same_person(entry.actor, actor)


def _ever_voided(stream: Stream[MatchState]) -> set[int]:
    """One of these that counts was restored by a judge."""
    return {target for _, target in stream.timeline.voids}


def _secrets_were_shown(stream: Stream[MatchState]) -> bool:
    """A judge's void of one secret seals the match again, but the players may have seen both."""
    entries = stream.timeline.entries
    return not stream.state.sealed or any(
        entries[target].event.is_secret and entries[void].actor.role.covers(Role.JUDGE)
        for void, target in stream.timeline.voids
    )
