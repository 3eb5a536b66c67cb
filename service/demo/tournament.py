"""The day itself."""

from random import Random

from service.commands import setting_up, upkeep
from service.commands.access import ADMIN
from service.commands.service import Service
from service.commands.setting_up import NewForce, NewPlayer, NewTournament
from service.demo import table
from service.demo.armies import PLAYERS, invented_force
from service.events.entry import Submission
from service.rules.odyssey.settings import Level, SettingsChoice
from service.rules.odyssey.tournament.planning import RoundRequest

DEMO = "demo"
SEED = 350


def add_demo(service: Service) -> bool:
    """Does nothing to a database that holds any tournament."""
    if upkeep.tournament_ids(service):
        return False
    dice = Random(SEED)
    new = NewTournament(
        id=DEMO, name="Demo Open (invented players)", level=Level.TOURNAMENT, settings=SettingsChoice(seed=SEED)
    )
    if not setting_up.create_tournament(service, ADMIN, new).is_new:
        return False
    for player, name in PLAYERS.items():
        setting_up.register_player(service, ADMIN, DEMO, NewPlayer(id=player, name=name))
        setting_up.submit_force(service, ADMIN, DEMO, player, NewForce(units=invented_force(dice)))
    for _ in range(3):
        *seated, bye = dice.sample(list(PLAYERS), len(PLAYERS))
        request = RoundRequest(tables=tuple(zip(seated[::2], seated[1::2], strict=True)), byes=(bye,))
        for pairing in setting_up.pair_round(service, ADMIN, DEMO, request).matches:
            with service.writing(ADMIN, DEMO) as writer:
                if pairing.table <= 3:
                    slip = table.slip_for(table.play(writer, pairing.id, dice, turns=6))
                else:
                    slip = table.paper_only_slip(pairing.players, dice)
                writer.submit(Submission(slip), pairing.id)
    return True
