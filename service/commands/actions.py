"""What a caller may post to a match now. Each candidate is put to the checks that would judge it if it were sent."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, fields
from datetime import datetime
from typing import Annotated, Any

from service.commands.access import Caller
from service.commands.deciding import admitted
from service.commands.permissions import require_permitted
from service.commands.undo import same_person
from service.domain.candidates import REASON, Ask, Candidate, Option
from service.domain.fields import about
from service.domain.refusals import Refusal
from service.events.corrections import EventVoided
from service.events.entry import Submission
from service.projections.state import TournamentState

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


def actions_for(state: TournamentState, caller: Caller, match: str, now: datetime) -> list[Action]:
    actions: dict[tuple[str, str, str], Action] = {}
    for candidate in _permitted(state, caller, match, now) if caller.match in (None, match) else ():
        action = _action(candidate)
        actions.setdefault((candidate.about, candidate.label, repr(action.event)), action)
    return list(actions.values())


def _permitted(state: TournamentState, caller: Caller, match: str, now: datetime) -> Iterator[Candidate]:
    played = state.match(match)
    copy = played.fork()
    for candidate in (
        *state.ruleset.candidates(state.tournament, state.results(), played),
        *_undo(state, caller, match),
    ):
        submission = Submission(candidate.event, reason=EXAMPLE_REASON if REASON in _asks(candidate) else None)
        with suppress(Refusal):
            entry = admitted(state, submission, match, require_permitted(state, caller, submission, match), now)
            if not isinstance(entry.event, EventVoided):
                entry.event.apply(copy, entry)
                copy = played.fork()  # only now, since a refusal changes nothing
            yield candidate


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
        ": ".join(filter(None, [candidate.about, candidate.label])),
        candidate.about or None,
        fixed,
        [ask.name for ask in asks],
        [ActionInput(ask.name, ask.label, ask.options, examples[ask.name]) for ask in asks],
        fixed | {ask.name: examples[ask.name] for ask in asks},
    )


def fixed_part(candidate: Candidate) -> dict[str, Any]:
    """Its event as it is posted, less what is asked and what is at its default."""
    event: Any = candidate.event
    asked = {ask.name for ask in candidate.asks}
    given = ((each, getattr(event, each.name)) for each in fields(event) if each.compare and each.name not in asked)
    return {"type": event.kind} | {each.name.removesuffix("_"): value for each, value in given if value != each.default}
