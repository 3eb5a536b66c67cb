"""The parts of a game's scoring page that list its formations."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from service.domain.ruleset import Kinds
from service.domain.words import counted, spoken
from service.games.microcosmic.rules.game.losses import (
    FormationDestroyed,
    FormationRallied,
    FormationRouted,
    StandsCounted,
)
from service.games.microcosmic.rules.game.missions.breakthrough import FormationExited
from service.games.microcosmic.rules.game.missions.escalating_engagement import FormationArrived
from service.games.microcosmic.rules.game.missions.snatch_and_grab import MarkerPickedUp, SnatchAndGrab
from service.games.microcosmic.rules.game.rerolls import RerollUsed
from service.games.microcosmic.rules.game.state import Game
from service.games.microcosmic.rules.game.troops import Fate, Fielded
from service.web.boards import Button, Buttons, Panel, Row
from service.web.forms import Input

LONGEST_LIST = 50  # of stands to choose from. A larger count is typed
TAPS: Kinds = (FormationArrived, FormationRouted, FormationRallied, FormationDestroyed, FormationExited, RerollUsed)


def armies(game: Game, buttons: Buttons, players: Sequence[str]) -> Iterator[Panel]:
    for player in players:
        rows = [
            Row(each.formation.name, _status(each), _taps(game, buttons, each), is_out=each.fate is Fate.DESTROYED)
            for each in game.troops.of_player(player)
        ]
        yield Panel(game.fixture.names[player], rows)


def _taps(game: Game, buttons: Buttons, fielded: Fielded) -> list[Button]:
    """Less those that no other tap could make possible."""
    rerolls = fielded.rerolls - fielded.rerolls_used
    never: dict[type, bool] = {
        RerollUsed: not rerolls,
        FormationExited: fielded.side != game.fixture.attacker,
    }
    kinds = (kind for kind in TAPS if not never.get(kind))
    taps = buttons.of(*kinds, owner=fielded.owner, formation=fielded.formation.id)
    return [_as_the_last(each) if isinstance(each.event, RerollUsed) and rerolls == 1 else each for each in taps]


def _as_the_last(reroll: Button) -> Button:
    return replace(reroll, forecast=reroll.forecast._replace(until=(*reroll.forecast.until, RerollUsed)))


def _status(fielded: Fielded) -> str:
    facts = [counted(fielded.formation.cost, "point")]
    if fielded.fate is not Fate.STEADY:
        facts += ["off the board" if fielded.fate is Fate.EXITED else spoken(fielded.fate)]
    facts += [f"{fielded.stands} of {fielded.formation.stands} stands"] * (fielded.is_counted and fielded.has_survived)
    facts += [f"{fielded.rerolls - fielded.rerolls_used} of {fielded.rerolls} rerolls left"] * bool(fielded.rerolls)
    return ", ".join(facts)


def stands(game: Game, buttons: Buttons, players: Sequence[str], *, after_the_game: bool) -> Iterator[Panel]:
    """They decide experience, so a campaign game asks for them once it has ended."""
    is_asked = game.fixture.in_campaign and not game.in_play
    if after_the_game != is_asked or game.slip:
        return
    rows = [
        _count(game, each, counts)
        for player in players
        for each in game.troops.of_player(player)
        for counts in [buttons.of(StandsCounted, owner=player, formation=each.formation.id)]
        if any(button.is_open for button in counts)
    ]
    if is_asked and rows:
        hint = "Each gains 1 XP if it is over half strength. One that is not counted is taken to be whole."
        yield Panel("Count the survivors", rows, hint, is_urgent=True)
    else:
        yield Panel("Stands left", rows, is_folded=True)


def _count(game: Game, fielded: Fielded, counts: Sequence[Button]) -> Row:
    full = fielded.formation.stands
    options = [(left, str(left)) for left in range(full, 0, -1)] if full <= LONGEST_LIST else []
    return Row(
        game.describe(fielded),
        f"{fielded.stands} of {full}" if fielded.is_counted else f"not counted, of {full}",
        [replace(button, label="Count") for button in counts],
        [Input("stands", "Stands left", "select" if options else "number", options)],
        is_sent_on_choice=bool(options),
    )


def markers(game: Game, buttons: Buttons) -> Iterator[Panel]:
    if not isinstance(game.mission, SnatchAndGrab):
        return
    rows = []
    for marker in game.mission.objectives(game.troops):
        carriers = [
            replace(each, label=each.candidate.about)
            for each in buttons.of(MarkerPickedUp, **marker.target)
            if not game.formation(each.event.owner, each.event.formation).formation.aircraft
        ]
        rows.append(Row(marker.name, marker.status, carriers, is_folded=True))
    yield Panel("Markers", rows, "Open one to say who picks it up.")
