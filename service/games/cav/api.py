from flask import Response

from service.api.endpoints import Routes, answer
from service.games.cav import rules as cav
from service.games.cav.rules.check import check_force
from service.games.cav.rules.force import CavForce
from service.games.cav.rules.report import CavReport
from service.http.calls import ANYONE, Call

routes = Routes("CAV", f"{cav.NAME}. {cav.SUMMARY}")

INVENTED_FORCE = {
    "ruleset": cav.ID,
    "faction": "adon",
    "doctrine": True,
    "squads": [
        {"id": "anvil", "type": "attack", "models": [{"id": f"a{n}", "kind": "cav"} for n in range(1, 5)]},
        {
            "id": "eyes",
            "type": "specialist",
            "models": [
                {"id": "e1", "kind": "infantry", "equipment": [{"name": "FIST", "hard_points": 1, "threat": 0}]}
            ],
        },
    ],
}


@routes.operation(
    "POST",
    f"/rulesets/{cav.ID}/forces/check",
    access=ANYONE,
    body=CavForce,
    answers={200: CavReport},
    costly=True,
    examples={"an invented force": {"value": INVENTED_FORCE}},
)
def check_cav_force(call: Call, body: CavForce) -> Response:
    """Check a CAV force against the errata, and store nothing

    The answer accounts for every rule: checked, unchecked for want of data, or not applicable. It also names what
    the errata never cover, which is why no verdict says "legal".
    """
    return answer(check_force(body))
