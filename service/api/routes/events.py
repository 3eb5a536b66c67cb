from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, Any

import msgspec
from flask import Response

from service.api.endpoints import MATCH, TOURNAMENT, Routes, answer
from service.api.reading import reads
from service.api.shapes import FromRulesets, any_rulesets, list_of
from service.commands import posting, reading_log
from service.commands.actions import Actions, actions_for
from service.commands.posting import Batch, Posted, RankChange, Stored
from service.domain.fields import MAY_BE_ABSENT, about
from service.domain.roles import Actor, Role
from service.http.calls import Call, OrPlayer
from service.http.event_schemas import batch_examples, batch_schema
from service.http.queries import DryRun, LogPage
from service.projections.state import TournamentState

routes = Routes("Events", "The log. An answer is sent only once its entries are on disk.")


@dataclass(frozen=True)
class TournamentReceipt:
    events: Sequence[Stored]
    standings: Annotated[object, any_rulesets("standings", or_null=True), about("In a dry run: as they would be.")]
    rank_changes: Annotated[Sequence[RankChange] | None, about("In a dry run: whose rank would move.")]


@dataclass(frozen=True)
class MatchReceipt(TournamentReceipt):
    match: Annotated[object, any_rulesets("match")]


@dataclass(frozen=True)
class EntryEnvelope:
    """All that an entry has besides its `type` and `payload`."""

    format: int
    tournament: str
    seq: int
    id: str
    match: str | None
    version: int
    actor: Actor
    recorded_at: datetime
    occurred_at: Annotated[datetime, MAY_BE_ABSENT]
    reason: Annotated[str, MAY_BE_ABSENT]
    before: Annotated[int, MAY_BE_ABSENT]
    salt: Annotated[str, about("Only on a secret choice."), MAY_BE_ABSENT]
    prev: str
    hash: str


@dataclass(frozen=True)
class EntryView(EntryEnvelope):
    """An entry of any type, exactly as an export has it. `TypedEntry` gives each type's payload."""

    type: str
    payload: Annotated[Mapping[str, Any], about("The event's fields, and what the service added to them.")]


@routes.operation(
    "POST",
    f"{MATCH}/events",
    access=OrPlayer(Role.SCORER),
    body=FromRulesets(lambda rulesets: batch_schema("MatchBatch", rulesets.match_events)),
    query=DryRun,
    answers={201: MatchReceipt, 200: MatchReceipt},
    examples=FromRulesets(lambda rulesets: batch_examples(rulesets.match_events)),
)
def post_match_events(call: Call, match: str, body: Batch, dry_run: bool) -> Response:
    """Post a match's actions, slip, ruling or corrections

    All are stored or none, and a refusal points at the event refused. The answer is 200 in a dry run, or when every
    event was stored before. Scorers post actions and slips to a current match; a player posts actions, and their
    own deployment, forfeit, report and contest; the rest takes a judge. Each event's `x-rulesets` says which games
    have it.
    """
    posted = posting.post(*call, match, body, dry_run=dry_run)
    return answer(MatchReceipt(posted.events, posted.standings, posted.rank_changes, posted.match), _status(posted))


@reads(routes, f"{MATCH}/actions", Actions)
def list_actions(call: Call, state: TournamentState, match: str) -> Actions:
    """List what this token may post to a match now

    Each was put to the rules that would judge it, so a tool needs none of its own. Without a token there are none.
    Corrections are left out, but for undoing the caller's last action.
    """
    return actions_for(state, call.caller, match, call.service.now())


@routes.operation(
    "POST",
    f"{TOURNAMENT}/events",
    access=OrPlayer(Role.JUDGE),
    body=FromRulesets(lambda rulesets: batch_schema("TournamentBatch", rulesets.tournament_events)),
    query=DryRun,
    answers={201: TournamentReceipt, 200: TournamentReceipt},
    examples=FromRulesets(lambda rulesets: batch_examples(rulesets.tournament_events)),
)
def post_tournament_events(call: Call, body: Batch, dry_run: bool) -> Response:
    """Post the tournament's own events

    As for a match. Each event's `x-least-role` says who may post it. A player may check in or drop themselves.
    """
    posted = posting.post(*call, None, body, dry_run=dry_run)
    return answer(TournamentReceipt(posted.events, posted.standings, posted.rank_changes), _status(posted))


@routes.operation(
    "GET",
    f"{TOURNAMENT}/events",
    access=Role.SCORER,
    query=LogPage,
    answers={200: list_of("Entries", "events", EntryView)},
)
def list_entries(call: Call, match: str | None, after: int, limit: int) -> Response:
    """Read the log, in order, voided entries included

    This takes a judge, but a scorer may list one `match` once nothing in it is secret. Seqs have no gaps, so
    polling with `after` misses nothing.
    """
    stored_entries = reading_log.entries(*call, match, after, limit)
    return answer({"events": [msgspec.Raw(stored.line) for stored in stored_entries]})


def _status(posted: Posted) -> int:
    return 201 if posted.appended else 200
