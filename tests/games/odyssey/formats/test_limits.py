"""Lists under the shipped formats and under house limits, on invented units."""

import pytest

from service.games.odyssey.rules.forces.muster import EraLists, Roll
from service.games.odyssey.rules.formats.index import SHIPPED, resolve
from tests.games.odyssey.rules.test_forces import BATTERY, Given, some

WOLFNET, OPEN = SHIPPED["wolfnet-350-v3"], SHIPPED["alpha-strike-open"]


def under(**force):
    return resolve({"force": force})


def house(**limit):
    return under(limits=[{"code": "house", **limit}])


@pytest.mark.parametrize(
    ("format_", "code", "at_the_limit", "one_more"),
    [
        (WOLFNET, "unit_count", some(12) + some(4, "CV") + BATTERY * 2, some(1, "CI")),
        (WOLFNET, "vehicle_count", some(6, "CV") + BATTERY, some(1, "CV")),
        (WOLFNET, "artillery_repeats", BATTERY * 2, BATTERY),
        (WOLFNET, "unit_pv", some(base_pv=7) + BATTERY, some(base_pv=7, skill=5)),
        (WOLFNET, "vehicle_variant", some(2, "CV", chassis="Mule", abilities=("IT3",)), some(2, "CV", chassis="Dray")),
        (WOLFNET, "vehicle_variant", some(1, "CV"), some(2, "CV", chassis="Dray", abilities=("IT2.5",))),
        (OPEN, "force_pv", some(10, base_pv=40), some(base_pv=1)),
        (OPEN, "mech_share", some(base_pv=50) + some(5, "CV"), some(1, "CI", base_pv=1)),
        (OPEN, "unit_type", some(base_pv=90) + some(6, "CI") + some(2, "PM"), BATTERY),
        (OPEN, "skill_extremes", some(3, skill=2) + some(2, skill=6), some(skill=6)),
        (OPEN, "ability", some(rules_level="Experimental"), some(abilities=("LAM(36g/4a)",))),
        (OPEN, "artillery_count", some(2, abilities=("ARTAIS-1",)), some(abilities=("TUR(ARTT-1)",))),
        (OPEN, "artillery_skill", some(abilities=("ARTS-1",)) + some(skill=3), some(abilities=("ARTS-1",), skill=3)),
    ],
)
def test_a_shipped_limit(format_, code, at_the_limit, one_more):
    Given(at_the_limit, format_).then(unchecked={"by_hand"})
    Given(at_the_limit + one_more, format_).then(code, unchecked={"by_hand"})


@pytest.mark.parametrize(
    ("limit", "units", "words"),
    [
        (
            {"of": {"types": ["ci"]}, "min": 1},
            some(),
            "A force has at least 1 infantry unit. The force has 0 infantry units.",
        ),
        (
            {"per": "chassis", "measure": "pv", "max": 15},
            some(chassis="Pike") + some(chassis="Pike", variant="B"),
            "A force's units of each chassis add up to at most 15 PV. Pike A and Pike B come to 20 PV, 5 too many.",
        ),
        (
            {"per": "unit", "measure": "pv_percent", "max": 50},
            some(chassis="Pike", base_pv=20) + some(),
            "Each unit is at most 50 per cent of the force's PV. Pike A comes to 66.67 per cent of the PV.",
        ),
        (
            {"per": "unit", "measure": "skill", "min": 4},
            some(chassis="Pike", skill=3) + BATTERY,
            "Each unit has skill 4 or worse. Pike A has skill 3.",
        ),
        (
            {"of": {"abilities": ["MHQ", "C3"]}, "max": 0, "rule": "No networks."},
            some(chassis="Pike", abilities=("C3M",)) + some(abilities=("MHQX",)),
            "No networks. The force has 1 unit with MHQ or C3: Pike A.",
        ),
    ],
)
def test_a_house_limit_is_judged_and_worded(limit, units, words):
    [violation] = Given(units, house(**limit)).then("house").violations
    assert f"{violation.rule} {violation.detail}" == words


def test_what_the_cards_cannot_show_is_neither_passed_nor_failed():
    bare, unseen = some(abilities=None), {"jump", "ability"}
    Given(bare, house(of={"abilities": ["ECM"]}, min=1)).then(unchecked={"house", *unseen})
    Given(bare, house(of={"abilities": ["ECM"]}, min=2)).then("house", unchecked={"house", *unseen})
    Given(some(2, "CV", chassis="Mule", abilities=None), WOLFNET).then(
        unchecked={"vehicle_variant", "by_hand", *unseen}
    )
    Given(some(2, "CV", abilities=None), WOLFNET).then(unchecked={"by_hand", *unseen})


@pytest.mark.parametrize(
    ("ban", "unit", "is_banned"),
    [
        ("stoat", {"chassis": "Stoat"}, True),
        ("Stoat", {"chassis": "Stoat Mk II"}, False),
        ("Pike PK–1", {"chassis": "Pike", "variant": "pk-1"}, True),
        ("Pike PK-1", {"chassis": "Pike", "variant": "PK-10"}, False),
        ("Winter Ermine A", {"chassis": "Stoat (Winter Ermine)"}, True),
        ("Stoat (Winter Ermine)", {"chassis": "Winter Ermine"}, True),
        ("Limpet", {"chassis": "Limpet [Laser] (Sqd4)", "kind": "BA"}, True),
    ],
)
def test_a_ban_matches_as_names_on_a_list_do(ban, unit, is_banned):
    Given(some(**unit), under(banned=[ban])).then(*["banned"] * is_banned)


def test_a_name_that_may_be_a_banned_one_is_unchecked():
    Given(some(chassis="Pike", variant=None), under(banned=["Pike PK-1"])).then(unchecked={"banned"})
    Given(some(chassis="Fusilier", variant="F 1"), under(banned=["Füsilier F-1"])).then(unchecked={"banned"})
    whole = Given(some(chassis="Stoat ST-1", variant=None), under(banned=["Stoat"]), undivided={"u1"})
    whole.then(unchecked={"banned", "chassis", "variant"})


def in_the_thaw(units, format_, levels=frozenset()):
    def roll(name, *ids):
        return Roll(name, "Thaw", frozenset(ids), has_general=True, levels=levels)

    lists = EraLists(own=roll("Marsh League", "u1", "u2"), unique=roll("Unique", "u1", "u2"), extinct=roll("Extinct"))
    identities = {f"u{n}": frozenset({f"u{n}"}) for n in (1, 2, 3)}
    return Given(units, format_, faction="Marsh League", era="Thaw", lists=lists, identities=identities)


def test_one_unique_unit_is_allowed_where_the_format_says_so():
    in_the_thaw(some(1), WOLFNET).then(unchecked={"by_hand"})
    in_the_thaw(some(2), WOLFNET).then("unique", unchecked={"by_hand"})


def test_a_format_may_leave_factions_out():
    in_the_thaw(some(3), under(availability=False, limits=[{"code": "unique", "off": True}])).then()


def test_lists_that_were_searched_by_rules_level_say_nothing_of_other_levels():
    units, format_ = (
        some(2) + some(rules_level="Experimental"),
        under(rules_levels=[], limits=[{"code": "unique", "max": 2}]),
    )
    in_the_thaw(units, format_).then("availability")
    in_the_thaw(units, format_, frozenset({"standard"})).then(unchecked={"availability", "unique", "extinct"})
