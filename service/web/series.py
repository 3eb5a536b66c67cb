"""The pages of a series. Its events are entered on forms made from their schemas."""

from collections.abc import Mapping
from functools import partial
from typing import Any, NamedTuple

from flask.typing import ResponseReturnValue

from service.api.endpoints import Call
from service.domain.event import Event
from service.domain.players import PlayerRemoved, PlayerRenamed
from service.domain.ruleset import AnyRuleset, Kinds
from service.domain.series.events import MatchCancelled, PrivacyChanged, WinnerRuled
from service.domain.series.ruleset import SERIES_EVENTS
from service.domain.series.state import AnySeries, Meeting
from service.domain.views import Status
from service.domain.words import spoken
from service.presenters.sheets import standings_sheet
from service.projections.state import Ledger
from service.web.common_forms import COMMON_ACTS
from service.web.event_forms import MATCH_EVENTS, TOURNAMENT_EVENTS, VOID, Act, TournamentAtHand
from service.web.field_inputs import LEFT_OUT, Options
from service.web.forms import NOBODY, by_name
from service.web.game_pages import Look
from service.web.offering import offers
from service.web.pages import render
from service.web.schema_forms import Guide, Posted, act_for

Titles = Mapping[type[Event[Any]], str]


class Tile(NamedTuple):
    meeting: Meeting
    summary: Any

    @property
    def state(self) -> str:
        if self.summary.status is not Status.FINISHED:
            return spoken(self.summary.status)
        return "finished" if self.summary.winner else "drawn"


def tiles(ledger: Ledger, player: str | None = None) -> list[Tile]:
    """The latest first."""
    summaries = reversed(ledger.ruleset.match_summaries(ledger.tournament, ledger.reports()))
    return [Tile(ledger.tournament.fixtures[each.id], each) for each in summaries if player in (None, *each.players)]


def front(call: Call, ledger: Ledger) -> ResponseReturnValue:
    return render(
        "series/front.html", ledger, sheet=standings_sheet(ledger), rows=ledger.standings().rows, tiles=tiles(ledger)
    )


def results(call: Call, ledger: Ledger, player: str) -> ResponseReturnValue:
    return render("series/player.html", ledger, player=player, roster=None, tiles=tiles(ledger, player))


def console(
    call: Call, ledger: Ledger, acts: Mapping[str, Act], step: tuple[str, tuple[str, str] | None], offered: Kinds
) -> ResponseReturnValue:
    """`step` is the situation, and the label and address of what is likeliest next. The menu has `offered` too."""
    return render(
        "series/console.html",
        ledger,
        situation=step[0],
        button=step[1],
        warnings=ledger.ruleset.warnings(ledger.tournament, ledger.reports()),
        kinds=[*offered, MatchCancelled, PrivacyChanged, PlayerRenamed, PlayerRemoved],
        acts=acts,
        offers=offers(call, ledger, acts),
        tiles=tiles(ledger),
    )


def tournament_acts(titles: Titles, guide: Guide, noun: str) -> dict[str, Act]:
    titles = {**titles, MatchCancelled: f"Cancel a {noun}", PrivacyChanged: "Make it private or public"}
    return {kind.kind: act_for(kind, title, TOURNAMENT_EVENTS, guide) for kind, title in titles.items()} | COMMON_ACTS


def match_acts(titles: Titles, guide: Guide) -> dict[str, Act]:
    titles = {**titles, WinnerRuled: "Rule on the result"}
    return {kind.kind: act_for(kind, title, MATCH_EVENTS, guide) for kind, title in titles.items()} | {
        "event_voided": VOID
    }


def tournament_options(kind: type[Event[Any]], at_hand: TournamentAtHand) -> dict[str, Options]:
    series: AnySeries = at_hand.tournament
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


def with_ids(posted: Posted, at_hand: TournamentAtHand, prefix: str) -> Posted:
    """Names a new match and its teams, so that nobody has to type an id."""
    if "sides" not in posted:
        return posted
    sides = [
        {"id": f"side-{number}"} | side if len(side.get("players", ())) > 1 else side
        for number, side in enumerate(posted["sides"], 1)
    ]
    return posted | {"match": at_hand.tournament.free_id(prefix), "sides": sides}


def scorers_page(match: str | None) -> str:
    return "public.report" if match else "public.front"


def plain_look(ruleset: AnyRuleset) -> Look:
    """For a series that has no pages of its own. Each of its events has a form, named after it."""
    own = [kind for kind in ruleset.tournament_events if kind not in SERIES_EVENTS]
    logged = [kind for kind in ruleset.match_events if kind is not WinnerRuled]

    def titles(kinds: Kinds) -> Titles:
        return {kind: spoken(kind.kind).capitalize() for kind in kinds}

    for_the_series = Guide(tournament_options, partial(with_ids, prefix="m"))
    for_a_match = Guide(lambda _, at_hand: match_options(at_hand.state.fixture), lambda posted, _: posted)
    acts = tournament_acts(titles(own), for_the_series, "match")
    return Look(
        folder="series",
        front=front,
        player=results,
        console=lambda call, ledger: console(call, ledger, acts, (ruleset.summary, None), own),
        tournament_acts=acts,
        match_acts=match_acts(titles(logged), for_a_match),
        founding_inputs=(),
        scorers_page=scorers_page,
        offered_in=lambda _: logged,
    )
