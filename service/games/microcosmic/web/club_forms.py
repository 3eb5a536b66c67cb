"""What is entered for a campaign or a club, by a judge or by a player for themselves."""

from collections.abc import Callable

from marshmallow import ValidationError

from service.domain.event import Payload
from service.domain.views import Status
from service.domain.words import counted
from service.games.microcosmic.rules.club.arranging import GameArranged
from service.games.microcosmic.rules.club.books import Account, books_of
from service.games.microcosmic.rules.club.creating import CampaignLengthChanged
from service.games.microcosmic.rules.club.membership import CampaignLeft, OptionalRulesAgreed
from service.games.microcosmic.rules.club.opponents import open_game_of
from service.games.microcosmic.rules.club.recruiting import ArmyChosen, FormationAmended, FormationRecruited
from service.games.microcosmic.rules.game.result import NOT_BEGUN
from service.games.microcosmic.state import ClubContext
from service.games.microcosmic.web import arranging_form
from service.games.microcosmic.web.game_forms import ARMIES
from service.web import series_forms
from service.web.event_forms import EventForm
from service.web.forms import Input, Values, by_name
from service.web.fresh_ids import fresh_id
from service.web.series_forms import OwnForm

LENGTHS = [("cvp_to_win", "CVP to win"), ("games_each", "Games for each player"), ("games", "Games in all")]


def _who(
    context: ClubContext, may: Callable[[Account], bool], more: Callable[[Account], str] = lambda _: ""
) -> list[Input]:
    """A choice among those who `may`. A player has none to make, and the form is not theirs unless they may."""
    club = context.tournament
    accounts = books_of(club, context.results).accounts if club.campaign else {}
    labels = {
        player: each.member.label + more(each)
        for player, each in accounts.items()
        if context.player in (None, player) and not each.member.has_left and may(each)
    }
    if context.player in labels:
        return [Input("player", "", "hidden", value=context.player), Input("", labels[context.player], "heading")]
    return [Input("player", "Player", "select", by_name(labels, labels))]


def _recruit_inputs(context: ClubContext) -> list[Input]:
    def may(account: Account) -> bool:
        game = open_game_of(context.tournament, context.results, account.member.id)
        is_playing = game and context.results.get(game.id, NOT_BEGUN).status is Status.IN_PROGRESS
        return account.army_points > 0 and not is_playing

    return [
        *_who(context, may, lambda account: f" ({counted(account.army_points, 'army point')})"),
        Input("name", "Name of the formation"),
        Input("cost", "Cost", "number", is_short=True),
        Input("stands", "Stands", "number", is_short=True),
        Input("aircraft", "Kind", "checks", [("true", "Aircraft")]),
    ]


def _amendment_inputs(context: ClubContext) -> list[Input]:
    formations = [
        (
            f"{member.id}/{it.id}",
            f"{member.label}'s {it.name} ({counted(it.cost, 'point')}, {counted(it.stands, 'stand')})",
        )
        for member in context.tournament.players.values()
        for it in (recruit.formation for recruit in member.recruits)
    ]
    return [
        Input("which", "Formation", "select", formations),
        Input("name", "New name", required=False),
        Input("cost", "New cost", "number", required=False, is_short=True),
        Input("stands", "New stands", "number", required=False, is_short=True),
        Input("aircraft", "Aircraft", "select", [("true", "Yes"), ("false", "No")], required=False),
    ]


def _amendment(posted: Payload, values: Values, _context: ClubContext) -> Payload:
    player, _, formation = values.get("which", "").partition("/")
    return posted | {"player": player, "formation": formation}


def _length_inputs(context: ClubContext) -> list[Input]:
    club = context.tournament
    by = next((name for name, _ in LENGTHS if getattr(club, name)), "")
    number = Input("number", "How many", "number", value=by and getattr(club, by))
    return [Input("by", "It is decided by", "select", LENGTHS, by), number]


def _length(posted: Payload, values: Values, _context: ClubContext) -> Payload:
    number = values.get("number", 0, type=int)
    if not 1 <= number <= 999:
        raise ValidationError({"number": ["Give a whole number from 1 to 999."]})
    return posted | {name: number for name, _ in LENGTHS if name == values.get("by")}


_OWN: dict[str, EventForm[ClubContext]] = {
    GameArranged.kind: arranging_form.FORM,
    FormationRecruited.kind: OwnForm(
        "Recruit a formation",
        "It costs army points, and starts with no experience. A judge can mend a mistake.",
        "The formation is recruited.",
        _recruit_inputs,
        complete=lambda posted, _values, _context: posted | {"formation": fresh_id()},
        refusals_at={"not_enough_army_points": "cost", "formation_repeated": "name"},
    ),
    FormationAmended.kind: OwnForm(
        "Amend a formation",
        "Fill in only what changes. It keeps its experience, and games already played keep it as it was.",
        inputs=_amendment_inputs,
        complete=_amendment,
        refusals_at={"formation_repeated": "name"},
        is_for_players=False,
    ),
    ArmyChosen.kind: OwnForm(
        "Choose an army",
        "It gives the roster its own ploy.",
        inputs=lambda context: [*_who(context, lambda it: not it.member.army), Input("army", "Army", "select", ARMIES)],
    ),
    CampaignLeft.kind: OwnForm(
        "Leave the campaign",
        "The results stand, and there are no more games. A judge can take it back.",
        inputs=lambda context: _who(
            context, lambda it: not open_game_of(context.tournament, context.results, it.member.id)
        ),
    ),
    CampaignLengthChanged.kind: OwnForm(
        "Change the campaign's length",
        "It counts from the first game. To end on a date, finalize it then: most CVP wins.",
        inputs=_length_inputs,
        complete=_length,
        is_for_players=False,
    ),
    OptionalRulesAgreed.kind: OwnForm(
        "Agree the optional rules",
        "They hold for games that are arranged from now on, and change no score.",
        inputs=lambda context: [
            Input("rules", "In use", "checks", arranging_form.OPTIONAL_RULES, context.tournament.optional_rules)
        ],
        is_for_players=False,
    ),
}
TOURNAMENT_FORMS = series_forms.tournament_forms(_OWN, "game")
