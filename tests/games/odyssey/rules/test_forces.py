"""The construction rules, on invented units."""

from dataclasses import replace
from itertools import count

import pytest

from service.games.odyssey.rules.forces.check import check_force
from service.games.odyssey.rules.forces.evidence import ArmyList
from service.games.odyssey.rules.forces.muster import EraLists, Muster, Roll
from service.games.odyssey.rules.formats.index import ODYSSEY_350
from service.games.odyssey.rules.units import Unit, cards_for

_serial = count()
BATTERY = [Unit(chassis="Battery", type="OBA", pv=6)]
BY_FACTION = {"availability", "unique", "extinct"}


def some(number=1, kind="BM", **fields):
    card = {"variant": "A", "base_pv": 10, "abilities": (), "rules_level": "Standard"} | fields
    return [Unit(**{"chassis": f"Chassis {next(_serial)}", "type": kind, **card}) for _ in range(number)]


def called(*chassis, kind="BM"):
    return [unit for n, name in enumerate(chassis) for unit in some(1, kind, chassis=name, variant=f"V{n}")]


class Given:
    def __init__(self, units, format_=ODYSSEY_350, **known):
        self.report = check_force(ArmyList.of(Muster(cards_for(units), **known)), format_.force)

    def then(self, *violations, unchecked=(), notes=()):
        report = self.report
        assert {found.code for found in report.violations} == set(violations)
        assert report.legal == (not violations)
        assert {found.code for found in report.unchecked} - (set() if report.era else BY_FACTION) == set(unchecked)
        assert {found.code for found in report.notes} == set(notes)
        return report


@pytest.mark.parametrize(
    ("code", "at_the_limit", "one_more"),
    [
        ("force_pv", some(8, base_pv=43) + BATTERY, some(base_pv=1)),
        ("unit_count", some(12) + some(4, "CV"), BATTERY),
        ("mech_count", some(6) + some(6, "IM"), some()),
        ("vehicle_count", some(5, "CV") + BATTERY * 3, some(1, "CV")),
        ("infantry_count", some(3, "BA") + some(2, "CI"), some(1, "CI")),
        ("protomech_count", some(5, "PM"), some(1, "PM")),
        ("protomech_count", some(), some(4, "PM")),
        ("chassis", some(2, "CV", chassis="Mule"), some(1, "CV", chassis=" MULE")),
        ("variant", some(chassis="Pike", variant="PK-1"), some(chassis="pike", variant="pk–1")),
        ("jump", some(2, abilities=("JMPS1",)) + some(abilities=("JMPW 2",)), some(abilities=("jmps 1",))),
        ("jump", some(abilities=("JMPS2",)), some(abilities=("TUR(1/1/-,FLK(0*,JMPS1",))),
        ("skill_range", some(skill=2) + some(skill=6), some(skill=7)),
        ("skill_range", some(skill=3), some(skill=0)),
        ("skill_extremes", some(2, skill=2), some(skill=6)),
        ("unit_type", some(), some(1, "SV")),
        ("ability", some(abilities=("HYDRO",)), some(abilities=("ENE", "DRO"))),
        ("rules_level", some(rules_level="advanced") + some(rules_level="Introductory"), some(rules_level="Unknown")),
        ("pv_mismatch", some(base_pv=39, skill=2, pv=55), some(base_pv=35, skill=6, pv=35)),
    ],
)
def test_each_rule_at_its_limit_and_past_it(code, at_the_limit, one_more):
    Given(at_the_limit).then()
    Given(at_the_limit + one_more).then(code)


def test_skill_counts_toward_the_350():
    Given(some(10, base_pv=35)).then()
    assert Given(some(9, base_pv=35) + some(base_pv=35, skill=3)).then("force_pv").total_pv == 357


def test_every_violation_is_reported_with_its_units():
    report = Given(some(3, chassis="Pike") + some(1, "AF", skill=1)).then(
        "chassis", "variant", "unit_type", "skill_range"
    )
    assert {found.code: found.units for found in report.violations} == {
        "chassis": ("u1", "u2", "u3"),
        "variant": ("u1", "u2", "u3"),
        "unit_type": ("u4",),
        "skill_range": ("u4",),
    }


def test_protomechs_keep_to_two_of_a_chassis():
    Given(some(3, "PM", chassis="Imp") + some(2, "PM")).then("chassis")


def test_a_chassis_is_counted_by_unit_type():
    Given(called("Pike", "Pike") + called("Pike", "Pike", kind="CV")).then()


