"""A campaign with two games reported from paper, and a third in play. Its players and formations are invented."""

from service.commands.demos import TIME_ZONE, VENUE, Demo, Desk
from service.domain.series.state import Team
from service.games.microcosmic.rules.armies import Army
from service.games.microcosmic.rules.climates import Climate
from service.games.microcosmic.rules.club.arranging import GameArranged
from service.games.microcosmic.rules.club.creating import RULESET, ClubFounded, ClubSettingsChoice
from service.games.microcosmic.rules.club.recruiting import ArmyChosen, FormationRecruited
from service.games.microcosmic.rules.game.endings import RoundEnded
from service.games.microcosmic.rules.game.fielding import RosterFielded
from service.games.microcosmic.rules.game.losses import FormationDestroyed
from service.games.microcosmic.rules.game.ploys import CommandPointsRolled
from service.games.microcosmic.rules.game.slips import GameReported
from service.games.microcosmic.rules.game.weather import WeatherRolled
from service.games.microcosmic.rules.ruleset import MICROCOSMIC

PLAYERS = {"hana": "Hana Brightwell", "idris": "Idris Vane", "marta": "Marta Olszak", "theo": "Theo Lindqvist"}
ROSTERS = {  # each formation's cost and stands
    "hana": (Army.LEGION, {"spears": (6, 8), "walkers": (5, 3), "scouts": (4, 4)}),
    "idris": (Army.MARAUDERS, {"mob": (7, 10), "buggies": (5, 4), "kites": (3, 2)}),
    "marta": (Army.MECHA, {"titans": (9, 2), "drones": (4, 6)}),
    "theo": (Army.CONSCRIPTED, {"levy": (5, 12), "guns": (6, 3), "riders": (4, 5)}),
}


def _play(desk: Desk) -> None:
    desk.register(PLAYERS)
    for player, (army, formations) in ROSTERS.items():
        recruits = (
            FormationRecruited(player=player, formation=name, name=name.title(), cost=cost, stands=stands)
            for name, (cost, stands) in formations.items()
        )
        desk.post(None, ArmyChosen(player, army), *recruits, by=desk.phone_of(player))
    _report(desk, "g1", "take_and_hold", hana={"spears": 6, "walkers": 1}, idris={"mob": 3, "buggies": 0, "kites": 2})
    _report(desk, "g2", "total_war", marta={"titans": 2, "drones": 2}, theo={"levy": 7, "guns": 3, "riders": 1})
    sides = (Team(players=("hana",)), Team(players=("marta",)))
    desk.post(None, GameArranged(match="g3", mission="to_the_death", sides=sides, climate=Climate.DESERT))
    armies = (RosterFielded(player=player, formations=tuple(ROSTERS[player][1])) for player in ("hana", "marta"))
    round_1 = WeatherRolled(3), CommandPointsRolled(2), FormationDestroyed("marta", "drones"), RoundEnded()
    round_2 = WeatherRolled(2), CommandPointsRolled(1)
    desk.post("g3", *armies, *round_1, *round_2)


def _report(desk: Desk, match: str, mission: str, **stands: dict[str, int]) -> None:
    """The first player wins."""
    winner, _ = stands
    desk.post(None, GameArranged(match=match, mission=mission, sides=tuple(Team(players=(each,)) for each in stands)))
    desk.post(match, GameReported(winner=winner, stands=stands), by=desk.phone_of(winner))


_SETTINGS = ClubSettingsChoice(cvp_to_win=4, venue=VENUE, time_zone=TIME_ZONE)
_FOUNDED = ClubFounded(name="Demo Campaign (invented players)", ruleset=RULESET, settings=_SETTINGS)
DEMO = Demo("demo-campaign", MICROCOSMIC, _FOUNDED, _play, {"Campaign": "/t/demo-campaign"})
