"""The rows of a company in play: those that wait on the table, and its own panel."""

from collections.abc import Iterator
from dataclasses import replace

from service.domain.words import counted
from service.games.battalion.presenters.battle import check_to_come
from service.games.battalion.presenters.forces import platoon_place, remarks, team_place
from service.games.battalion.rules.arrivals import CompanyDiceRolled, PlatoonLeftReserve, marching, next_dice
from service.games.battalion.rules.breakouts import PlatoonBrokeOut, could_go_with
from service.games.battalion.rules.entering import PlatoonEntryChecked, TeamArrived
from service.games.battalion.rules.forces import Company
from service.games.battalion.rules.losses import CompanyBroke, PlatoonDestroyed, TeamDestroyed
from service.games.battalion.rules.orders import CompanyCommitted
from service.games.battalion.rules.places import LOST, FlankHalf, PlatoonPlace
from service.games.battalion.rules.state import Battle
from service.web.boards import Buttons, Panel, Row
from service.web.forms import Input

HALF = Input(
    "half", "By which half of the edge", "select", [(it.value, it.capitalize()) for it in FlankHalf], required=False
)


def commanders_check(battle: Battle, buttons: Buttons, company: Company) -> Row:
    commander = battle.fixture.commander_name(company.side)
    question = f"{commander} withdraws, and {battle.fixture.side_name(company.side)} loses the battle?"
    outcomes = [
        replace(each, question="" if each.event.commander_passed else question)
        for each in buttons.of(CompanyBroke, company=company.id)
    ]
    return Row(f"{company.label} is wiped out", f"{commander}, its commander-in-chief, checks morale.", outcomes)


def starting_step(battle: Battle, buttons: Buttons, company: Company) -> Iterator[Row]:
    """Each row shows only while it has a button, which is mostly in its own side's half of the turn."""
    commitments = [
        replace(each, label=each.event.table.label.capitalize())
        for each in buttons.of(CompanyCommitted, company=company.id)
        if each.event.table not in battle.ended_flanks
    ]
    yield Row(f"Commit {company.label}", buttons=commitments, is_folded=True)
    if roll := next_dice(battle, company):
        yield _roll(battle, buttons, company, *roll)
    for platoon in battle.platoons_of(company):
        if platoon.place is PlatoonPlace.BREAKING_OUT:
            checks = buttons.of(PlatoonEntryChecked, company=company.id, platoon=platoon.id)
            yield Row(f"{platoon.title} {check_to_come(battle, platoon)}", buttons=checks, is_folded=True)
    for team in battle.teams_of(company):
        yield Row(team.title, buttons=buttons.of(TeamArrived, company=company.id, team=team.id))
    if battle.checks_morale(company):
        yield _breaking(buttons, company, f"{company.label} is below half strength: did it break?")


def panel(battle: Battle, buttons: Buttons, company: Company, *, is_own: bool) -> Panel:
    fixture, platoons = battle.fixture, battle.platoons_of(company)
    rows = [
        Row(
            platoon.label,
            platoon_place(battle, platoon),
            buttons.of(PlatoonLeftReserve, PlatoonDestroyed, company=company.id, platoon=platoon.id),
            is_out=platoon.place in LOST,
        )
        for platoon in platoons
    ]
    rows += [
        Row(
            team.label,
            team_place(team),
            buttons.of(TeamDestroyed, company=company.id, team=team.id),
            is_out=team.place in LOST,
        )
        for team in battle.teams_of(company)
    ]
    rows += _breakouts(battle, buttons, company)
    if not (battle.checks_morale(company) or company.id in battle.broken):
        rows.append(_breaking(buttons, company, "The company breaks"))
    left = f"{sum(each.place not in LOST for each in platoons)} of {counted(len(platoons), 'platoon')} left"
    hint = "; ".join([f"{fixture.names[company.player]}'s {company.arm} company", left, *remarks(battle, company)])
    is_shown = is_own and any(each.place is PlatoonPlace.ON_TABLE for each in platoons)
    return Panel(f"{company.label} · {fixture.side_name(company.side)}", rows, hint, is_folded=not is_shown)


def _roll(battle: Battle, buttons: Buttons, company: Company, dice: int, turn: int) -> Row:
    """`static/dice.js` checks it in the row, and counts the dice on with the turns while there is no connection."""
    rolls = [
        replace(each, label="Record the roll", candidate=each.candidate._replace(label=""))
        for each in buttons.of(CompanyDiceRolled, company=company.id)
    ]
    waiting = [(each, company.platoon_labels[each]) for each in marching(battle, company)]
    inputs = [
        Input("dice", counted(dice, "die", "dice"), "numbers"),
        Input("platoons", "Arriving: one for each 5 or 6", "checks", waiting, required=False),
    ]
    title = f"{company.label} rolls for {battle.marches[company.id].table.label}"
    return Row(title, buttons=rolls, inputs=inputs, is_folded=True, data={"dice": dice, "turn": turn})


def _breakouts(battle: Battle, buttons: Buttons, company: Company) -> Iterator[Row]:
    for platoon in battle.platoons_of(company):
        teams = [(team.id, team.label) for team in could_go_with(battle, platoon)]
        yield Row(
            f"{platoon.label} breaks out",
            buttons=buttons.of(PlatoonBrokeOut, company=company.id, platoon=platoon.id),
            inputs=[*[Input("teams", "Leaving with it", "checks", teams, required=False)] * bool(teams), HALF],
            is_folded=True,
        )


def _breaking(buttons: Buttons, company: Company, title: str) -> Row:
    return Row(title, buttons=buttons.of(CompanyBroke, company=company.id), is_folded=True)
