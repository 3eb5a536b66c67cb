"""What a caller may post to a match now. Each candidate is put to the checks that would judge it if it were sent."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, fields
from datetime import datetime
from typing import Annotated, Any

from service.commands.access import Caller
from service.commands.deciding import admitted
from service.commands.permissions import require_permitted
from service.commands.undo import same_person
from service.domain.candidates import REASON, Ask, Candidate, Option
from service.domain.fields import about
from service.domain.refusals import NotAllowed, Refusal
from service.events.corrections import EventVoided
from service.events.entry import Submission
from service.projections.fold import apply
from service.projections.state import TournamentState
from service.projections.story import state_at

EXAMPLE_REASON = "Agreed at the table"


@dataclass(frozen=True)
class ActionInput:
    name: str
    label: str
    options: Annotated[
        Sequence[Option], about("Choose one, or any number if `example` is a list. Empty if it is free.")
    ]
    example: Annotated[Any, about("With every input's example added, the event would be taken.")]


@dataclass(frozen=True)
class Action:
    label: str
    about: Annotated[str | None, about("The unit, player or objective that leads the label. Group by it.")]
    event: Annotated[Mapping[str, Any], about("Post it as it is, once the fields in `asks` are added.")]
    asks: Sequence[str]
    inputs: Annotated[Sequence[ActionInput], about("One for each of `asks`.")]
    example: Annotated[Any, about("`event` with each input's example added: a whole event, for a typed client.")]


@dataclass(frozen=True)
class Blocked:
    label: str
    code: Annotated[str, about("What posting it would be refused with.")]
    detail: str


@dataclass(frozen=True)
class Actions:
    version: Annotated[int, about("The match's, when these were worked out.")]
    actions: Sequence[Action]
    blocked: Annotated[Sequence[Blocked], about("What play waits for, and this caller cannot post yet. Show why.")]


def actions_for(state: TournamentState, caller: Caller, match: str, now: datetime) -> Actions:
    version = state.match_stream(match).version
    actions: dict[tuple[str, str], Action] = {}
    blocked: dict[str, Blocked] = {}
    for candidate, refusal in judged(state, caller, match, now) if caller.match in (None, match) else ():
        label = _label(candidate)
        if refusal is None:
            action = _action(candidate)
            actions.setdefault((label, repr(action.event)), action)
        elif candidate.is_awaited:
            blocked.setdefault(label, Blocked(label, refusal.code, refusal.detail))
    offered = {label for label, _ in actions}
    return Actions(version, list(actions.values()), [each for each in blocked.values() if each.label not in offered])


def judged(
    state: TournamentState, caller: Caller, match: str, now: datetime, before: int | None = None
) -> Iterator[tuple[Candidate, Refusal | None]]:
    """The candidates that are the caller's to post, each with what the rules say to it. With `before`, those that
    could be inserted there."""
    played = state_at(state.match_stream(match), before, after=False) if before else state.match(match)
    candidates = state.ruleset.candidates(state.tournament, state.results(), played)
    copy = played.fork()
    for candidate in (*candidates, *_undo(state, caller, match)):
        if before and not candidate.event.is_action:
            continue
        reason = EXAMPLE_REASON if before or REASON in _asks(candidate) else None
        submission = Submission(candidate.event, reason=reason, before=before)
        try:
            actor = require_permitted(state, caller, submission, match)
        except Refusal:
            continue
        try:
            entry = admitted(state, submission, match, actor, now)
            if not isinstance(entry.event, EventVoided):
                apply(copy, entry)
                copy = played.fork()  # only now, since a refusal changes nothing
        except NotAllowed:  # such as the other side's
            continue
        except Refusal as refusal:
            yield candidate, refusal
        else:
            yield candidate, None


def _label(candidate: Candidate) -> str:
    return ": ".join(filter(None, [candidate.about, candidate.label]))


def _undo(state: TournamentState, caller: Caller, match: str) -> list[Candidate]:
    counted = state.match_stream(match).timeline.counted()
    own = [each for each in counted if each.event.is_action and caller.actor and same_person(each.actor, caller.actor)]
    return [Candidate("", "Undo your last action", EventVoided(latest.seq)) for latest in own[-1:]]


def _asks(candidate: Candidate) -> Sequence[Ask]:
    return (*candidate.asks, REASON) if candidate.event.needs_reason else candidate.asks


def _action(candidate: Candidate) -> Action:
    asks, event = _asks(candidate), candidate.event
    examples = {name.removesuffix("_"): value for name, value in vars(event).items()} | {"reason": EXAMPLE_REASON}
    fixed = fixed_part(candidate)
    return Action(
        _label(candidate),
        candidate.about or None,
        fixed,
        [ask.name for ask in asks],
        [ActionInput(ask.name, ask.label, ask.options, examples[ask.name]) for ask in asks],
        fixed | {ask.name: examples[ask.name] for ask in asks},
    )


def fixed_part(candidate: Candidate) -> dict[str, object]:
    """Its event as it is posted, less what is asked and what is at its default."""
    event: Any = candidate.event
    asked = {ask.name for ask in candidate.asks}
    given = ((each, getattr(event, each.name)) for each in fields(event) if each.compare and each.name not in asked)
    return {"type": event.kind} | {each.name.removesuffix("_"): value for each, value in given if value != each.default}
