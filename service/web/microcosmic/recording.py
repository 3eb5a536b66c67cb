"""Entering a campaign game from paper: who played what, what is left of each formation, and who won."""

from typing import Any, NamedTuple

from flask import request
from flask.typing import ResponseReturnValue
from marshmallow import ValidationError

from service.api.endpoints import Call
from service.commands import lookups, microcosmic, posting
from service.commands.posting import Batch
from service.events.corrections import EventVoided
from service.projections.ledger import Ledger
from service.rules.microcosmic.club.arranging import GameArranged
from service.rules.microcosmic.club.books import Veteran, books_of
from service.rules.microcosmic.game.missions.catalogue import MISSIONS
from service.rules.microcosmic.game.slips import GameReported
from service.rules.microcosmic.ruleset import MICROCOSMIC
from service.rules.roles import Role
from service.web import forms, series
from service.web.acts import MATCH_EVENTS, TOURNAMENT_EVENTS
from service.web.forms import NOBODY
from service.web.microcosmic.acts import MISSION_OPTIONS
from service.web.pages import CONSOLE, MATCH, Pages, go_to, nonce, render

pages = Pages("recording", MICROCOSMIC)


class Line(NamedTuple):
    """A formation, with what its inputs show."""

    veteran: Veteran
    key: str
    fielded: bool
    stands: str


@pages.form(f"{CONSOLE}/record", Role.JUDGE)
def new_game(call: Call, tournament: str) -> ResponseReturnValue:
    """The query string says who played what, and the form how it went."""
    errors: forms.Errors = {}
    with call.service.reading(call.caller, tournament) as ledger:
        ledger.detached().tournament.require_a_campaign()
    match, game = request.form.get("match") or series.next_match_id(ledger.tournament, "g"), None
    if "player" in request.args:
        with forms.collecting(errors):
            game = _arranged(match)
            if not forms.posted():
                posting.post(call.service, call.caller, tournament, None, Batch([game]), dry_run=True)
    players = [] if errors or not game else [request.args["player"], request.args["opponent"]]
    if game and forms.posted():
        with forms.collecting(errors):
            microcosmic.record_game(call.service, call.caller, tournament, game.event, _reported(players).event)
            return go_to("console.overview", tournament=tournament, done="game")
    players = [player for player in players if player in ledger.tournament.players]
    return render(
        "microcosmic/record.html",
        ledger,
        match=match,
        terms=None,
        missions=MISSION_OPTIONS,
        mission=MISSIONS.get(request.args.get("mission", "")),
        rosters=_lines(ledger, players),
        replaces=[],
        errors=errors,
    )


@pages.form(f"{MATCH}/record", Role.JUDGE)
def arranged_game(call: Call, tournament: str, match: str) -> ResponseReturnValue:
    """For a game that was arranged beforehand, or whose report was wrong."""
    errors: forms.Errors = {}
    with call.service.reading(call.caller, tournament) as ledger:
        ledger.detached().tournament.require_a_campaign()
        view, stream = lookups.match_of(ledger, match), ledger.match(match)
    terms = stream.state.fixture
    if forms.posted():
        with forms.collecting(errors):
            voids = [
                MATCH_EVENTS.deserialize(
                    forms.event_from(
                        MATCH_EVENTS, request.form, type=EventVoided.kind, target=seq, id=f"{nonce()}.{seq}"
                    )
                )
                for seq in request.form.getlist("replaces", type=int)
            ]
            batch = Batch([*voids, _reported(list(terms.players), id=nonce())])
            posting.post(call.service, call.caller, tournament, match, batch)
            return go_to("audit.timeline", tournament=tournament, match=match, done="game")
    known = {
        f"{player}/{each.id}": each.stands_left for player, army in view.deployments.items() for each in army.formations
    }
    return render(
        "microcosmic/record.html",
        ledger,
        match=match,
        terms=terms,
        mission=terms.mission,
        winner=view.outcome and (view.winner or NOBODY),
        rosters=_lines(ledger, list(terms.players), match, known),
        replaces=[entry.seq for entry in stream.timeline.counted() if isinstance(entry.event, GameReported)],
        errors=errors,
    )


def _arranged(match: str) -> Any:
    player, opponent, mission = (request.args.get(name, "") for name in ("player", "opponent", "mission"))
    if player == opponent:
        raise ValidationError({"opponent": ["Choose another player."]})
    attacker = player if mission in MISSIONS and MISSIONS[mission].has_attacker else None
    sides = [{"players": [player]}, {"players": [opponent]}]
    return TOURNAMENT_EVENTS.deserialize(
        {"type": GameArranged.kind, "match": match, "mission": mission, "sides": sides, "attacker": attacker}
    )


def _reported(players: list[str], **envelope: str) -> Any:
    posted = forms.event_from(MATCH_EVENTS, request.form, type=GameReported.kind, **envelope)
    typed, stands = posted.get("stands", {}), {player: dict[str, Any]() for player in players}
    for key in request.form.getlist("fielded"):
        player, _, formation = key.partition("/")
        stands.setdefault(player, {})[formation] = typed.get(player, {}).get(formation, "")
    if posted.get("winner") == NOBODY:
        posted["winner"] = None
    return MATCH_EVENTS.deserialize(posted | {"stands": stands})


def _lines(
    ledger: Ledger, players: list[str], match: str | None = None, known: dict[str, int] | None = None
) -> dict[str, list[Line]]:
    """By player. They show what was typed, or else what is `known` of the game, or else all who are fit, unharmed."""
    books = books_of(ledger.tournament, ledger.reports(), before=ledger.tournament.fixtures.get(match))

    def line(player: str, veteran: Veteran) -> Line:
        key = f"{player}/{veteran.formation.id}"
        if forms.posted():
            return Line(veteran, key, key in request.form.getlist("fielded"), request.form.get(f"stands/{key}", ""))
        return Line(
            veteran, key, key in known if known else True, str((known or {}).get(key, veteran.formation.stands))
        )

    return {player: [line(player, each) for each in books.accounts[player].veterans.values()] for player in players}
