"""The battalion battle's pages."""

from flask import url_for

from service.domain.ruleset import Kinds
from service.games.battalion.rules.creating import FEWEST_PLAYERS, MOST_PLAYERS, BattleArranged
from service.games.battalion.rules.muster import CompanyMustered
from service.games.battalion.rules.orders import BattleOrdersGiven
from service.games.battalion.rules.slips import BattleReported
from service.games.battalion.rules.state import Battle
from service.games.battalion.state import BattalionState
from service.games.battalion.web.board import board
from service.games.battalion.web.event_forms import ARRANGE, GIVE_ORDERS
from service.games.battalion.web.forecasts import ENDS
from service.games.battalion.web.muster_form import MUSTER
from service.games.battalion.web.report_form import REPORT
from service.http.calls import Call
from service.web import series, series_forms
from service.web.game_pages import GamePages
from service.web.pages import Page
from service.web.series_scoring import SeriesScoring


def console(call: Call, state: BattalionState) -> Page:
    if going_on := [tile.meeting for tile in series.tiles(state) if not tile.summary.source]:
        situation = f"{going_on[0].title} is open."
        button = "Open its scoring page", url_for("scoring.board", match=going_on[0].id)
    elif len(state.tournament.players) < FEWEST_PLAYERS:
        situation = f"A battle takes {FEWEST_PLAYERS} to {MOST_PLAYERS} players."
        button = "Add players", url_for("console.players")
    else:
        situation = "No battle is open."
        button = "Arrange a battle", url_for("form_page.on_tournament", name=BattleArranged.kind)
    offered: Kinds = [BattleArranged] if len(state.tournament.players) >= FEWEST_PLAYERS else []
    return series.console(call, state, (situation, button), offered)


PAGES = GamePages[BattalionState, Battle](
    package=__package__,
    folder="battalion",
    script="dice.js",
    front=series.front,
    player=series.results,
    own_page=series.own_page,
    console=console,
    tournament_forms=series_forms.tournament_forms({BattleArranged.kind: ARRANGE}, "battle"),
    match_forms={
        CompanyMustered.kind: MUSTER,
        BattleOrdersGiven.kind: GIVE_ORDERS,
        BattleReported.kind: REPORT,
        **series_forms.SERIES_MATCH_FORMS,
    },
    creation_inputs=series_forms.VENUE_INPUTS,
    scoring=SeriesScoring(board, ENDS, turn_noun="half-turn"),
)
