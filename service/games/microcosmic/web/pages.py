from flask import url_for

from service.domain.ruleset import Kinds
from service.domain.views import Status
from service.domain.words import listed
from service.games.microcosmic.commands import roster_of
from service.games.microcosmic.presenters.roster import roster_sheet
from service.games.microcosmic.rules.club.arranging import GameArranged
from service.games.microcosmic.rules.club.books import STARTING_POINTS
from service.games.microcosmic.rules.club.creating import CampaignLengthChanged, how_it_is_won
from service.games.microcosmic.rules.club.membership import CampaignLeft, OptionalRulesAgreed
from service.games.microcosmic.rules.club.opponents import Opponents
from service.games.microcosmic.rules.club.recruiting import ArmyChosen, FormationAmended, FormationRecruited
from service.games.microcosmic.rules.club.state import USUAL_CVP_TO_WIN
from service.games.microcosmic.rules.game.state import Game
from service.games.microcosmic.state import ClubState
from service.games.microcosmic.web import firepower, recording
from service.games.microcosmic.web.club_forms import TOURNAMENT_FORMS
from service.games.microcosmic.web.game_forms import MATCH_FORMS
from service.games.microcosmic.web.scoring import SCORING
from service.http.calls import Call
from service.web import series, series_forms
from service.web.forms import Input
from service.web.game_pages import GamePages
from service.web.pages import Page


def player(call: Call, state: ClubState, player: str) -> Page:
    return series.results(call, state, player, **_roster(state, player))


def own_page(call: Call, state: ClubState, player: str) -> Page:
    return series.own_page(call, state, player, advice=_advice(state, player), **_roster(state, player))


def _advice(state: ClubState, player: str) -> str | None:
    club = state.tournament
    if won := _who_has_won(state):
        return won
    if club.players[player].has_left:
        return "You have left. To play on, ask a judge."
    if club.games_each and club.games_arranged()[player] >= club.games_each:
        return "You have had all your games. Another earns you no CVP, but may help an opponent to finish theirs."
    for pair in Opponents(club, state.results()).suggested():
        if player in pair:
            [opponent] = set(pair) - {player}
            return f"To even out the games and vary them, play {club.players[opponent].label} next."
    return None


def _who_has_won(state: ClubState) -> str | None:
    names = listed(state.tournament.players[each].label for each in state.standings().champions)
    return f"The campaign is won by {names}." if names else None


def _roster(state: ClubState, player: str) -> dict[str, object]:
    return {
        "roster": roster_sheet(state, roster_of(state, player)) if state.tournament.campaign else None,
        "pdf": url_for("MicroCosmic.print_roster", player=player),
    }


def console(call: Call, state: ClubState) -> Page:
    club = state.tournament
    campaign: Kinds = [FormationRecruited, FormationAmended, ArmyChosen, CampaignLeft, CampaignLengthChanged]
    offered: Kinds = [GameArranged, *(campaign if club.campaign else ()), OptionalRulesAgreed]
    suggested = Opponents(club, state.results()).suggested()
    return series.console(call, state, _next_step(state), offered, suggested=suggested)


def _next_step(state: ClubState) -> tuple[str, tuple[str, str] | None]:
    club = state.tournament

    def event_form(name: str) -> tuple[str, str]:
        return TOURNAMENT_FORMS[name].title, url_for("form_page.on_tournament", name=name)

    if len(club.players) < 2:
        return "A game takes two players or more.", ("Add players", url_for("console.players"))
    if not club.campaign:
        return how_it_is_won(club), event_form(GameArranged.kind)
    if won := _who_has_won(state):
        if unsettled := [tile.meeting for tile in series.tiles(state) if tile.summary.status is not Status.FINISHED]:
            audit = url_for("audit.timeline", match=unsettled[0].id)
            return f"{won} {unsettled[0].title} must be settled or cancelled before finalizing.", ("Open it", audit)
        return won, event_form("tournament_finalized")
    unarmed = [each.label for each in club.players.values() if not each.recruits]
    waiting = f" No formations yet: {listed(unarmed)}." if unarmed else ""
    if len(club.players) - len(unarmed) < 2:
        return f"Each player starts with {STARTING_POINTS} army points.{waiting}", event_form(FormationRecruited.kind)
    record = "Record a game", url_for("recording.new_game")
    return how_it_is_won(club) + waiting, record if Opponents(club, state.results()).suggested() else None


KINDS_OF_PLAY = [
    ("true", "A campaign, with rosters"),
    ("false", "Separate games, also in teams"),
]
PAGES = GamePages[ClubState, Game](
    package=__package__,
    folder="microcosmic",
    front=series.front,
    player=player,
    own_page=own_page,
    console=console,
    tournament_forms=TOURNAMENT_FORMS,
    match_forms=MATCH_FORMS,
    creation_inputs=(
        Input("settings/campaign", "Kind of play", "select", KINDS_OF_PLAY, "true"),
        Input(
            "settings/cvp_to_win",
            "Campaign victory points to win (optional)",
            "number",
            hint=f"By default, {USUAL_CVP_TO_WIN}. It can be changed later.",
            required=False,
        ),
        Input("settings/games_each", "Or a number of games for each player (optional)", "number", required=False),
        *series_forms.VENUE_INPUTS,
    ),
    scoring=SCORING,
    own_pages=(recording.pages, firepower.pages),
)
