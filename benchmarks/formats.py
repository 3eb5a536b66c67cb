"""What an append costs under a format near the largest allowed, and in a scenario that a format defines."""

from benchmarks.appends import ours
from benchmarks.comparing import interleaved, ratio, times
from benchmarks.fields import Field
from service.games.odyssey.rules.formats.index import resolve
from service.games.odyssey.rules.match.endings import TurnEnded
from service.games.odyssey.rules.scenarios.defined import ObjectiveScored

TURNS = 16  # each scenario of the eight, for a whole round, twice
LARGE = {
    "force": {
        "banned": [f"Invented Chassis {number}" for number in range(500)],
        "limits": [{"code": f"limit_{number}", "max": 20} for number in range(50)],
    },
    "scoring": {"draws": True},
}
OBJECTIVES = [{"id": f"o{number}", "name": f"Objective {number}", "points": 1, "kind": "held"} for number in range(20)]
DEFINED = {
    "scenarios": ["defined"],
    "scoring": {"objective_points": 9},
    "scenario": {"defined": {"title": "Defined", "objectives": OBJECTIVES, "pv_destroyed": [100, 200]}},
}


class _WithObjectives(Field):
    def _table(self, match):
        for move in super()._table(match):
            for _ in range(2 * isinstance(move, TurnEnded)):
                player = self.dice.choice(self.state.match(match).fixture.players)
                yield ObjectiveScored(player, self.dice.choice(OBJECTIVES)["id"])
            yield move


def measure():
    with (
        ours(Field(64), "SQLite") as (_, plain),
        ours(Field(64, format_=resolve(LARGE)), "SQLite") as (_, large),
        ours(_WithObjectives(64, format_=resolve(DEFINED)), "SQLite") as (_, defined),
    ):
        runs = interleaved({"no format": plain, "a large format": large, "a defined scenario": defined}, TURNS)
    base = [run.rate for run in runs.pop("no format")]
    for name, found in runs.items():
        yield f"Cost of an append under {name}, against none", times(ratio(base, [run.rate for run in found]))
