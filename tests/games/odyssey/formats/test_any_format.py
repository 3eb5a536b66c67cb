"""Random formats, against a second scorer and a second list checker that share no code with the first."""

from collections import Counter, defaultdict
from fractions import Fraction

from hypothesis import given as for_any
from hypothesis import strategies as st

from service.domain.refusals import Refusal
from service.games.odyssey.format_files import checked
from service.games.odyssey.rules.forces.check import check_force
from service.games.odyssey.rules.forces.evidence import ArmyList
from service.games.odyssey.rules.forces.muster import Muster
from service.games.odyssey.rules.units import Unit, cards_for
from tests.games.odyssey.formats.house import lost, scored
from tests.support.armies import ADA, BO, END_PHASE, FORCES, OWNER, TIME, crippled, destroyed
from tests.support.day import given

PV = {unit.id: unit.pv for force in FORCES.values() for unit in force}
UNITS = {"ada": ADA.split(), "bo": BO.split()}
OTHER = {"ada": "bo", "bo": "ada"}
EVENTS = {
    "scored": scored,
    "lost": lost,
    "crippled": crippled,
    "destroyed": destroyed,
    "turn": lambda: END_PHASE,
    "time": lambda: TIME,
}


@st.composite
def formats(draw):
    kinds = draw(st.lists(st.sampled_from(["scored", "held", "each_turn"]), min_size=1, max_size=3))
    objectives = [
        {"id": f"o{n}", "name": f"Objective {n}", "points": draw(st.integers(1, 3)), "kind": kind}
        | {"times": draw(st.integers(1, 3 if kind == "scored" else 1))}
        for n, kind in enumerate(kinds)
    ]
    thresholds = sorted(draw(st.sets(st.integers(1, 220), max_size=3)))
    return {
        "scenarios": ["any"],
        "deployment": {"pv": draw(st.integers(220, 350))},
        "scoring": {
            "objective_points": draw(st.integers(2, 9)),
            "destruction_bonus": draw(st.integers(0, 3)),
            "draws": draw(st.booleans()),
            "points": {
                "win": draw(st.integers(3, 5)),
                "draw": draw(st.integers(1, 2)),
                "loss": draw(st.integers(0, 1)),
            },
        },
        "scenario": {"any": {"title": "Any", "objectives": objectives, "pv_destroyed": thresholds}},
    }


objectives, units = st.sampled_from(["o0", "o1", "o2"]), st.sampled_from([*UNITS["ada"], *UNITS["bo"]])
scores = st.tuples(st.just("scored"), st.sampled_from(["ada", "bo"]), objectives)
moves = st.one_of(
    scores,
    st.tuples(st.just("lost"), objectives),
    st.tuples(st.sampled_from(["crippled", "destroyed"]), units),
    st.just(("turn",)),
)


class PlainScorer:
    def __init__(self, document):
        self.scoring, self.full = document["scoring"], document["deployment"]["pv"]
        self.thresholds = document["scenario"]["any"]["pv_destroyed"]
        self.objectives = {each["id"]: each for each in document["scenario"]["any"]["objectives"]}
        self.banked, self.taken, self.holder, self.harm, self.outcome = Counter(), Counter(), {}, Counter(), None

    def harm_by(self, player, cripples=True):
        return sum(PV[unit] * self.harm[unit] for unit in UNITS[OTHER[player]] if cripples or self.harm[unit] == 1)

    def points(self, player):
        held = (each for name, each in self.objectives.items() if self.holder.get(name) == player)
        total = self.banked[player] + sum(each["points"] for each in held if each["kind"] == "held")
        total += sum(self.harm_by(player) >= threshold for threshold in self.thresholds)
        return min(total, self.scoring["objective_points"])

    def figures(self, player):
        return self.points(player), self.full - sum(map(PV.get, UNITS[OTHER[player]])) + self.harm_by(player)

    def takes(self, kind, *about):
        """Whether the move is allowed."""
        if self.outcome or (kind in ("scored", "lost") and about[-1] not in self.objectives):
            return False
        if kind in ("turn", "time"):
            return self.end_phase(kind == "time")
        if kind in ("crippled", "destroyed"):
            was, self.harm[about[0]] = self.harm[about[0]], max(self.harm[about[0]], 1 if kind == "destroyed" else 0.5)
            return was < 1
        objective = self.objectives[about[-1]]
        if objective["kind"] != "scored":
            self.holder[about[-1]] = about[0] if kind == "scored" else None
            return True
        if kind == "lost" or self.taken[about] == objective["times"]:
            return False
        self.taken[about] += 1
        self.banked[about[0]] += objective["points"]
        return True

    def end_phase(self, is_time):
        for name, holder in self.holder.items():
            if self.objectives[name]["kind"] == "each_turn":
                self.banked[holder] += self.objectives[name]["points"]
        alive = [player for player in UNITS if any(self.harm[unit] < 1 for unit in UNITS[player])]
        if len(alive) == 1:
            self.outcome = alive[0]
            self.banked[alive[0]] += self.scoring["destruction_bonus"]
        elif is_time or not alive or self.scoring["objective_points"] in map(self.points, UNITS):
            is_level = self.points("ada") == self.points("bo")
            # Ada has the smaller deployment.
            best = max(UNITS, key=lambda p: (self.points(p), self.harm_by(p, bool(self.thresholds)), p == "ada"))
            self.outcome = "draw" if is_level and self.scoring["draws"] else best
        return True


