import pytest

from service.games.microcosmic.web.army_lists import ArmyLine, as_text, read_army
from tests.support.day import refused

ARMY = [ArmyLine("Mortars, 81mm", 6, 8), ArmyLine("King’s Own (2nd)", 3, 2, aircraft=True)]


@pytest.mark.parametrize(
    "typed",
    [
        "Mortars, 81mm, 6, 8\nKing’s Own (2nd), 3, 2, aircraft",
        "Name\tCost\tStands\t\r\nMortars, 81mm\t6\t8\t\r\nKing’s Own (2nd)\t3\t2\tAircraft\r\n\t\t\r\n",
        '"Mortars, 81mm";6;8\n\n"King’s Own (2nd)";3;2;aircraft;',
        "  Mortars,  81mm 6 8\nKing’s Own (2nd) 3 2 aircraft",
        "Mortars, 81mm - 6 pts - 8 stands\nKing’s Own (2nd): 2 stands, 3 points, aircraft",
        "Mortars, 81mm (6 points, 8 stands)\nKing’s Own (2nd) (3pts) 2 stands, aircraft",
    ],
)
def test_an_army_is_read_however_it_is_typed(typed):
    assert read_army(typed) == ARMY


def test_it_reads_back_what_it_shows():
    army = [
        *ARMY,
        ArmyLine("Platoon 1", 2, 3, in_reserve=True),
        ArmyLine("Scouts", 1, 1),
        ArmyLine("Scouts+", 1, 1),
        ArmyLine("7", 1, 1),
    ]
    assert read_army(as_text(army)) == army


@pytest.mark.parametrize(
    ("typed", "saying"),
    [
        ("Spears, 6, 8\nWalkers, 5", "Line 2 needs a name, a cost"),
        ("Spears, 6.5, 8", "whole points"),
        ("Spears, 0, 8", "from 1 to 999"),
        ("Spears, 6, 8\nSPEARS, 1, 1", "Line 2 repeats the name"),
        ("\n \n", "at least one"),
        ("a " * 100_000 + "1 1", "Line 1"),
        ("\n".join(f"Mob {n}, 1, 1" for n in range(101)), "Line 101"),
    ],
    ids=range(7),
)
def test_what_cannot_be_read_is_named(typed, saying):
    with refused("unreadable_army", saying):
        read_army(typed)