def test_a_double_name_is_one_chassis_once_the_list_or_the_catalogue_shows_it():
    Given(called("Stoat", "Winter Ermine", "Stoat (Winter Ermine)")).then("chassis")
    Given(called("Stoat", "Winter Ermine", "Stoat")).then()
    Given(called("Stoat", "Winter Ermine", "Stoat"), double_names={"Stoat (Winter Ermine)"}).then("chassis")
    Given(some(chassis="Winter Ermine") + some(chassis="Stoat (Winter Ermine)")).then("variant")


def test_a_later_mark_is_its_own_chassis():
    Given(called("Stoat (Winter Ermine)", "Stoat", "Stoat Mk II", "Stoat IIC")).then()


def test_a_bracket_after_a_platoon_is_no_second_name():
    Given(called("Foot (Marsh)", "Foot (Marsh)", "Foot", "Marsh", kind="CI")).then()


def test_squad_sizes_are_variants():
    Given(called("Limpet [Laser] (Sqd4)", "Limpet (Sqd5)", "Limpet", kind="BA")).then("chassis")


def test_what_a_card_does_not_show_is_unchecked():
    bare = [Unit(chassis="Pike", type="BM", pv=30)] * 2
    report = Given(bare).then(unchecked={"variant", "jump", "ability", "rules_level", "pv_mismatch"})
    assert {found.code for found in report.unchecked} >= BY_FACTION
    details = {found.code: found.detail for found in report.unchecked}
    assert details["ability"].startswith("The list does not show whether there is DRO on ")
    assert details["availability"].endswith("and the era, and load that faction's units into the catalogue.")
    Given(some(abilities=("JMPS",))).then(unchecked={"jump"})


def test_whole_names_leave_chassis_and_variant_open_but_equal_ones_are_caught():
    whole = {"undivided": {"u1", "u2"}}
    Given(some(2, variant=None), **whole).then(unchecked={"chassis", "variant"})
    Given(some(2, chassis="Pike PK-1", variant=None), **whole).then("variant", unchecked={"chassis", "variant"})


@pytest.mark.parametrize("ability", ["ARTAIS-1", "TUR(ARTT-1)", "DCC2", "MDS1", "HPG", "BOMB3"])
def test_an_unusable_ability_is_a_note(ability):
    Given(some(abilities=(ability,))).then(notes={"ability"})


def test_a_banned_ability_does_not_hide_an_unusable_one():
    Given(some(abilities=("DRO", "HPG"))).then("ability", notes={"ability"})


def test_guns_beside_off_board_artillery_are_a_note():
    assert "Off-board" in Given(some(abilities=("ARTS-1",)) + BATTERY).then(notes={"ability"}).notes[1].detail


def roll(name, *ids, **more):
    return Roll(name, "Thaw", frozenset(ids), **more)


LOADED = EraLists(
    own=roll("Marsh League", "own", "rare", "gone"),
    general_is_settled=True,
    general_name="Rim General",
    general=roll("Rim General", "common"),
    unique=roll("Unique", "rare"),
    extinct=roll("Extinct", "gone"),
)


def given_in_the_thaw(*ids, in_doubt=False, **changes):
    identities = {} if in_doubt else {"u1": frozenset(ids)}
    return Given(some(), faction="Marsh League", era="Thaw", lists=replace(LOADED, **changes), identities=identities)


def test_with_every_list_loaded_nothing_is_left_unchecked():
    given_in_the_thaw("own").then()
    given_in_the_thaw("common").then()
    given_in_the_thaw("foreign").then("availability")
    given_in_the_thaw("rare").then("unique")
    given_in_the_thaw("gone").then("extinct")


@pytest.mark.parametrize(
    "gap",
    [
        {"own": None},
        {"own": roll("Marsh League", complete=False)},
        {"general_is_settled": False, "general_name": None, "general": None},
        {"general": None},
        {"general": roll("Rim General", complete=False)},
    ],
)
def test_a_unit_is_not_called_unavailable_while_a_list_is_missing(gap):
    given_in_the_thaw("foreign", **gap).then(unchecked={"availability"})


def test_a_faction_may_have_no_general_list():
    given_in_the_thaw("common", general_name=None, general=None).then("availability")


def test_a_unit_that_cannot_be_identified_is_never_passed():
    given_in_the_thaw(in_doubt=True).then(unchecked=BY_FACTION)
    given_in_the_thaw().then("availability", unchecked={"unique", "extinct"})


def test_a_filtered_unique_list_clears_nobody():
    given_in_the_thaw("own", unique=roll("Unique", complete=False)).then(unchecked={"unique"})
