"""Invented players, clubs, factions and units."""

from random import Random

from service.commands.access import ADMIN
from service.commands.demos import Desk
from service.events.encoding import to_json
from service.games.odyssey.commands.forces import ListFile, submit_list
from service.games.odyssey.lists.own_json import NewForce
from service.games.odyssey.rules.formats.index import ODYSSEY_350
from service.games.odyssey.rules.units import Unit

PLAYERS = {
    "ada": "Ada Kell",
    "bo": "Bo Ward",
    "carys": "Carys Penhallow",
    "dmitri": "Дмитрий Зарянов",
    "esi": "Esi Oduraa",
    "farid": "Farid Mazloumi",
    "greta": "Greta Sjöwall",
    "haruto": "霧島 陽翔",
    "ines": "Inês Valadares",
    "jonah": "Jonah Birtwhistle",
    "kavya": "Kavya Raghunath",
    "lukasz": "Łukasz Wróblak",
    "mai": "Đặng Thị Mai",
    "nikos": "Νίκος Αστεριάδης",
    "orla": "Orla Ní Chearúill",
    "pablo": "Pablo Irigaray",
    "quinn": "Quinn Tarrow",
    "rui": "Rui Okonkwo-Hale",
    "seoyeon": "한서연",
}

CLUBS = ("Northgate Lancers", "Kestworth Wargamers", "Dun Valley Irregulars", None)
FACTIONS = ("Marsh League", "Free Reaches", "House Corvane", "Outrim Compact", "Mercenary")

# Chassis, type, PV, size, armour, structure, damage.
_ARMOURY = (
    ("Bastion", "BM", 52, 4, 10, 8, "5/5/2"),
    ("Ironwood", "BM", 49, 4, 9, 7, "5/4/2"),
    ("Halberdier", "BM", 45, 3, 7, 5, "4/4/1"),
    ("Pike", "BM", 41, 3, 6, 5, "4/4/1"),
    ("Tollkeeper", "BM", 37, 3, 6, 3, "3/3/0*"),
    ("Marten", "BM", 33, 2, 5, 4, "3/3/1"),
    ("Sandpiper", "BM", 31, 2, 4, 4, "3/2/0"),
    ("Thistle", "BM", 25, 1, 3, 2, "2/2/0"),
    ("Wren", "BM", 19, 1, 2, 2, "2/1/0"),
    ("Dray", "CV", 28, 3, 5, 3, "3/3/1"),
    ("Mule", "CV", 21, 2, 4, 2, "2/2/1"),
    ("Skiff", "CV", 15, 1, 2, 1, "1/1/0"),
    ("Limpet Squad", "BA", 14, 1, 1, 2, "2/0/0"),
    ("Sappers", "CI", 8, 1, 1, 1, "1/1/0"),
)


def invented_force(dice: Random) -> tuple[Unit, ...]:
    units, points = [], 0
    for chassis, kind, pv, size, armor, structure, damage in dice.sample(_ARMOURY, len(_ARMOURY)):
        if not ODYSSEY_350.force.pv or points + pv <= ODYSSEY_350.force.pv:
            points += pv
            units.append(
                Unit(
                    id=chassis.split()[0].lower(),
                    chassis=chassis,
                    type=kind,
                    pv=pv,
                    size=size,
                    armor=armor,
                    structure=structure,
                    damage=damage,
                    abilities=(),
                    rules_level="Standard",
                )
            )
    return tuple(units)


def hand_in_a_force(desk: Desk, player: str, dice: Random, faction: str | None = None) -> None:
    file = ListFile(to_json(NewForce(units=invented_force(dice), faction=faction)), encoding="utf-8")
    submit_list(desk.service, ADMIN, desk.tournament, player, file)
