"""Scenarios that a format defines: objectives of three kinds, and thresholds of PV destroyed."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Annotated

from service.domain.candidates import Candidate
from service.domain.event import Explanation, Step
from service.domain.fields import Id, about
from service.domain.refusals import Refusal
from service.domain.views import Objective
from service.domain.words import counted, figure, listed
from service.games.odyssey.rules.formats.document import DefinedObjective, ObjectiveKind
from service.games.odyssey.rules.match.action import MatchAction, Player
from service.games.odyssey.rules.match.side import Side
from service.games.odyssey.rules.match.state import Match
from service.games.odyssey.rules.scenarios.objective_words import worth_of
from service.games.odyssey.rules.scenarios.scenario import Scenario, ScenarioSpec, held
from service.games.odyssey.rules.units import Card

ObjectiveId = Annotated[Id, about("One of the scenario's `objectives`, in the tournament's format.")]
SCORED, HELD, EACH_TURN = ObjectiveKind


@dataclass(frozen=True)
class ObjectiveScored(MatchAction):
    """A scenario that the format defines: a player scores an objective for good, or now holds it, by its `kind`."""

    kind = "objective_scored"
    example = {"player": "ada", "objective": "depot"}

    player: Player
    objective: ObjectiveId

    def play(self, match: Match) -> Explanation:
        scenario, objective = _find(match, self.objective)
        side, enemy = match.facing(self.player)
        if not objective.is_for_seat(match.fixture.players.index(self.player)):
            raise Refusal("objective_not_theirs", f"Only {enemy.name} can score “{objective.name}”.")
        if objective.kind is SCORED:
            return scenario.score(objective, side, enemy)
        return scenario.take(objective, side, enemy)


@dataclass(frozen=True)
class ObjectiveLost(MatchAction):
    """A scenario that the format defines: nobody holds an objective any more."""

    kind = "objective_lost"
    example = {"objective": "depot"}

    objective: ObjectiveId

    def play(self, match: Match) -> Explanation:
        scenario, objective = _find(match, self.objective)
        if objective.kind is SCORED:
            raise Refusal("objective_for_good", f"“{objective.name}” is scored for good. To take it back, undo it.")
        if (holder := scenario.holders.pop(objective.id, None)) is None:
            return Step(scenario.scoring, f"Nobody held “{objective.name}”, so the score stands.")
        side, enemy = match.facing(holder)
        return lambda: Step(scenario.scoring, f"{side.name} loses “{objective.name}”. {scenario.tally(side, enemy)}")


@dataclass
class Defined(Scenario):
    built_in = False

    for_good: Counter[str] = field(default_factory=Counter)  # points, by player
    times: Counter[tuple[str, str]] = field(default_factory=Counter)  # by player and objective
    holders: dict[str, str] = field(default_factory=dict)  # by objective

    @classmethod
    def summary(cls, spec: ScenarioSpec) -> str:
        parts = [f"{objective.name}: {worth_of(objective)}." for objective in spec.objectives]
        if spec.pv_destroyed:
            parts.append(f"1 OP at {listed(spec.pv_destroyed, most=20)} PV destroyed, cripples counting half.")
        return " ".join(parts) or "Score it by the event's pack, and write the objective points on the slip."

    @classmethod
    def most_points(cls, spec: ScenarioSpec, seat: int) -> int | None:
        if spec.by_slips or any(objective.kind is EACH_TURN for objective in spec.objectives):
            return None
        points = sum(each.points * each.times for each in spec.objectives if each.is_for_seat(seat))
        return points + sum(threshold <= spec.full_mov for threshold in spec.pv_destroyed)

    def earned(self, side: Side, enemy: Side) -> int:
        points = self.for_good[side.player] + sum([each.points for each in self._held_by(side, HELD)])
        destroyed = self.pv_destroyed(enemy)
        return points + sum([destroyed >= threshold for threshold in self.spec.pv_destroyed])

    def score(self, objective: DefinedObjective, side: Side, enemy: Side) -> Explanation:
        if (times := self.times[side.player, objective.id] + 1) > objective.times:
            often = "already" if objective.times == 1 else f"{objective.times} times, which is all that it allows"
            raise Refusal("objective_used_up", f"{side.name} has scored “{objective.name}” {often}.")
        self.times[side.player, objective.id] = times
        self.for_good[side.player] += objective.points
        deed = f"{side.name} scores “{objective.name}”{f' ({times} of {objective.times})' * (objective.times > 1)}"
        return lambda: Step(self.scoring, f"{deed}, worth {objective.points}. {self.tally(side, enemy)}")

    def take(self, objective: DefinedObjective, side: Side, enemy: Side) -> Explanation:
        before, self.holders[objective.id] = self.holders.get(objective.id), side.player

        def words() -> Step:
            is_taken = before == enemy.player
            verb = "takes" if is_taken else "still holds" if before else "holds"
            deed = f"{side.name} {verb} “{objective.name}”{f' from {enemy.name}' * is_taken}"
            if objective.kind is EACH_TURN:
                return Step(self.scoring, f"{deed}, worth {objective.points} in each End Phase.")
            loss = f" {self.tally(enemy, side)}" * is_taken
            return Step(self.scoring, f"{deed}, worth {objective.points}.{loss} {self.tally(side, enemy)}")

        return words

    def end_phase(self, one: Side, other: Side) -> Callable[[], str] | None:
        paid = [(side, objective) for side in (one, other) for objective in self._held_by(side, EACH_TURN)]
        for side, objective in paid:
            self.for_good[side.player] += objective.points
        if not paid:
            return None
        return lambda: " ".join(f"“{o.name}” gives {s.name} {counted(o.points, 'objective point')}." for s, o in paid)

    def pv_destroyed(self, enemy: Side) -> Decimal:
        return enemy.destroyed_pv + enemy.crippled_halves if self.spec.pv_destroyed else enemy.destroyed_pv

    def least_mov(self, points: int) -> int:
        if self.spec.objectives or not self.spec.pv_destroyed or not points:
            return 0
        return min([*self.spec.pv_destroyed[points - 1 :], self.spec.full_mov])

    def after_loss(self, side: Side, enemy: Side, card: Card, pv_destroyed_before: Decimal) -> str | None:
        if not (thresholds := self.spec.pv_destroyed):
            return None
        destroyed = self.pv_destroyed(enemy)
        total = f"{figure(pv_destroyed_before)} → {figure(destroyed)} destroyed"
        if passed := [threshold for threshold in thresholds if pv_destroyed_before < threshold <= destroyed]:
            reaches = "reaching" if destroyed == passed[-1] else "past"
            return f"{total}, {reaches} {listed(passed)}: {counted(self.points(side, enemy), 'objective point')}."
        ahead = next((threshold for threshold in thresholds if threshold > destroyed), None)
        return f"{total}, short of {ahead}." if ahead else f"{total}."

    def objectives(self, one: Side, other: Side) -> Iterator[Objective]:
        for objective in self.spec.objectives:
            sides, target = _open_to(objective, one, other), {"objective": objective.id}
            if objective.kind is SCORED:
                times = {side.player: self.times[side.player, objective.id] for side in sides}
                status = ", ".join(f"{side.name} {times[side.player]} of {objective.times}" for side in sides)
                yield Objective(
                    objective.name, status, target, gone={*times.values()} == {objective.times}, scored=times
                )
            else:
                holder = next((side for side in sides if side.player == self.holders.get(objective.id)), None)
                yield held(objective.name, holder, target)

    def candidates(self, one: Side, other: Side) -> Iterator[Candidate]:
        for objective in self.spec.objectives:
            verb = "scores" if objective.kind is SCORED else "holds"
            for side in _open_to(objective, one, other):
                yield Candidate(objective.name, f"{side.name} {verb}", ObjectiveScored(side.player, objective.id))
            if objective.kind is not SCORED:
                yield Candidate(objective.name, "Nobody holds", ObjectiveLost(objective.id))

    def _held_by(self, side: Side, kind: ObjectiveKind) -> list[DefinedObjective]:
        return [each for each in self.spec.objectives if each.kind is kind and self.holders.get(each.id) == side.player]


def _open_to(objective: DefinedObjective, *sides: Side) -> list[Side]:
    return [side for seat, side in enumerate(sides) if objective.is_for_seat(seat)]


def _find(match: Match, name: str) -> tuple[Defined, DefinedObjective]:
    scenario, spec = match.scenario, match.scenario.spec
    if not (isinstance(scenario, Defined) and spec.objectives):
        raise Refusal(
            "wrong_scenario", f"That action is for a scenario's defined objectives, and {spec.title} has none."
        )
    if objective := spec.objective(name):
        return scenario, objective
    known = listed((f"'{each.id}'" for each in spec.objectives), most=len(spec.objectives))
    raise Refusal("unknown_objective", f"{spec.title} has no such objective, only {known}.")
