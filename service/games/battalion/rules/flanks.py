"""How the fight on a flank ends, and where it sends the survivors."""

from service.domain.words import counted
from service.games.battalion.rules.forces import March, Platoon
from service.games.battalion.rules.places import FLANKS, LOST, MAIN, BattleTable, FlankHalf, PlatoonPlace
from service.games.battalion.rules.state import Battle, BattleFlankEnd


def break_out(battle: Battle, platoon: Platoon, half: FlankHalf | None = None) -> None:
    next_check = battle.next_turn_of(platoon.company.side)
    battle.move(
        platoon,
        PlatoonPlace.BREAKING_OUT,
        table=MAIN,
        broke_out_of=platoon.table,
        exit_half=half,
        next_check=next_check,
    )


def fall_back(battle: Battle, platoon: Platoon) -> None:
    battle.move(platoon, PlatoonPlace.FALLING_BACK, table=MAIN, fell_back_from=platoon.table)
    battle.marches[platoon.company.id] = March(MAIN, battle.next_turn_of(platoon.company.side))


def end_flank(battle: Battle, flank: BattleTable, why: str, *, wiped_out: bool = False) -> str:
    """Sends on all who are there or bound there, of either side."""
    battle.ended_flanks[flank] = BattleFlankEnd(battle.turn, why)
    send, deed = (break_out, "breaking out") if wiped_out else (fall_back, "falling back")
    survivors = [each for each in battle.platoons.values() if each.table is flank and each.place not in LOST]
    for platoon in survivors:
        send(battle, platoon)
    for team in [each for each in battle.teams.values() if each.table is flank and each.is_loose]:
        battle.move_team(team, PlatoonPlace.BREAKING_OUT if wiped_out else PlatoonPlace.FALLING_BACK, MAIN)
    return f"The fight on {flank.label} ends, with {counted(len(survivors), 'platoon')} {deed}: {why}."


def settle_flanks(battle: Battle) -> list[str]:
    """Ends each flank on which a side has no platoon left, and says so."""
    return [
        _end_without(battle, flank, side)
        for flank in FLANKS
        for side in battle.fixture.sides
        if flank not in battle.ended_flanks and not battle.is_present(side, flank)
    ]


def _end_without(battle: Battle, flank: BattleTable, side: str) -> str:
    name = battle.fixture.side_name(side)
    if any(platoon.broke_out_of is flank for platoon in battle.platoons_of_side(side)):
        return end_flank(battle, flank, f"the last survivors of {name} broke out")
    return end_flank(battle, flank, f"{name} lost every platoon there", wiped_out=True)
