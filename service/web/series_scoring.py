"""The scoring page of any series. The same board lets a judge insert or replace an action, as the table then stood."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from flask.typing import ResponseReturnValue

from service.commands.actions import fixed_part, judged
from service.domain.event import AnyEvent
from service.domain.refusals import Refusal
from service.domain.roles import Actor, Role
from service.domain.series.events import ResultChallenged
from service.domain.series.state import MeetingState
from service.events.entry import Submission
from service.http.calls import Call
from service.projections.state import AnyState, TournamentState
from service.projections.stream import Stream
from service.projections.views import match_view
from service.web.boards import Board, Button, Buttons, Forecast
from service.web.event_forms import MatchContext, match_context
from service.web.game_pages import pages_of
from service.web.pages import render
from service.web.scoring_page import Ends, Origin, ScoringPage, Visit, played, present_turn


@dataclass(frozen=True)
class SeriesScoring(ScoringPage[MeetingState]):
    arrange: Callable[[MatchContext[Any, Any], Buttons], Board]
    ends: Mapping[str, Ends] = field(default_factory=dict)
    forecasts: Mapping[type[AnyEvent], Forecast] = field(default_factory=dict)
    turn_noun: str = "turn"

    def draw(self, call: Call, state: AnyState, visit: Visit) -> ResponseReturnValue:
        context, buttons = match_context(call, state, visit.match), self._buttons(call, state, visit.match)
        return render(
            "series/scoring.html",
            state,
            match=context.state,
            board=self.arrange(context, buttons),
            challenges=[each for each in buttons.of(ResultChallenged, player=context.player) if each.is_open],
            view=match_view(state, visit.match),
            verdict=state.ruleset.verdict(state.tournament, context.state),
            visit=visit,
            turn_noun=self.turn_noun,
        )

    def board_before(self, call: Call, state: TournamentState, match: str, seq: int) -> Board:
        return self.arrange(match_context(call, state, match, before=seq), self._buttons(call, state, match, seq))

    def _buttons(self, call: Call, state: AnyState, match: str, before: int | None = None) -> Buttons:
        forms, match_now, actor = pages_of(state.ruleset).match_forms, state.match(match), call.caller.actor
        return Buttons(
            Button(
                candidate.label,
                candidate,
                fixed_part(candidate),
                refusal or (_too_late(match_now, actor) if event.is_action and not before else None),
                self.forecasts.get(type(event), Forecast()),
                event.kind if event.kind in forms else None,
                bool(candidate.asks),
            )
            for candidate, refusal in judged(state, call.caller, match, call.service.now(), before)
            for event in [candidate.event]
        )

    def has_ended(self, match: MeetingState) -> bool:
        return match.decision is not None

    def entries_for(
        self, stream: Stream[MeetingState], tap: Submission, origin: Origin, actor: Actor
    ) -> list[Submission]:
        match, turn, ends = stream.state, present_turn(stream, self.ends), self.ends.get(tap.event.kind)
        unseen = [entry for _, entry in played(stream, self.ends) if entry.seq > origin.seen]
        theirs = [entry for entry in unseen if origin.is_elsewhere(entry)]
        if ends == "turn" and origin.turn < turn:
            self._drop_a_second_ending(stream, tap.event, origin)
        twins = [entry for entry in theirs if entry.event == tap.event]
        if twins and not _fits(twins[-1].event, match, twins[-1]):
            raise Refusal("done_already", "That was entered already, and counts once.")
        if refusal := _too_late(match, actor):
            raise refusal
        if not match.decision:
            self._require_in_time(origin, turn)
        if twins and not origin.confirmed:
            raise Refusal("maybe_scored", "Another phone has entered the same.")
        return [tap]

    def _drop_a_second_ending(self, stream: Stream[MeetingState], event: AnyEvent, origin: Origin) -> None:
        ending = [entry for turn, entry in played(stream, self.ends) if turn == origin.turn][-1:]
        if ending and ending[0].event != event:
            raise Refusal(
                "turn_over",
                f"{ending[0].actor.name} ended that {self.turn_noun} first, with other figures. If theirs are wrong, "
                "ask them to take it back, or call a judge.",
            )
        raise Refusal("done_already", "That was entered already, and counts once.")

    def _require_in_time(self, origin: Origin, turn: int) -> None:
        noun = self.turn_noun
        if origin.turn > turn:
            raise Refusal("too_early", f"The {noun} before has not ended. End it, and then send this again.")
        if origin.turn < turn:
            raise Refusal(
                "late", f"Its {noun} was ended on another phone first. To count it in that {noun}, take that back."
            )


def _too_late(match: MeetingState, actor: Actor | None) -> Refusal | None:
    """A tap that follows a result could not be undone at the table, and might put a report in dispute."""
    if match.slip or (match.ruling and not (actor and actor.role.covers(Role.JUDGE))):
        return Refusal("result_is_in", "The result was in first. If it leaves this out, show this to a judge.")
    return None


def _fits(event: AnyEvent, match: MeetingState, meta: Any) -> bool:
    try:
        event.apply(match.fork(), meta)
    except Refusal:
        return False
    return True
