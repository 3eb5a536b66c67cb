"""Entering a campaign game from paper: who played what, what is left of each formation, and who won."""

from collections import defaultdict
from collections.abc import Mapping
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
from service.rules.microcosmic.game.troops import Fate
from service.rules.microcosmic.game.view import ArmyDeployment
from service.rules.microcosmic.ruleset import MICROCOSMIC
from service.rules.roles import Role
from service.web import forms
from service.web.acts import MATCH_EVENTS, TOURNAMENT_EVENTS
from service.web.event_forms import id_for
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
    never_arrived: bool


@pages.form(f"{CONSOLE}/record", Role.JUDGE)
def new_game(call: Call, tournament: str) -> ResponseReturnValue:
    """The query string says who played what, and the form how it went."""
    errors: forms.Errors = {}
    with call.service.reading(call.caller, tournament) as live:
        ledger = live.detached()
    ledger.tournament.require_a_campaign()
    # The form's id is in the address, so that going back to it cannot record the game a second time.
    form, game = id_for(f"form {request.args.get('form') or nonce()}"), None
    if not forms.posted() and (match := microcosmic.recorded_as(ledger, form)):
        return go_to("audit.timeline", tournament=tournament, match=match, done="game_before")
    if "player" in request.args:
        with forms.collecting(errors):
            game = _arranged(ledger.tournament.free_id("g"))
            if not forms.posted():
                posting.post(call.service, call.caller, tournament, None, Batch([game]), dry_run=True)
    players = [] if errors or not game else [request.args["player"], request.args["opponent"]]
    if game and forms.posted():
        with forms.collecting(errors):
            microcosmic.record_game(call.service, call.caller, tournament, form, game.event, _reported(players).event)
            return go_to("console.overview", tournament=tournament, done="game")
    players = [player for player in players if player in ledger.tournament.players]
    return render(
        "microcosmic/record.html",
        ledger,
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
    with call.service.reading(call.caller, tournament) as live:
        view, stream, ledger = lookups.match_of(live, match), live.match(match), live.detached()
    ledger.tournament.require_a_campaign()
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
    return render(
        "microcosmic/record.html",
        ledger,
        terms=terms,
        mission=terms.mission,
        winner=view.outcome and (view.winner or NOBODY),
        rosters=_lines(ledger, list(terms.players), match, view.deployments),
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
    never_arrived = defaultdict(list)
    for key in request.form.getlist("late"):
        player, _, formation = key.partition("/")
        never_arrived[player].append(formation)
    if posted.get("winner") == NOBODY:
        posted["winner"] = None
    return MATCH_EVENTS.deserialize(posted | {"stands": stands, "never_arrived": dict(never_arrived) or None})


def _lines(
    ledger: Ledger, players: list[str], match: str | None = None, known: Mapping[str, ArmyDeployment] | None = None
) -> dict[str, list[Line]]:
    """By player. They show what was typed, or else what is `known` of the game, or else all who are fit, unharmed."""
    books = books_of(ledger.tournament, ledger.reports(), before=ledger.tournament.fixtures.get(match))

    def line(player: str, veteran: Veteran) -> Line:
        key, form, full = f"{player}/{veteran.formation.id}", request.form, str(veteran.formation.stands)
        if forms.posted():
            return Line(
                veteran,
                key,
                key in form.getlist("fielded"),
                form.get(f"stands/{key}", full),
                key in form.getlist("late"),
            )
        if not known or player not in known:
            return Line(veteran, key, not veteran.misses_next_game, full, False)
        for each in known[player].formations:
            if each.id == veteran.formation.id:
                return Line(veteran, key, True, str(each.stands_left), each.fate is Fate.IN_RESERVE)
        return Line(veteran, key, False, full, False)

    return {player: [line(player, each) for each in books.accounts[player].veterans.values()] for player in players}
