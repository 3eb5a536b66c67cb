"""Each rule at its boundary. The forces are invented."""

from decimal import Decimal
from itertools import count

import pytest
from hypothesis import given
from hypothesis import strategies as st

from service.games.cav.rules.check import RULES, check_force
from service.games.cav.rules.choices import CavChassis, CavFaction, CavKind, CavMovement, CavSquadType
from service.games.cav.rules.force import CavForce
from service.games.cav.rules.gear import Gear, recognised
from service.schemas.derived import request_schema

KEPT, BROKEN, UNCHECKED, IDLE = "kept", "broken", "unchecked", "not applicable"
LAUNCHER = "Cruise Missile Launcher"
PRINTED = {  # a row of moves over a row of armour, three columns to a chassis
    "rotorcraft": ("16 14 12 15 13 11 14 12 10 13 11 9 12 10 8", "2 3 4 3 4 5 4 5 6 5 6 7 6 7 8"),
    "vtol": ("20 18 16 19 17 15 18 16 14 17 15 13 16 14 12", "1 2 3 2 3 4 3 4 5 4 5 6 5 6 7"),
    "fixed_wing": ("24 22 20 23 21 19 22 20 18 21 19 17 20 18 16", "0 1 2 1 2 3 2 3 4 3 4 5 4 5 6"),
}


def model(kind, *attributes, **values):
    return {"kind": kind, "attributes": list(attributes), **values}


def squad(*models, of_type="other"):
    return {"type": of_type, "models": [model(each) if isinstance(each, str) else each for each in models]}


def checked(*squads, **force):
    """Squads are numbered s1, s2... and models m1, m2..."""
    numbers = count(1)
    numbered = [
        {**each, "id": f"s{at}", "models": [{**one, "id": f"m{next(numbers)}"} for one in each["models"]]}
        for at, each in enumerate(squads, 1)
    ]
    return check_force(request_schema(CavForce)().load({**force, "squads": numbered}))


def fate(code, report):
    lists = {BROKEN: report.violations, UNCHECKED: report.unchecked, KEPT: report.checked, IDLE: report.not_applicable}
    return next(name for name, findings in lists.items() if code in [each.code for each in findings])


@pytest.mark.parametrize(("size", "expected"), [(3, BROKEN), (4, KEPT), (6, KEPT), (7, BROKEN)])
def test_an_attack_squad_is_four_to_six_however_bulky(size, expected):
    models = ["cav", "quad_cav", *[model("vehicle", "Bulky")] * (size - 2)]
    assert fate("attack_squad", checked(squad(*models, of_type="attack"))) == expected


@pytest.mark.parametrize("kind", ["aircraft", "infantry"])
def test_a_stranger_in_an_attack_squad_is_named_and_makes_up_no_numbers(kind):
    report = checked(squad("cav", "cav", "cav", kind, of_type="attack"))
    assert [(each.squads, each.models, each.remedy) for each in report.violations] == [
        (("s1",), ("m4",), "Move it to another type of squad."),
        (("s1",), (), "Add at least 1."),
    ]
    assert [(each.code, each.squads, each.models) for each in report.checked] == [("attack_squad", ("s1",), ())]


MORTAR = model("infantry", "Light Mortar")


