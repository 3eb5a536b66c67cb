"""An Odyssey tournament in which Ada plays Bo again and again. They and their units are invented."""

from tests.releases.results.recording import Recording
from tests.support.client import deployment, event

END, TIME = event("turn_ended"), event("time_expired")
UNITS = {  # type, PV, size, armour, structure and damage
    "bastion": ("BM", 129, 4, 10, 8, "5/5/2"),
    "marten": ("BM", 64, 3, 6, 5, "3/3/1"),
    "wren": ("BM", 35, 2, 2, 3, "2/0/0"),
    "dray": ("CV", 22, 2, 4, 4, "2/2/1"),
    "mite": ("CV", 1, 1, 1, 1, "1/1/0"),
    "gnat": ("CV", 1, 1, 1, 1, "1/1/0"),
    "limpets": ("BA", 13, 1, 0, 1, "1/1/0"),
    "sappers": ("CI", 10, 1, 1, 1, "1/1/0"),
    "battery": ("OBA", 8),
    **{f"imp{n}": ("PM", 9, 1, 1, 1, "1/1/0") for n in range(5)},
}
IMPS = "imp0 imp1 imp2 imp3 imp4"


class Duel(Recording):
    def __init__(self, api, name, rules=None, **settings):
        super().__init__(api, name, "ada bo", level="casual", format=rules, settings={"seed": 7, **settings})
        self.submit("ada", UNITS)
        self.submit("bo", UNITS)

    def submit(self, player, names):
        fields = ("type", "pv", "size", "armor", "structure", "damage")
        units = [
            {"id": name, "chassis": name.title(), **dict(zip(fields, UNITS[name], strict=False))} for name in names
        ]
        self.api.send("PUT", f"{self.path}/players/{player}/force", {"units": units}, 200)

    def play(self, scenario, *actions, ada="marten wren", bo="marten wren"):
        """Returns the positions of the actions in the log."""
        paired = self.api.post(f"{self.path}/rounds", {"scenario": scenario, "tables": [["ada", "bo"]]})
        self.match = paired["matches"][0]["id"]
        led = {"commanders": ["marten", "wren"]} if scenario == "head_hunter" else {}
        return self.post(deployment("ada", ada) | led, deployment("bo", bo) | led, *actions, match=self.match)[2:]

    def then(self, *events, by=None):
        self.keep(f"matches/{self.match}")
        return self.post(*events, match=self.match, by=by)


def destroyed(owner, units):
    return [event("unit_destroyed", owner=owner, unit=unit) for unit in units.split()]


def crippled(owner, units):
    return [event("unit_crippled", owner=owner, unit=unit) for unit in units.split()]


def marked(unit, owner="bo", **card):
    return event("unit_damaged", owner=owner, unit=unit, **card)


def flags(player, *numbers):
    return [event("flag_captured", player=player, flag=flag) for flag in numbers]


def claims(player, *markers):
    return [event("objective_claimed", player=player, marker=marker) for marker in markers]


def hill(**units):
    return event("hill_measured", units=[{"owner": p, "unit": unit} for p in units for unit in units[p].split()])


def zones(*places):
    """Each is an owner, a unit, whose map it is on, and the zone."""
    keys = ("owner", "unit", "side", "zone")
    return event("zones_measured", units=[dict(zip(keys, place.split(), strict=True)) for place in places])


def point(player, which):
    return event("point_captured", player=player, point=which)
