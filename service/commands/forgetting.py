"""Forgetting a player: the log is swapped, in one transaction, for a copy without their names."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime
from secrets import token_hex
from typing import Annotated, NamedTuple

from sqlalchemy import Connection, select, update

from service.commands.access import Caller
from service.commands.lookups import forgettings
from service.commands.redacting import Redaction
from service.commands.service import Service
from service.commands.token_store import require_still_valid, tokens
from service.commands.validating import ValidatingReplay
from service.domain.fields import about
from service.domain.finalizing import final_rows
from service.domain.forgetting import PlayerForgotten, Replaced, require_final
from service.domain.refusals import NotFound, Refusal
from service.domain.roles import Actor, Role
from service.domain.tournament import Player
from service.domain.words import listed, unaccented
from service.events import codec, store, swapping
from service.events.chain import StoredEntry
from service.events.entry import Entry
from service.events.errors import DamagedLog
from service.events.store import StoredHead, existing
from service.projections import stored
from service.projections.replay import Replay, check_head
from service.projections.state import TournamentState

TRACES_REMAIN = "Traces of the name may remain in the database's files. docs/receipts.md says how to remove them."


@dataclass(frozen=True)
class Forgotten:
    player: str
    replaced: Annotated[tuple[Replaced, ...], about("Empty if the player was forgotten already.")]
    as_of: int
    head: Annotated[str, about("The log's last hash. In a dry run, it and `as_of` are as they stand.")]
    traces_remain: Annotated[bool, about("Whether the old entries may still be read from the database's files.")]


class ForgettingPlan(NamedTuple):
    head: StoredHead
    redaction: Redaction
    copy: Replay | None  # None if there is nothing left to forget


def player_in(state: TournamentState, player: str) -> Player:
    """Somebody who was removed is still in the log."""
    if found := state.tournament.everyone.get(player):
        return found
    named = listed((f"'{each.id}' for {each.label}" for each in people_named(state, player)), "or")
    advice = f"Give the id: {named}." if named else "Check it against the list of players."
    raise NotFound("unknown_player", f"No player has the id '{player}'. {advice}")


def people_named(state: TournamentState, name: str) -> list[Player]:
    return [each for each in state.tournament.everyone.values() if unaccented(each.name) == unaccented(name)]


def plan(service: Service, caller: Caller, tournament: str, player: str) -> ForgettingPlan:
    actor = caller.require(Role.ADMIN, None, "Forgetting a player")
    with service.database.reading() as connection:
        head = existing(store.head(connection, tournament), tournament)
        return _planned(service, connection, actor, tournament, head, player)


def forget(service: Service, caller: Caller, tournament: str, player: str, *, dry_run: bool = False) -> Forgotten:
    """Asking again changes nothing, but tries again to clear the database's files."""
    while True:  # the copy is made with no lock held, and made again if the log has moved on meanwhile
        planned, redaction, copy = plan(service, caller, tournament, player)
        if dry_run:
            return Forgotten(player, redaction.replaced, planned.seq, planned.hash, traces_remain=True)
        with service.database.administering() as connection:
            head = existing(store.lock_head(connection, tournament), tournament)
            require_still_valid(connection, caller)
            if head.hash != planned.hash:
                continue
            if copy:
                rows = map(copy.source.row, range(1, copy.state.head.seq + 1))
                head = swapping.swap_log(connection, tournament, rows)
                stored.replace_all(connection, copy.state)
            _rename_tokens(connection, tournament, redaction)
        return Forgotten(player, redaction.replaced, head.seq, head.hash, not service.database.erase_deleted())


def _planned(
    service: Service, connection: Connection, actor: Actor, tournament: str, head: StoredHead, player: str
) -> ForgettingPlan:
    def log() -> Iterator[StoredEntry]:
        return (row.stored for row in store.whole_log(connection, tournament))

    try:  # a new chain would make a damaged log look sound
        state = Replay(log(), service.rulesets).finished().state
        check_head(state, head)
    except DamagedLog as damage:
        raise Refusal("damaged_log", f"{damage} Nobody was forgotten. Restore a backup first.") from None
    player_in(state, player)
    require_final(state.tournament)

    redaction = Redaction(state, player)
    try:
        entries = _with_record(redaction.of(log()), redaction, state, player, actor, service.now())
        copy = ValidatingReplay(entries, service.rulesets).accepted()
    except DamagedLog as damage:
        raise Refusal("cannot_forget", f"The log would not verify afterwards, so nothing changed. {damage}") from None
    if _figures(copy.state) != _figures(state):
        raise Refusal("cannot_forget", "A result depends on that name, so nothing changed.")
    return ForgettingPlan(head, redaction, copy if copy.state.head != state.head else None)


def _with_record(
    log: Iterable[StoredEntry], redaction: Redaction, state: TournamentState, player: str, actor: Actor, now: datetime
) -> Iterator[StoredEntry]:
    for last in log:
        yield last
    if redaction.replaced or all(event.player != player for event in forgettings(state).values()):
        yield codec.encode(
            Entry(
                tournament=state.head.tournament,
                seq=state.head.seq + 1,
                id=token_hex(16),
                match=None,
                actor=actor,
                recorded_at=now,
                prev=last.hash,
                event=PlayerForgotten(player, redaction.replaced),
            )
        )


def _figures(state: TournamentState) -> object:
    rows = final_rows(state.standings(), state.ruleset.figures)
    return rows, state.ruleset.match_summaries(state.tournament, state.results())


def _rename_tokens(connection: Connection, tournament: str, redaction: Redaction) -> None:
    for row in connection.execute(select(tokens).where(tokens.c.tournament_id == tournament)).all():
        name = redaction.token_name(Actor(row.id, row.name, Role(row.role), row.player_id))
        if name != row.name:
            connection.execute(update(tokens).where(tokens.c.id == row.id).values(name=name))