@pytest.mark.parametrize(
    ("faction", "given_squad", "code", "expected"),
    [
        ("adon", squad("cav", "cav", "cav", "quad_cav"), "adon_troop", KEPT),
        ("adon", squad(*["vehicle"] * 4), "adon_troop", KEPT),
        ("adon", squad(*["vehicle"] * 3), "adon_troop", BROKEN),
        ("adon", squad(*["cav"] * 5), "adon_troop", BROKEN),
        ("adon", squad("cav", "cav", "cav", "vehicle"), "adon_troop", BROKEN),
        ("adon", squad("cav", of_type="specialist"), "doctrine", KEPT),
        ("adon", squad("vehicle", "infantry"), "doctrine", UNCHECKED),
        ("adon", squad(*[MORTAR] * 4), "doctrine", UNCHECKED),
        ("rach", squad(*["cav"] * 4, *["vehicle"] * 2, of_type="attack"), "rach_squad", BROKEN),
        ("rach", squad(*["cav"] * 4, "vehicle", of_type="attack"), "doctrine", UNCHECKED),
        *(("malverniss", squad(*[MORTAR] * n), "malverniss_mortars", KEPT if n == 6 else BROKEN) for n in (5, 6, 7)),
        *(("terran", squad(*[MORTAR] * n), "terran_mortars", KEPT if n == 5 else BROKEN) for n in (4, 5, 6)),
        ("terran", squad(MORTAR, "infantry"), "doctrine", UNCHECKED),
        ("independent", squad("cav"), "doctrine", BROKEN),
        (None, squad("cav"), "doctrine", UNCHECKED),
    ],
)
def test_a_structure_binds_only_under_a_doctrine(faction, given_squad, code, expected):
    assert fate(code, checked(given_squad, faction=faction, doctrine=True)) == expected
    assert fate(code, checked(given_squad, faction=faction, doctrine=False)) == IDLE


def test_a_faction_that_does_not_say_whether_it_takes_a_doctrine():
    assert fate("doctrine", checked(squad("cav"), faction="adon")) == UNCHECKED


@pytest.mark.parametrize(("leader", "code"), [("Officer", "officer"), ("Non-Commissioned Officer", "nco")])
@pytest.mark.parametrize(
    ("own", "others", "expected"),
    [
        (9, [9, 8], KEPT),
        (8, [9], BROKEN),
        (8, [None, 9], BROKEN),
        (9, [None], UNCHECKED),
        (None, [9], UNCHECKED),
        (None, [], KEPT),
    ],
)
def test_a_leader_rides_the_highest_damage_track(leader, code, own, others, expected):
    models = [model("cav", leader, damage_track=own), *(model("cav", damage_track=each) for each in others)]
    assert fate(code, checked(squad(*models), squad(model("cav", damage_track=14)))) == expected


def test_the_officers_model_is_not_available_to_the_nco():
    def seated(officer, nco):
        models = model("cav", "Officer", damage_track=officer), model("cav", "NCO", damage_track=nco)
        return [each.code for each in checked(squad(*models, model("cav", damage_track=8))).violations]

    assert (seated(12, 8), seated(12, 7), seated(8, 12)) == ([], ["nco"], ["officer"])


@pytest.mark.parametrize("kind", CavKind)
@pytest.mark.parametrize(
    ("name", "code", "allowed"),
    [
        (LAUNCHER, "launcher_carrier", "aircraft quad_cav vehicle"),
        ("Grenade (G)", "grenade_carrier", "infantry"),
        ("combat engineer", "combat_engineer_carrier", "cav quad_cav vehicle"),
        ("SA: FIST", "fist_carrier", "aircraft infantry quad_cav vehicle"),
        ("FIST-1", "fist_carrier", "aircraft infantry quad_cav vehicle"),
    ],
)
def test_who_may_carry_what(kind, name, code, allowed):
    assert fate(code, checked(squad(model(kind, name)))) == (KEPT if kind in allowed.split() else BROKEN)


