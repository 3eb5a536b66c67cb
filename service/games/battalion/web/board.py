"""A battle's scoring page. A player's own side comes first, and only their own companies start unfolded."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from service.domain.words import listed
from service.games.battalion.presenters.forces import side_title
from service.games.battalion.rules.endings import BattleConceded
from service.games.battalion.rules.objectives import Ground, contested, held_on
from service.games.battalion.rules.places import BattleTable
from service.games.battalion.rules.slips import BattleReported
from service.games.battalion.rules.state import Battle
from service.games.battalion.rules.turns import BattleTimeCalled, BattleTurnHandedOver, BattleTurnStarted
from service.games.battalion.state import BattleContext
from service.games.battalion.web import companies, preparing
from service.games.battalion.web.forecasts import with_forecasts
from service.web.boards import Board, Buttons, Panel, Row, ShownScore
from service.web.forms import Input

ZONES_CLEAR = Input(
    "zones_clear", "Are both zones clear of the attacker?", "select", [("false", "No"), ("true", "Yes")], "false"
)


def board(context: BattleContext, buttons: Buttons) -> Board:
    battle, fixture = context.state, context.state.fixture
    own_side = fixture.side_of(context.player) if context.player else None
    sides = sorted(fixture.sides, key=lambda side: side != own_side)
    buttons = with_forecasts(battle, buttons)
    if battle.to_play:
        panels = list(_in_play(battle, buttons, sides, context.player))
    else:
        panels = [preparing.next_step(battle, buttons, sides, own_side)] if battle.in_play else []
        panels += [preparing.mustered(battle, buttons, side, context.player) for side in sides]
    scores = [_score(battle, side) for side in sides if battle.to_play]
    return Board([*panels, _endings(battle, buttons)], _stage(battle), scores)


def _stage(battle: Battle) -> str:
    if not battle.to_play:
        return "Before turn 1" if battle.in_play else ""
    return f"Turn {battle.turn}" + f", {battle.fixture.side_name(battle.to_play)} to play" * battle.in_play


def _score(battle: Battle, side: str) -> ShownScore:
    score = battle.scores()[side]
    left = score.platoons - score.platoons_lost
    return ShownScore(side_title(battle, side), str(left), f"of {score.platoons} platoons left")


def _in_play(battle: Battle, buttons: Buttons, sides: Sequence[str], player: str | None) -> Iterator[Panel]:
    every = sorted((each for side in sides for each in battle.companies_of(side)), key=lambda it: it.player != player)
    if not battle.decision:
        checks = [companies.commanders_check(battle, buttons, each) for each in every if each.id in battle.checks_due]
        if checks:
            yield Panel("The commander-in-chief's check", checks, is_urgent=True)
        starting = [row for each in every for row in companies.starting_step(battle, buttons, each)]
        yield Panel("As the turn starts", starting)
        yield _next_half(battle, buttons)
    tables = [Row(table.label.capitalize(), _table(battle, table, sides)) for table in BattleTable]
    yield Panel("The three tables", tables)
    yield from (companies.panel(battle, buttons, each, is_own=each.player == player) for each in every)


def _next_half(battle: Battle, buttons: Buttons) -> Panel:
    attacker, defender = map(battle.fixture.side_name, (battle.attacker, battle.defender))
    held = [_objectives_held(battle, each) for each in contested(battle)]
    starts, hands_over = (
        [replace(each, label=f"Start {name}'s turn", is_primary=True) for each in buttons.of(kind)]
        for kind, name in ((BattleTurnStarted, attacker), (BattleTurnHandedOver, defender))
    )
    rows = [Row(f"Objectives that {attacker} holds", "", starts, held), Row("", "", hands_over, [ZONES_CLEAR])]
    return Panel("When all three tables are ready", rows)


def _objectives_held(battle: Battle, ground: Ground) -> Input:
    counts = [(str(count), str(count)) for count in range(ground.objectives + 1)]
    return Input(ground.field, ground.title, "select", counts, str(battle.held[ground.field]))


def _table(battle: Battle, table: BattleTable, sides: Sequence[str]) -> str:
    if end := battle.ended_flanks.get(table):
        return f"Ended in turn {end.turn}: {end.why}."
    sentences = []
    for side in sides:
        there = (each for each in battle.companies_of(side) if any(it.is_on(table) for it in battle.platoons_of(each)))
        names = (each.label + " (air support)" * (battle.air.get((table, side)) == each.id) for each in there)
        sentences.append(f"{battle.fixture.side_name(side)}: {listed(names) or 'nobody'}.")
    return " ".join([*sentences, f"Objectives held by the attacker: {held_on(battle, table)}."])


def _endings(battle: Battle, buttons: Buttons) -> Panel:
    conceding = [
        replace(each, question=f"{each.candidate.about} gives up, and loses the battle?")
        for each in buttons.of(BattleConceded)
    ]
    time = [replace(each, question="Play stops, and the defender wins?") for each in buttons.of(BattleTimeCalled)]
    rows = [
        Row(buttons=time),
        *(Row(each.candidate.about, buttons=[each]) for each in conceding),
        Row("Kept on paper", buttons=buttons.of(BattleReported)),
    ]
    return Panel("End the battle" if battle.in_play else "The players' word", rows, is_folded=bool(battle.to_play))
