"""The CAV force check over the API. The forces are invented."""

import pytest

from service.games.cav.api import INVENTED_FORCE

CHECK = "/rulesets/cav-errata/forces/check"


def force_of(*models, **more):
    return {"ruleset": "cav-errata", "squads": [{"id": "s", "type": "other", "models": list(models)}], **more}


def cav(**values):
    return {"id": "m", "kind": "cav", **values}


def test_anyone_may_check_and_the_best_verdict_is_not_legal(api):
    answer = api.using(None).send("POST", CHECK, INVENTED_FORCE, 200)
    assert answer.json["verdict"] == "no errata violation found"
    assert "legal" not in answer.text


def test_a_violation_names_its_rule_page_place_and_remedy(api):
    report = api.post(CHECK, force_of(cav(attributes=["Grenade"])), 200)
    assert report["violations"] == [
        {
            "code": "grenade_carrier",
            "page": "p. 117",
            "rule": "Grenades are for infantry.",
            "squads": ["s"],
            "models": ["m"],
            "detail": "m has Grenade, which non-quad CAVs may not take.",
            "remedy": "Remove it, or move it to a model that may.",
        }
    ]
    assert [(cost["hard_points"], cost["threat"]) for cost in report["costs"]] == [(0.5, 5)]


def test_a_short_mortar_platoon_in_the_erratas_own_words(api):
    hastati = ({"id": f"h{n}", "kind": "Infantry", "attributes": ["Mortar", "Rifle"]} for n in range(3))
    report = api.post(CHECK, force_of(*hastati, faction="The United Terran Federation", doctrine=True), 200)
    assert [each["code"] for each in report["violations"]] == ["terran_mortars"]
    assert [each["code"] for each in report["unchecked"]] == ["equipment", "light_mortar_cost"]


@pytest.mark.parametrize(
    ("force", "pointer"),
    [
        (force_of(cav(), ruleset="odyssey-350"), "/ruleset"),
        (force_of(cav(), faction="marsh"), "/faction"),
        (force_of(cav(), cav()), "/squads"),
        (force_of(), "/squads/0/models"),
        (force_of(*(cav(id=f"m{n}") for n in range(21))), "/squads/0/models"),
        (force_of(cav(armour=3)), "/squads/0/models/0/armour"),
        (force_of(cav(move=100)), "/squads/0/models/0/move"),
        (force_of(cav(name="\x1b[2J")), "/squads/0/models/0/name"),
        (force_of(cav(chassis="heavy")), "/squads/0/models/0/chassis"),
        (force_of(cav(equipment=[{"name": "FIST", "threat": -1}])), "/squads/0/models/0/equipment/0/threat"),
        (
            force_of(cav(equipment=[{"name": "FIST", "hard_points": 1e99}])),
            "/squads/0/models/0/equipment/0/hard_points",
        ),
    ],
)
def test_a_misfit_is_pointed_at(api, force, pointer):
    assert [fault["pointer"] for fault in api.post(CHECK, force, 422)["errors"]] == [pointer]


@pytest.mark.parametrize("force", [INVENTED_FORCE, {"squads": INVENTED_FORCE["squads"]}])
def test_odysseys_check_names_the_right_route(api, force):
    problem = api.post("/forces/check", force, 422)
    assert problem["code"] == "wrong_ruleset"
    assert f"POST /api/v1{CHECK}" in problem["detail"]


def test_it_is_listed_and_founds_no_tournament(api):
    assert {each["id"]: each["keeps_a_log"] for each in api.get("/rulesets")["rulesets"]}["cav-errata"] is False
    api.post("/tournaments", {"name": "Open", "ruleset": "cav-errata"}, 422)
