"""What a receipt says of a match, and that match folded again from it. docs/receipts.md describes the same members."""

from dataclasses import dataclass, replace
from typing import Annotated, Any

from msgspec import Meta

from service.domain.facts import AnyFacts
from service.domain.fields import Id, Name, Seq, matching
from service.domain.roles import Actor
from service.domain.ruleset import AnyRuleset
from service.domain.views import MatchOutcome, Status
from service.events.chain import StoredEntry
from service.events.encoding import from_json, to_json
from service.events.entry import Entry, Instant
from service.projections.state import TournamentState
from service.projections.story import EntryStatus, Story, StoryStep, story_of
from service.projections.views import match_view

VERSION = 1
MOST_ENTRIES = 12_000


@dataclass(frozen=True)
class ReceiptResult:
    winner: Id | None
    scores: dict[Id, Any]


@dataclass(frozen=True)
class Award:
    """Who entered a penalty or a walkover, and when. Its line is one of the tournament's own, and stays out."""

    seq: Seq
    type: Id
    actor: Actor
    recorded_at: Instant


@dataclass(frozen=True, kw_only=True)
class Claims:
    """The members of a receipt that every game has. Beside them stand those of the game's `Facts`."""

    version: int
    ruleset: Id
    tournament: Id
    tournament_name: Name
    match: Id
    as_of: Seq
    head: Annotated[str, matching("[0-9a-f]{64}", "a hash")]
    recorded_at: Instant
    status: Status
    outcome: MatchOutcome | None
    result: ReceiptResult
    awards: Annotated[tuple[Award, ...], Meta(max_length=MOST_ENTRIES)]
    entries: Annotated[tuple[str, ...], Meta(max_length=MOST_ENTRIES)]

    def is_borne_out_by(self, state: TournamentState) -> bool:
        """Its result. A later version may give more figures than the one that signed."""
        view, result = match_view(state, self.match), result_of(state, self.match)
        return (
            (self.status, self.outcome, self.result.winner) == (view.status, view.outcome, result.winner)
            and self.result.scores.keys() == result.scores.keys()
            and all(_is_among(claimed, result.scores[side]) for side, claimed in self.result.scores.items())
        )


def claims_of(state: TournamentState, match: str) -> Claims:
    view, own = match_view(state, match), state.tournament_stream.timeline.entries
    awards = (own[seq] for seq, _ in state.ruleset.awards(state.tournament, state.match(match)))
    return Claims(
        version=VERSION,
        ruleset=state.ruleset.id,
        tournament=state.head.tournament,
        tournament_name=state.tournament.name,
        match=match,
        as_of=state.head.seq,
        head=state.head.hash,
        recorded_at=state.recorded_at,
        status=view.status,
        outcome=view.outcome,
        result=result_of(state, match),
        awards=tuple(Award(entry.seq, entry.event.kind, entry.actor, entry.recorded_at) for entry in awards),
        entries=tuple(stored.line for stored in state.stored_entries(match)),
    )


def result_of(state: TournamentState, match: str) -> ReceiptResult:
    """As the match's own answer gives it, in JSON's values."""
    view = match_view(state, match)
    return ReceiptResult(view.winner, from_json(to_json(getattr(view, "scores", {}))))


def folded(
    ruleset: AnyRuleset, claims: Claims, facts: AnyFacts, entries: list[tuple[Entry, StoredEntry]]
) -> TournamentState:
    """A tournament that has only the receipt's match."""
    state: TournamentState = TournamentState(claims.tournament, ruleset)
    state.tournament.name = claims.tournament_name
    facts.seat(state.tournament, claims.match)
    for entry, stored in entries:
        state.evolve(entry, stored.hash)
    state.skip_to(claims.as_of, claims.head, claims.recorded_at)
    return state


def story_with_awards(state: TournamentState, claims: Claims) -> Story:
    """Of a state that was `folded` from a receipt, and so has no entries of its own to tell them."""
    story, match = story_of(state, claims.match), state.match(claims.match)
    entered = {award.seq: award for award in claims.awards}
    lines = (
        StoryStep(
            seq=seq,
            type=entered[seq].type,
            status=EntryStatus.COUNTS,
            turn=match.turn,
            text=step.text,
            rule=step.rule,
            scores=match.scores(),
            actor=entered[seq].actor,
            recorded_at=entered[seq].recorded_at,
            reason=None,
            before=None,
            corrections=(),
        )
        for seq, step in state.ruleset.awards(state.tournament, match)
    )
    return replace(story, lines=(*story.lines, *lines))


def _is_among(claimed: object, figures: object) -> bool:
    if isinstance(claimed, dict) and isinstance(figures, dict):
        return bool(claimed) and claimed.items() <= figures.items()
    return claimed == figures
