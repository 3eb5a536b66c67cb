"""The pages of a series, but for its scoring page."""

from typing import NamedTuple

from service.commands.own_matches import current_match
from service.domain.players import ClubChanged, PlayerRemoved, PlayerRenamed
from service.domain.ruleset import Kinds
from service.domain.series.events import MatchCancelled, PrivacyChanged, VenueChanged
from service.domain.series.ruleset import MeetingSummary
from service.domain.series.state import Meeting
from service.domain.titles import TournamentRenamed
from service.domain.views import Status
from service.domain.words import spoken
from service.http.calls import Call
from service.presenters.series import SeriesState, meetings_of
from service.web.event_forms import context_of
from service.web.game_pages import pages_of
from service.web.offering import offers
from service.web.pages import Page, render, render_standings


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
    return [
        Tile(meeting, summary) for meeting, summary in meetings_of(state)[::-1] if player in (None, *summary.players)
    ]


def front(call: Call, state: SeriesState) -> Page:
    return render_standings(state, "series/front.html", tiles=tiles(state))


def results(call: Call, state: SeriesState, player: str, **more: object) -> Page:
    """Here and below, `more` is for a game's own template."""
    return render(pages_of(state.ruleset).template("player"), state, player=player, tiles=tiles(state, player), **more)


def own_page(call: Call, state: SeriesState, player: str, **more: object) -> Page:
    game, context = pages_of(state.ruleset), context_of(state, player)
    theirs = {name: form for name, form in game.tournament_forms.items() if form.is_for_players}
    usable = {name: form for name, form in theirs.items() if form.is_possible(context)}
    return render(
        game.template("own"),
        state,
        player=player,
        tiles=tiles(state, player),
        current=current_match(state.tournament, player),
        event_forms={} if state.tournament.final else usable,
        **more,
    )


def console(
    call: Call, state: SeriesState, step: tuple[str, tuple[str, str] | None], offered: Kinds, **more: object
) -> Page:
    """`step` is the situation, and the label and address of what is likeliest next. The menu has `offered` too."""
    game = pages_of(state.ruleset)
    return render(
        game.template("console"),
        state,
        situation=step[0],
        button=step[1],
        warnings=state.ruleset.warnings(state.tournament, state.results()),
        kinds=[
            *offered,
            MatchCancelled,
            TournamentRenamed,
            VenueChanged,
            PrivacyChanged,
            PlayerRenamed,
            ClubChanged,
            PlayerRemoved,
        ],
        event_forms=game.tournament_forms,
        offers=offers(call, state),
        tiles=tiles(state),
        **more,
    )
