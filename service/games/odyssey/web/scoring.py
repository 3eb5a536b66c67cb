"""Alpha Strike's scoring page."""

from flask import request

from service.domain.event import AnyEvent
from service.domain.refusals import Refusal
from service.domain.roles import Actor, Role
from service.events.entry import Entry, Submission
from service.games.odyssey.rules.match.deployment import DeploymentDeclared
from service.games.odyssey.rules.match.state import Match
from service.games.odyssey.state import OdysseyState
from service.games.odyssey.web import marks, repeats, two_phones
from service.games.odyssey.web.origin import ENDS, MarkOrigin
from service.games.odyssey.web.rounds import round_page
from service.http.calls import Call
from service.projections.stream import Stream
from service.web.scoring_page import Origin, ScoringPage, Visit


class OdysseyScoring(ScoringPage[OdysseyState, Match]):
    ends = ENDS

    def context(self, call: Call, state: OdysseyState, visit: Visit) -> dict[str, object]:
        return {
            "closed": visit.closed,
            "result_is_in": _result_is_in(state.match(visit.match), visit.actor),
            "me": visit.actor.player,
            "stored": visit.stored,
            "round": round_page(state, call.service.now()) if state.tournament.is_current(visit.match) else None,
        }

    def entries_for(self, stream: Stream[Match], tap: Submission, origin: Origin, actor: Actor) -> list[Submission]:
        origin = MarkOrigin(**vars(origin), moved=request.form.get("moved"))
        repeats.require_new(stream, tap.event, origin)
        if _result_is_in(stream.state, actor):  # it could not be undone
            raise Refusal("result_is_in", "The result was in first. If it leaves this out, show this to a judge.")
        two_phones.require_in_time(stream, tap.event, origin)
        two_phones.ask_about_clashes(stream, tap.event, origin)
        return marks.completed(stream, tap, origin)

    def has_ended(self, match: Match) -> bool:
        return match.ending is not None

    def sealed_text(self, secret: Entry, match: Match) -> str:
        assert isinstance(secret.event, DeploymentDeclared)
        return f"{match.fixture.names[secret.event.player]} has deployed."

    def is_mark(self, event: AnyEvent) -> bool:
        return isinstance(event, marks.MEASUREMENTS)


def _result_is_in(match: Match, actor: Actor) -> bool:
    return not (match.takes_reports or actor.role.covers(Role.JUDGE))
