"""What is entered in a game on a form, being too much for a tap."""

from service.domain.event import Payload
from service.domain.words import counted
from service.games.microcosmic.rules.armies import Army
from service.games.microcosmic.rules.club.calling_up import fit_to_fight
from service.games.microcosmic.rules.game.fielding import ArmyFielded, RosterFielded
from service.games.microcosmic.rules.game.preparing import FormationsCombined
from service.games.microcosmic.rules.game.slips import GameReported
from service.games.microcosmic.state import GameContext
from service.games.microcosmic.web import army_lists, report_form
from service.games.microcosmic.web.army_lists import ArmyLine
from service.web import series_forms
from service.web.event_forms import EventForm
from service.web.forms import Input, Values
from service.web.fresh_ids import ids_for, renames
from service.web.series_forms import OwnForm, chosen

ARMIES = [(army.value, army.label.title()) for army in Army]
RESERVES = "At least half the points start in reserve."


def _whose(context: GameContext, field: str = "player") -> tuple[str, list[Input]]:
    """The player that the button was for."""
    names = context.state.fixture.names
    player = chosen(field) if chosen(field) in names else context.player or next(iter(names))
    return player, [Input(field, "", "hidden", value=player), Input("", names[player], "heading")]


def _replaced_army(context: GameContext, player: str) -> ArmyFielded | None:
    old = context.replacing(ArmyFielded)
    return old if old and old.player == player else None


def _army_inputs(context: GameContext) -> list[Input]:
    (player, inputs), terms = _whose(context), context.state.fixture
    old = _replaced_army(context, player)
    hint = (
        f"One a line, with its cost and its stands: {army_lists.EXAMPLE}. Add “aircraft” to one that flies. "
        f"At most {counted((terms.limits or {}).get(player, 0), 'point')} in all. Rows of a spreadsheet can be pasted."
    )
    hint += f" {RESERVES} Add “reserve” to each of those." * terms.mission.has_reserves
    army = Input("army", "Army (optional)", "select", ARMIES, old and old.army, "For its own ploy.", required=False)
    return [*inputs, Input("list", "Formations", "textarea", value=_as_typed(old) if old else "", hint=hint), army]


def _as_typed(army: ArmyFielded) -> str:
    lines = (ArmyLine(it.name, it.cost, it.stands, it.aircraft, it.id in army.reserves) for it in army.formations)
    return army_lists.as_text(lines)


def _names_in(army: ArmyFielded) -> dict[str, str]:
    return {each.id: each.name for each in army.formations}


def _army(posted: Payload, values: Values, context: GameContext) -> Payload:
    lines, old = army_lists.read_army(values.get("list", "")), _replaced_army(context, posted.get("player", ""))
    ids = ids_for([line.name for line in lines], _names_in(old) if old else {})
    return posted | {
        "formations": [
            {"id": id_, "name": line.name, "cost": line.cost, "stands": line.stands, "aircraft": line.aircraft}
            for id_, line in zip(ids, lines, strict=True)
        ],
        "reserves": [id_ for id_, line in zip(ids, lines, strict=True) if line.in_reserve],
    }


def _roster_inputs(context: GameContext) -> list[Input]:
    (player, inputs), terms, old = _whose(context), context.state.fixture, context.replacing(RosterFielded)
    fit = fit_to_fight(context.tournament, context.results, terms, player) if terms.in_campaign else []
    if not fit:
        return [*inputs, Input("", "No formation is fit to fight, so none is fielded.", "heading")]
    options = [(it.formation.id, f"{it.formation.name} ({counted(it.formation.cost, 'point')})") for it in fit]
    start = old if old and old.player == player else RosterFielded(player, tuple(it.formation.id for it in fit))
    fought = Input("formations", "Fielded", "checks", options, start.formations)
    reserves = Input("reserves", "Of those, in reserve", "checks", options, start.reserves, RESERVES)
    return [*inputs, fought, *[reserves] * terms.mission.has_reserves]


def _combining_inputs(context: GameContext) -> list[Input]:
    (owner, inputs), old = _whose(context, "owner"), context.replacing(FormationsCombined)
    options = [(each.formation.id, each.formation.name) for each in context.state.troops.of_player(owner)]
    ticked, name = (old.formations, old.name) if old else ((), "")
    return [
        *inputs,
        Input("formations", "Formations", "checks", options, ticked),
        Input("name", "Their new name", value=name),
    ]


MATCH_FORMS: dict[str, EventForm[GameContext]] = {
    ArmyFielded.kind: OwnForm(
        "Field an army",
        "Until play begins, Undo on the scoring page takes it back.",
        "The army is fielded.",
        _army_inputs,
        complete=_army,
        queries=renames(ArmyFielded, _names_in),
        refusals_at=dict.fromkeys(("unreadable_army", "over_the_limit", "reserves_too_small", "no_reserves"), "list"),
    ),
    RosterFielded.kind: OwnForm(
        "Field an army",
        "There is no points limit. A formation that was destroyed in its last game misses this one.",
        "The army is fielded.",
        _roster_inputs,
        refusals_at={"reserves_too_small": "reserves", "formation_not_fielded": "reserves"},
    ),
    FormationsCombined.kind: OwnForm(
        "Combine formations", "They are one formation for the whole game.", inputs=_combining_inputs
    ),
    GameReported.kind: report_form.FORM,
    **series_forms.SERIES_MATCH_FORMS,
}
