"""The battalion battle's pages."""

from functools import partial

from flask import url_for
from flask.typing import ResponseReturnValue

from service.domain.event import AnyEvent
from service.domain.ruleset import Kinds
from service.games.battalion.rules import arrivals, breakouts, defence, losses, orders, turns
from service.games.battalion.rules.creating import FEWEST_PLAYERS, MOST_PLAYERS, BattleArranged
from service.games.battalion.rules.muster import CompanyMustered
from service.games.battalion.state import BattalionContext, BattalionState, BattleContext
from service.games.battalion.web import choices
from service.http.calls import Call
from service.web import series
from service.web.field_inputs import Options
from service.web.game_pages import GamePages
from service.web.schema_forms import Guide, Posted, as_typed, id_for

HINTS = {
    BattleArranged.kind: f"Sets {FEWEST_PLAYERS} to {MOST_PLAYERS} players on two sides. To take it back, cancel it.",
    "sides/commander": "The commander-in-chief: one of this side's players, who need not field a company.",
    "name": "By default, it is numbered.",
    "company": "",
    "platoon": "",
    f"{CompanyMustered.kind}/platoons": "The name of each, one a line.",
}


def _series_options(kind: type[AnyEvent], context: BattalionContext) -> dict[str, Options]:
    options = series.tournament_options(kind, context)
    return options | {"sides/commander": options["player"]}


def _complete_for_a_battle(posted: Posted, context: BattleContext) -> Posted:
    if posted["type"] == CompanyMustered.kind:
        taken = context.state.companies
        replaced = taken.get(posted.get("company", ""))  # later entries know its platoons by their ids
        ids = {replaced.platoon_name(each): each for each in replaced.platoons} if replaced else {}
        lists = {
            name: [ids.get(each) or id_for(each) for each in posted.get(name, ())] for name in ("platoons", "reserves")
        }
        lists["platoon_names"] = posted.get("platoons", [])
        wanted = id_for(posted.get("name") or f"Company {len(taken) + 1}")
        return {"company": f"{wanted}-{len(taken) + 1}" if wanted in taken else wanted} | posted | lists
    if "platoon" in posted:
        posted["company"], _, posted["platoon"] = posted["platoon"].partition("/")
    if "platoons" in posted:
        posted["platoons"] = [each.removeprefix(f"{posted.get('company')}/") for each in posted["platoons"]]
    return posted


def _as_typed(event: AnyEvent) -> dict[str, str]:
    if not isinstance(event, CompanyMustered):
        return as_typed(event)
    names = dict(zip(event.platoons, event.platoon_names or event.platoons, strict=True))
    lists = {"platoons": "\n".join(names.values()), "reserves": "\n".join(names[each] for each in event.reserves)}
    return {name: text for name, text in (as_typed(event) | lists).items() if name != "platoon_names"}


def console(call: Call, state: BattalionState) -> ResponseReturnValue:
    tournament = state.head.tournament
    if going_on := [tile.meeting for tile in series.tiles(state) if not tile.summary.source]:
        situation = f"{going_on[0].title} is open."
        button = "Log what happens", url_for("audit.timeline", tournament=tournament, match=going_on[0].id)
    elif len(state.tournament.players) < FEWEST_PLAYERS:
        situation, button = (
            f"A battle takes {FEWEST_PLAYERS} to {MOST_PLAYERS} players.",
            ("Add players", url_for("console.players", tournament=tournament)),
        )
    else:
        situation = "No battle is open."
        button = "Arrange a battle", url_for("form_page.on_tournament", tournament=tournament, name=BattleArranged.kind)
    offered: Kinds = [BattleArranged] if len(state.tournament.players) >= FEWEST_PLAYERS else []
    return series.console(call, state, PAGES.tournament_forms, (situation, button), offered)


PAGES = GamePages(
    front=series.front,
    player=series.results,
    console=console,
    tournament_forms=series.tournament_forms(
        {BattleArranged: "Arrange a battle"},
        Guide(_series_options, partial(series.with_ids, prefix="b"), HINTS),
        "battle",
    ),
    match_forms=series.match_forms(
        {
            CompanyMustered: "Muster a company",
            defence.BattleMusterClosed: "Close the muster",
            defence.BattleRollOffWon: "Roll off to defend",
            orders.BattleOrdersGiven: "Give sealed orders",
            turns.BattleTurnStarted: "Start the attacker's turn",
            turns.BattleTurnHandedOver: "Start the defender's turn",
            orders.CompanyCommitted: "Commit a company",
            arrivals.CompanyDiceRolled: "Roll for reinforcements",
            arrivals.PlatoonLeftReserve: "Bring on a reserve",
            breakouts.PlatoonBrokeOut: "Break out",
            breakouts.PlatoonEntryChecked: "Check a breakout's entry",
            losses.PlatoonDestroyed: "Destroy a platoon",
            losses.CompanyBroke: "Break a company",
            turns.BattleTimeCalled: "Call time",
        },
        Guide(choices.options, _complete_for_a_battle, HINTS),
    ),
    creation_inputs=(),
    scorers_page=series.scorers_page,
    offered_in=choices.offered_in,
    waits_for=choices.waits_for,
    as_typed=_as_typed,
)