@pytest.mark.parametrize(
    ("code", "given_model", "expected"),
    [
        ("orbital_flight", model("aircraft", "Orbital Flight", movement_class="fixed_wing", damage_track=4), KEPT),
        ("orbital_flight", model("aircraft", "Orbital Flight", damage_track=3), BROKEN),
        ("orbital_flight", model("aircraft", "Orbital Flight", movement_class="vtol"), BROKEN),
        ("orbital_flight", model("aircraft", "Orbital Flight", damage_track=4), UNCHECKED),
        ("orbital_flight", model("vehicle", "Orbital Flight"), BROKEN),
        ("double_time", model("cav", "Double-Time", move=11), KEPT),
        ("double_time", model("cav", "double time", move=10), BROKEN),
        ("double_time", model("cav", "Double-Time"), UNCHECKED),
        ("specialist_task", model("cav", task="SPECIALIST"), BROKEN),
        ("specialist_task", model("cav", "Task: Specialist"), BROKEN),
        ("specialist_task", model("cav", "Specialist", task="Attack"), KEPT),
        ("launcher_attribute", model("vehicle", "Launcher"), BROKEN),
        ("launcher_attribute", model("vehicle", "Grenade Launcher", LAUNCHER), KEPT),
        ("launcher_count", model("vehicle", LAUNCHER, equipment=[{"name": LAUNCHER, "count": 2}]), KEPT),
        ("launcher_count", model("vehicle", equipment=[{"name": LAUNCHER, "count": 2}, {"name": "CM"}]), BROKEN),
        ("launcher_matched", model("vehicle", equipment=[{"name": LAUNCHER, "count": 2, "matched": True}]), BROKEN),
        ("launcher_matched", model("vehicle", LAUNCHER, equipment=[{"name": "MAC", "matched": True}]), KEPT),
        ("launcher_armor", model("vehicle", LAUNCHER, LAUNCHER, base_armor=6, armor=4), KEPT),
        ("launcher_armor", model("vehicle", LAUNCHER, LAUNCHER, base_armor=6, armor=2), BROKEN),
        ("launcher_armor", model("vehicle", LAUNCHER, base_armor=6, armor=5), BROKEN),
        ("launcher_armor", model("vehicle", LAUNCHER, base_armor=2, armor=0), KEPT),
        ("launcher_armor", model("vehicle", LAUNCHER, base_armor=1, armor=0), UNCHECKED),
        ("launcher_armor", model("vehicle", LAUNCHER, base_armor=1, armor=1), BROKEN),
        ("launcher_armor", model("vehicle", LAUNCHER, armor=4), UNCHECKED),
    ],
)
def test_a_rule_about_one_model(code, given_model, expected):
    assert fate(code, checked(squad(given_model))) == expected


@pytest.mark.parametrize(
    ("carrying", "missiles", "package", "expected"),
    [
        ("FIST", True, True, (KEPT, KEPT)),
        ("FIST 1", True, False, (KEPT, BROKEN)),
        (LAUNCHER, True, None, (BROKEN, UNCHECKED)),
        (LAUNCHER, None, None, (UNCHECKED, UNCHECKED)),
        (LAUNCHER, False, False, (IDLE, IDLE)),
        ("ECM", None, None, (IDLE, IDLE)),
    ],
)
def test_cruise_missiles_need_fist_and_the_air_package(carrying, missiles, package, expected):
    report = checked(squad(model("vehicle", carrying)), cruise_missiles=missiles, air_strike_package=package)
    assert (fate("missile_fist", report), fate("missile_package", report)) == expected


@pytest.mark.parametrize("movement", PRINTED)
@pytest.mark.parametrize(
    ("size", "chassis"), list(enumerate(["ultra_light", "light", "medium", "heavy", "ultra_heavy"]))
)
def test_an_aircraft_has_one_of_its_three_printed_pairs_and_no_other(movement, size, chassis):
    printed = list(zip(*(map(int, row.split()) for row in PRINTED[movement]), strict=True))[3 * size : 3 * size + 3]
    tried = [(move, armor) for armor in range(10) for move in range(7, 26)]

    def passes(move, armor):
        aircraft = model("aircraft", movement_class=movement, chassis=chassis, move=move, armor=armor)
        return fate("aircraft_table", checked(squad(aircraft))) == KEPT

    assert [pair for pair in tried if passes(*pair)] == printed


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        ({"armor": 3}, KEPT),
        ({"base_armor": 5}, KEPT),
        ({"armor": 5}, BROKEN),
        ({"armor": 0}, UNCHECKED),
        ({}, UNCHECKED),
    ],
)
def test_the_table_gives_armour_before_a_launcher(values, expected):
    aircraft = model("aircraft", LAUNCHER, movement_class="vtol", chassis="heavy", move=15, **values)
    assert fate("aircraft_table", checked(squad(aircraft))) == expected


