"""An invented house format."""

from service.games.odyssey.rules.scenarios.defined import ObjectiveLost, ObjectiveScored

SALVAGE = {
    "title": "Salvage Run",
    "objectives": [
        {"id": "crate", "name": "A crate", "points": 1, "kind": "scored", "times": 2},
        {"id": "yard", "name": "The yard", "points": 2, "kind": "held"},
        {"id": "crane", "name": "The crane", "points": 1, "kind": "each_turn"},
    ],
}
THURSDAY = {
    "name": "Thursday night",
    "scenarios": ["salvage", "bunkers", "mystery"],
    "force": {"pv": 320},
    "deployment": {"pv": 220},
    "scoring": {
        "objective_points": 6,
        "destruction_bonus": 2,
        "draws": True,
        "modified_win": {"objective_points": 3, "mov": 110},
        "points": {"win": 3, "draw": 1, "loss": 0},
    },
    "clock": {"set_up": 5, "play": 55},
    "scenario": {"salvage": SALVAGE, "mystery": {"title": "Mystery"}},
}


def scored(player, *objectives):
    return [ObjectiveScored(player, objective) for objective in objectives]


def lost(objective):
    return ObjectiveLost(objective)
