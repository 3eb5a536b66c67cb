from flask import url_for
from flask.typing import ResponseReturnValue

from service.domain.ruleset import Kinds
from service.domain.words import listed
from service.games.microcosmic.commands import roster_of
from service.games.microcosmic.presenters.roster import roster_sheet
from service.games.microcosmic.rules.club.arranging import GameArranged
from service.games.microcosmic.rules.club.books import STARTING_POINTS
from service.games.microcosmic.rules.club.creating import CampaignLengthChanged, how_it_is_won
from service.games.microcosmic.rules.club.recruiting import ArmyChosen, FormationAmended, FormationRecruited
from service.games.microcosmic.rules.club.state import USUAL_CVP_TO_WIN, Club
from service.games.microcosmic.state import ClubState
from service.games.microcosmic.web import recording
from service.games.microcosmic.web.choices import offered_in
from service.games.microcosmic.web.event_forms import MATCH_FORMS, TOURNAMENT_FORMS
from service.http.calls import Call
from service.web import series
from service.web.forms import Input
from service.web.game_pages import GamePages
from service.web.pages import render


def player(call: Call, state: ClubState, player: str) -> ResponseReturnValue:
    if not state.tournament.campaign:
        return series.results(call, state, player)
    roster = roster_sheet(state, roster_of(state, player))
    return render(
        "series/player.html",
        state,
        player=player,
        roster=roster,
        pdf=url_for("MicroCosmic.print_roster", tournament=state.head.tournament, player=player),
        tiles=series.tiles(state, player),
    )


def console(call: Call, state: ClubState) -> ResponseReturnValue:
    club: Club = state.tournament
    games: Kinds = [GameArranged] if len(club.players) > 1 else []
    rosters: Kinds = [FormationRecruited, FormationAmended, ArmyChosen]
    offered: Kinds = [*rosters, *games, CampaignLengthChanged] if club.campaign else games
    return series.console(call, state, TOURNAMENT_FORMS, _next_step(state), offered)


def _next_step(state: ClubState) -> tuple[str, tuple[str, str]]:
    club: Club = state.tournament
    tournament, names = state.head.tournament, club.display_names()

    def event_form(name: str) -> tuple[str, str]:
        return TOURNAMENT_FORMS[name].title, url_for("form_page.on_tournament", tournament=tournament, name=name)

    if len(club.players) < 2:
        return "A game takes two players or more.", ("Add players", url_for("console.players", tournament=tournament))
    if not club.campaign:
        return how_it_is_won(club), event_form(GameArranged.kind)
    if champions := state.standings().champions:
        won = f"The campaign is won by {listed(map(names.get, champions))}."
        if unsettled := [tile.meeting for tile in series.tiles(state) if not tile.summary.source]:
            audit = url_for("audit.timeline", tournament=tournament, match=unsettled[0].id)
            return f"{won} {unsettled[0].title} must be settled or cancelled before finalizing.", ("Open it", audit)
        return won, event_form("tournament_finalized")
    unarmed = [names[each.id] for each in club.players.values() if not each.recruits]
    waiting = f" No formations yet: {listed(unarmed)}." if unarmed else ""
    if len(club.players) - len(unarmed) < 2:
        return f"Each player starts with {STARTING_POINTS} army points.{waiting}", event_form(FormationRecruited.kind)
    return how_it_is_won(club) + waiting, ("Record a game", url_for("recording.new_game", tournament=tournament))


KINDS_OF_PLAY = [
    ("true", "A campaign, with rosters"),
    ("false", "Separate games, also in teams"),
]
PAGES = GamePages(
    package=__package__,
    folder="microcosmic",
    front=series.front,
    player=player,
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
    ),
    notices={"game": "The game is recorded."},
    scorers_page=series.scorers_page,
    offered_in=offered_in,
    own_pages=(recording.pages,),
)
