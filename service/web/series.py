"""The pages of a series. Its events are entered on forms made from their schemas."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple, cast

from flask.typing import ResponseReturnValue

from service.domain.event import AnyEvent
from service.domain.players import ClubChanged, PlayerRemoved, PlayerRenamed
from service.domain.ruleset import AnyRuleset, Kinds
from service.domain.series.events import MatchCancelled, PrivacyChanged, WinnerRuled
from service.domain.series.ruleset import SERIES_EVENTS, MeetingSummary
from service.domain.series.state import AnySeries, Meeting, Series
from service.domain.tournament import Player
from service.domain.views import Status
from service.domain.words import spoken
from service.http.calls import Call, presenter_of
from service.projections.state import TournamentState
from service.web.common_forms import COMMON_FORMS
from service.web.event_forms import VOID, EventForm, TournamentContext
from service.web.field_inputs import LEFT_OUT, Options
from service.web.forms import NOBODY, by_name
from service.web.game_pages import GamePages
from service.web.offering import offers
from service.web.pages import render
from service.web.schema_forms import Guide, Posted, form_for

SeriesState = TournamentState[Series[Meeting, Player]]
Titles = Mapping[type[AnyEvent], str]


class Tile(NamedTuple):
    meeting: Meeting
    summary: MeetingSummary

    @property
    def state(self) -> str:
        if self.summary.status is not Status.FINISHED:
            return spoken(self.summary.status)
        return "finished" if self.summary.winner else "drawn"


def tiles(state: SeriesState, player: str | None = None) -> list[Tile]:
    """The latest first."""
    summaries = reversed(
        cast(Sequence[MeetingSummary], state.ruleset.match_summaries(state.tournament, state.results()))
    )
    return [Tile(state.tournament.fixtures[each.id], each) for each in summaries if player in (None, *each.players)]


def front(call: Call, state: SeriesState) -> ResponseReturnValue:
    return render(
        "series/front.html",
        state,
        sheet=presenter_of(state).standings(state),
        rows=state.standings().rows,
        tiles=tiles(state),
    )


def results(call: Call, state: SeriesState, player: str) -> ResponseReturnValue:
    return render("series/player.html", state, player=player, roster=None, tiles=tiles(state, player))


def console(
    call: Call,
    state: SeriesState,
    event_forms: Mapping[str, EventForm],
    step: tuple[str, tuple[str, str] | None],
    offered: Kinds,
) -> ResponseReturnValue:
    """`step` is the situation, and the label and address of what is likeliest next. The menu has `offered` too."""
    return render(
        "series/console.html",
        state,
        situation=step[0],
        button=step[1],
        warnings=state.ruleset.warnings(state.tournament, state.results()),
        kinds=[*offered, MatchCancelled, PrivacyChanged, PlayerRenamed, ClubChanged, PlayerRemoved],
        event_forms=event_forms,
        offers=offers(call, state, event_forms),
        tiles=tiles(state),
    )


def tournament_forms(titles: Titles, guide: Guide, noun: str) -> dict[str, EventForm]:
    titles = {**titles, MatchCancelled: f"Cancel a {noun}", PrivacyChanged: "Make it private or public"}
    return {kind.kind: form_for(kind, title, guide) for kind, title in titles.items()} | COMMON_FORMS


def match_forms(titles: Titles, guide: Guide) -> dict[str, EventForm]:
    titles = {**titles, WinnerRuled: "Rule on the result"}
    return {kind.kind: form_for(kind, title, guide) for kind, title in titles.items()} | {"event_voided": VOID}


def tournament_options(kind: type[AnyEvent], context: TournamentContext[AnySeries]) -> dict[str, Options]:
    series = context.tournament
    players = by_name(series.display_names(), series.players)
    matches = [(each.id, f"{each.title}: {each.billing}") for each in reversed(series.meetings)]
    return {
        "player": players,
        "sides/players": players,
        "sides/id": LEFT_OUT,
        "private": [("false", "No: anyone may read it")] if series.private else [("true", "Yes: it takes a token")],
        "match": matches if kind is MatchCancelled else LEFT_OUT,
    }


def match_options(meeting: Meeting) -> dict[str, Options]:
    sides = [(side, meeting.side_name(side)) for side in meeting.sides]
    return {
        "player": list(meeting.names.items()),
        "side": sides,
        "drawn_by": sides if len(sides) > 2 else LEFT_OUT,
        "winner": [*sides, *[(NOBODY, "A draw")] * meeting.has_draws],
    }


def with_ids(posted: Posted, context: TournamentContext[AnySeries], prefix: str) -> Posted:
    """Names a new match and its teams, so that nobody has to type an id."""
    if "sides" not in posted:
        return posted
    sides = [
        {"id": f"side-{number}"} | side if len(side.get("players", ())) > 1 else side
        for number, side in enumerate(posted["sides"], 1)
    ]
    return posted | {"match": context.tournament.free_id(prefix), "sides": sides}


def scorers_page(match: str | None) -> str:
    return "public.report" if match else "public.front"


def plain_pages(ruleset: AnyRuleset) -> GamePages:
    """For a series that has no pages of its own. Each of its events has a form, named after it."""
    own = [kind for kind in ruleset.tournament_events if kind not in SERIES_EVENTS]
    logged = [kind for kind in ruleset.match_events if kind is not WinnerRuled]

    def titles(kinds: Kinds) -> Titles:
        return {kind: spoken(kind.kind).capitalize() for kind in kinds}

    for_the_series = Guide(tournament_options, partial(with_ids, prefix="m"))
    for_a_match = Guide(lambda _, context: match_options(context.state.fixture), lambda posted, _: posted)
    event_forms = tournament_forms(titles(own), for_the_series, "match")
    return GamePages(
        front=front,
        player=results,
        console=lambda call, state: console(call, state, event_forms, (ruleset.summary, None), own),
        tournament_forms=event_forms,
        match_forms=match_forms(titles(logged), for_a_match),
        creation_inputs=(),
        scorers_page=scorers_page,
        offered_in=lambda _: logged,
    )