@pytest.mark.parametrize(
    ("name", "kind", "code", "hard_points", "threat"),
    [
        (LAUNCHER, "vehicle", "launcher_cost", 4, 0),
        ("Grenade", "infantry", "grenade_cost", 0.5, 5),
        ("Orbital Flight", "aircraft", "orbital_flight_cost", 0.5, 0),
        ("FIST", "vehicle", "fist_cost", 2, 0),
        ("FIST", "infantry", "fist_cost", 1, 0),
        ("FIST 1", "vehicle", "fist_1_cost", 3, 25),
        ("FIST 1", "infantry", "fist_1_cost", 2, 25),
    ],
)
def test_costs_are_reported_and_stated_ones_checked(name, kind, code, hard_points, threat):
    def paying(**stated):
        return checked(squad(model(kind, equipment=[{"name": name, "count": 2, **stated}])))

    [cost] = paying(threat=99).costs
    assert (cost.count, cost.hard_points, cost.threat) == (2, Decimal(hard_points), threat)
    assert fate(code, paying(hard_points=hard_points, threat=threat)) == KEPT
    assert fate(code, paying(hard_points=hard_points + 0.5, threat=threat)) == BROKEN
    assert fate(code, paying(hard_points=hard_points, threat=threat + 1)) == BROKEN
    assert fate(code, paying(hard_points=hard_points)) == UNCHECKED


@pytest.mark.parametrize(
    ("name", "kind", "code", "hard_points", "expected"),
    [
        ("Light Mortar", "infantry", "light_mortar_cost", 1, BROKEN),
        ("Light Mortar", "vehicle", "light_mortar_cost", None, UNCHECKED),
        ("Combat Engineer", "vehicle", "combat_engineer_cost", None, UNCHECKED),
    ],
)
def test_a_cost_that_the_errata_lack_is_not_made_up(name, kind, code, hard_points, expected):
    report = checked(squad(model(kind, equipment=[{"name": name, "hard_points": 2, "threat": 7}])))
    assert [(cost.hard_points, cost.threat) for cost in report.costs] == [(hard_points, None)]
    assert fate(code, report) == expected
    assert [each.code for each in report.unchecked] == [code]


@pytest.mark.parametrize(
    "name", ["Mortar", "mortars", "Mortar (M)", "M", "Infantry Mortar", "LIGHT-MORTARS", "Mortar (Light)"]
)
@pytest.mark.parametrize(("faction", "size"), [("terran", 5), ("malverniss", 6)])
def test_a_mortar_platoon_is_known_by_any_name_of_its_weapon(name, faction, size):
    def platoon(models):
        return checked(squad(MORTAR, *[model("infantry", name)] * (models - 1)), faction=faction, doctrine=True)

    assert [fate(f"{faction}_mortars", platoon(models)) for models in (3, size)] == [BROKEN, KEPT]


def test_a_mortar_that_may_not_be_light_is_not_priced():
    report = checked(squad(model("infantry", equipment=[{"name": "Mortar", "hard_points": 2}])))
    assert (fate("light_mortar_cost", report), report.costs) == (UNCHECKED, ())


@pytest.mark.parametrize(
    ("gear", "names"),
    [
        (Gear.CRUISE_MISSILE_LAUNCHER, "Weapon System: Cruise Missile Launcher; CMs; Launcher (CM); cm-launchers"),
        (Gear.GRENADE, "Grenades; G; Grenades (G)"),
        (Gear.COMBAT_ENGINEER, "Combat Engineers; Upgrade: Combat-Engineer; SA : combatengineer"),
        (Gear.FIST_1, "FIST1; SA FIST (1); Upgrade: F.I.S.T. 1"),
        (Gear.DOUBLE_TIME, "DOUBLETIME; Double‑Time (SA); Special Attribute: Double Time"),
        (Gear.LAUNCHER, "SA: Launcher; Launchers"),
        (Gear.OFFICER, "Officers; Upgrade: Officer"),
        (Gear.NCO, "NCOs; Noncommissioned Officers; Non-Commissioned Officer (NCO)"),
        (None, "Grenade Launcher (GL); GM; Cruise Missile; FIST 2; Heavy Mortar; SA; s"),
    ],
)
def test_the_names_of_equipment(gear, names):
    assert {recognised(name) for name in names.split("; ")} == {gear}