@for_any(formats(), st.lists(moves | scores, min_size=4, max_size=25), st.sets(st.sampled_from(["ada", "bo"])))
def test_a_match_scores_as_the_plain_scorer_has_it(document, played, wiped_out):
    table, plain = given("any", rules=document), PlainScorer(document)
    last_losses = [("destroyed", unit) for unit in OWNER if OWNER[unit] in wiped_out and unit in UNITS[OWNER[unit]]]
    for kind, *about in [*played, *last_losses, ("time",)]:
        try:
            is_taken = bool(table.post(EVENTS[kind](*about)))
        except Refusal:
            is_taken = False
        assert is_taken == plain.takes(kind, *about)
        table.then(ada=plain.figures("ada"), bo=plain.figures("bo"))
    assert (table.view.winner or table.view.outcome) == plain.outcome
    due = {p: "draw" if plain.outcome == "draw" else "win" if p == plain.outcome else "loss" for p in UNITS}
    assert {p: row.points for p, row in table.day.rows().items()} == {p: plain.scoring["points"][due[p]] for p in UNITS}


types = st.sampled_from(["BM", "CV"])
cards = st.fixed_dictionaries(
    {
        "chassis": st.sampled_from(["Pike", "Mule"]),
        "variant": st.sampled_from("AB"),
        "type": types,
        "pv": st.integers(1, 6),
        "skill": st.integers(3, 5),
        "ratings": st.dictionaries(st.sampled_from(["IT", "MHQ"]), st.integers(1, 4)),
    }
)
limits = st.fixed_dictionaries(
    {
        "of": st.fixed_dictionaries(
            {},
            optional={
                "types": st.lists(types, min_size=1, max_size=1),
                "skills": st.lists(st.integers(3, 5), min_size=1, max_size=2),
                "abilities": st.just(["MHQ"]),
                "unless": st.fixed_dictionaries({"ability": st.just("IT"), "at_least": st.integers(1, 4)}),
            },
        ),
        "per": st.sampled_from(["force", "chassis", "variant", "unit"]),
        "measure": st.sampled_from(["count", "pv", "pv_percent", "skill", "rating"]),
    }
).filter(lambda limit: limit["measure"] != "rating" or "abilities" in limit["of"])
figures = st.integers(0, 8) | st.sampled_from([25, 50, 100])
bounds = st.dictionaries(st.sampled_from(["min", "max"]), figures, min_size=1, max_size=1) | st.fixed_dictionaries(
    {"one_of": st.lists(figures, min_size=1, max_size=3)}
)


def plainly_breaks(limit, force):
    of, totals = limit["of"], defaultdict(int, {"force": 0} if limit["per"] == "force" else {})
    for number, card in enumerate(force):
        if (
            card["type"] in of.get("types", [card["type"]])
            and card["skill"] in of.get("skills", [card["skill"]])
            and ("abilities" not in of or "MHQ" in card["ratings"])
            and ("unless" not in of or card["ratings"].get("IT", 0) < of["unless"]["at_least"])
        ):
            group = {
                "force": "force",
                "unit": number,
                "chassis": (card["type"], card["chassis"]),
                "variant": (card["chassis"], card["variant"]),
            }
            share = Fraction(100 * card["pv"], sum(each["pv"] for each in force))
            value = card | {"count": 1, "pv_percent": share, "rating": card["ratings"].get("MHQ")}
            totals[group[limit["per"]]] += value[limit["measure"]]
    return any(
        not limit.get("min", 0) <= total <= limit.get("max", total) or total not in limit.get("one_of", [total])
        for total in totals.values()
    )


@for_any(limits, bounds, st.lists(cards, min_size=1, max_size=6))
def test_a_limit_is_judged_as_the_plain_checker_has_it_and_missing_abilities_never_mislead(limit, bound, force):
    rules = checked({"force": {"limits": [{"code": "any", **limit, **bound}]}}).force

    def verdict(hidden):
        units = [
            Unit(
                **{name: value for name, value in card.items() if name != "ratings"},
                abilities=None if number < hidden else tuple(f"{name}{n}" for name, n in card["ratings"].items()),
            )
            for number, card in enumerate(force)
        ]
        report = check_force(ArmyList.of(Muster(cards_for(units))), rules)
        return tuple(any(each.code == "any" for each in found) for found in (report.violations, report.unchecked))

    breaks = plainly_breaks(limit | bound, force)
    assert verdict(hidden=0) == (breaks, False)
    is_failed, is_unchecked = verdict(hidden=2)
    assert (is_failed or is_unchecked) if breaks else not is_failed
