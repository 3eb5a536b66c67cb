"""The scoring page of any series. The same board lets a judge insert or replace an action, as the table then stood."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from itertools import starmap
from typing import Any

from service.commands.actions import fixed_part, judged
from service.domain.candidates import Candidate
from service.domain.event import AnyEvent
from service.domain.refusals import Refusal
from service.domain.roles import Actor, Role
from service.domain.series.events import ResultChallenged
from service.domain.series.state import MeetingState
from service.events.entry import Submission
from service.http.calls import Call
from service.presenters.series import SeriesState
from service.projections.stream import Stream
from service.web.boards import Board, Button, Buttons, Forecast
from service.web.event_forms import MatchContext, match_context
from service.web.game_pages import pages_of
from service.web.scoring_page import Ends, Origin, ScoringPage, Visit
from service.web.several_phones import Arrival


@dataclass(frozen=True)
class SeriesScoring(ScoringPage[SeriesState, MeetingState]):
    arrange: Callable[[MatchContext[Any, Any, Any], Buttons], Board]
    ends: Mapping[str, Ends] = field(default_factory=dict)
    forecasts: Mapping[type[AnyEvent], Forecast] = field(default_factory=dict)
    turn_noun: str = "turn"

    def context(self, call: Call, state: SeriesState, visit: Visit) -> dict[str, object]:
        context, buttons = match_context(call, state, visit.match), self._buttons(call, state, visit.match)
        challenges = [each for each in buttons.of(ResultChallenged, player=context.player) if each.is_open]
        return {"board": self.arrange(context, buttons), "challenges": challenges, "turn_noun": self.turn_noun}

    def board_before(self, call: Call, state: SeriesState, match: str, seq: int) -> Board:
        return self.arrange(match_context(call, state, match, before=seq), self._buttons(call, state, match, seq))

    def _buttons(self, call: Call, state: SeriesState, match: str, before: int | None = None) -> Buttons:
        forms = pages_of(state.ruleset).match_forms
        too_late = None if before else _too_late(state.match(match), call.caller.actor)

        def button(candidate: Candidate, refusal: Refusal | None) -> Button:
            event = candidate.event
            return Button(
                label=candidate.label,
                candidate=candidate,
                fixed=fixed_part(candidate),
                refusal=refusal or (too_late if event.is_action else None),
                forecast=self.forecasts.get(type(event), Forecast()),
                form=event.kind if event.kind in forms else None,
                asks=bool(candidate.asks),
            )

        return Buttons(starmap(button, judged(state, call.caller, match, call.service.now(), before)))

    def has_ended(self, match: MeetingState) -> bool:
        return match.decision is not None

    def entries_for(
        self, stream: Stream[MeetingState], tap: Submission, origin: Origin, actor: Actor
    ) -> list[Submission]:
        arrival = Arrival(stream, tap.event, origin, self.ends, self.turn_noun)
        arrival.require_new()
        if refusal := _too_late(stream.state, actor):
            raise refusal
        arrival.require_in_time()
        arrival.ask_about_repeats()
        return [tap]


def _too_late(match: MeetingState, actor: Actor | None) -> Refusal | None:
    """A tap that follows a result could not be undone at the table, and might put a report in dispute."""
    if match.slip or (match.ruling and not (actor and actor.role.covers(Role.JUDGE))):
        return Refusal("result_is_in", "The result was in first. If it leaves this out, show this to a judge.")
    return None