@pytest.mark.parametrize(
    ("choice", "names"),
    [
        (CavFaction.ADON, "Adon; Adonese; The Adon Economic Confederation"),
        (CavFaction.TERRAN, "TERRANS; the united terran federation"),
        (CavFaction.RACH, "The Greater Empire of the Rach"),
        (CavSquadType.SPECIALIST, "Specialist Squad; specialists"),
        (CavKind.CAV, "CAV; CAVs; Combat Assault Vehicle; non-quad CAV"),
        (CavKind.QUAD_CAV, "quad-CAV; Quad CAVs"),
        (CavKind.VEHICLE, "Combat Vehicles"),
        (CavMovement.FIXED_WING, "Fixed-Wing"),
        (CavChassis.ULTRA_LIGHT, "Ultra-Light; ultralight"),
    ],
)
def test_a_choice_may_be_written_as_the_errata_write_it(choice, names):
    assert {type(choice)(name) for name in names.split("; ")} == {choice}


def test_equipment_that_the_errata_do_not_name_is_unchecked():
    known = model("cav", "ECM", "Guided Missiles (GM)", "SA: Advanced Targeting Computer 2")
    report = checked(squad(model("cav", "FSIT", "Bulky"), known, model("cav", "FSIT", "Lance")))
    [unchecked] = report.unchecked
    assert (unchecked.code, unchecked.models) == ("equipment", ("m1", "m3"))
    assert unchecked.detail.startswith("The errata do not name 'FSIT' or 'Lance'.")
    assert report.passed_over == ("FSIT", "Bulky", *known["attributes"], "Lance")


def maybe(values):
    return st.none() | st.sampled_from(list(values))


EQUIPMENT = st.fixed_dictionaries(
    {"name": st.sampled_from(Gear), "count": st.integers(1, 3), "hard_points": maybe([0.5, 1, 4])}
)
CARD = {
    "equipment": st.lists(EQUIPMENT, max_size=3),
    "damage_track": maybe(range(3, 6)),
    "move": maybe(range(9, 17)),
    "base_armor": maybe(range(7)),
    "armor": maybe(range(7)),
}
MODELS = st.fixed_dictionaries({"kind": st.sampled_from(CavKind), **CARD}) | st.fixed_dictionaries(
    {"kind": st.just("aircraft"), "movement_class": maybe(CavMovement), "chassis": maybe(CavChassis), **CARD}
)
SQUADS = st.fixed_dictionaries(
    {"type": st.sampled_from(CavSquadType), "models": st.lists(MODELS, min_size=1, max_size=7)}
)
CHOICES = st.fixed_dictionaries(
    {"faction": maybe(CavFaction), "doctrine": maybe([True, False]), "cruise_missiles": maybe([True, False])}
)


@given(st.lists(SQUADS, min_size=1, max_size=3), CHOICES)
def test_every_rule_is_accounted_for_in_any_force(squads, choices):
    report = checked(*squads, **choices)
    broken, decided, undecided, idle = (
        {each.code for each in findings}
        for findings in (report.violations, report.checked, report.unchecked, report.not_applicable)
    )
    assert broken <= decided
    assert sorted([*(decided | undecided), *idle]) == sorted(rule.code for rule in RULES)
    assert (report.verdict == "no errata violation found") == (not broken)


@given(st.lists(SQUADS, min_size=1, max_size=3), st.sampled_from(["damage_track", "move", "armor", "chassis"]))
def test_leaving_a_value_out_never_makes_a_violation(squads, field):
    def faults(report):
        return {(each.code, each.squads, each.models) for each in report.violations}

    vaguer = [{**each, "models": [{**one, field: None} for one in each["models"]]} for each in squads]
    assert faults(checked(*vaguer)) <= faults(checked(*squads))
