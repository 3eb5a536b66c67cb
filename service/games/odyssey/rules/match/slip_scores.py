"""The figures that players write on a slip, and what they must add up to."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import takewhile
from typing import Annotated

from msgspec import UNSET, Meta, UnsetType

from service.domain.fields import Id, Malformed, about, in_halves
from service.domain.refusals import Fault, Invalid, Refusal
from service.games.odyssey.rules.match.scores import Decision, Result, Score
from service.games.odyssey.rules.match.state import Table
from service.games.odyssey.rules.match.tie_breakers import Measured, TieBreaker, first_to_separate

# A box that is left empty is left out of the log too.
WholeBox = Annotated[int, Meta(ge=0, le=99_999)] | UnsetType
HalvesBox = Annotated[Decimal, in_halves(0, 99_999)] | UnsetType


@dataclass(frozen=True)
class SlipScore:
    """The optional figures are the slip's tie-break boxes. The first three of those are for Bunkers alone."""

    objective_points: Annotated[int, about("From 0 to the format's `scoring.objective_points`.")]
    mov: Annotated[Decimal, about("From 0 to the format's `deployment.pv`, in halves.")]
    bunkers_destroyed: WholeBox = UNSET
    bunker_damage: WholeBox = UNSET
    pv_remaining: HalvesBox = UNSET
    pv_destroyed: HalvesBox = UNSET
    deployed_pv: WholeBox = UNSET
    force_pv: WholeBox = UNSET

    @property
    def boxes(self) -> dict[str, Decimal | int]:
        """Those filled in, by their tie-breaker's name."""
        figures = {name: value for name, value in vars(self).items() if value is not UNSET}
        return {name: value for name, value in figures.items() if name not in ("objective_points", "mov")}

    def out_of_range(self, table: Table) -> Iterator[tuple[str, str]]:
        """Each figure that the format cannot give, with what it must be."""
        if not 0 <= self.objective_points <= table.scenario.cap:
            yield "objective_points", f"Must be from 0 to {table.scenario.cap}."
        if not (self.mov.is_finite() and 0 <= self.mov <= table.deployment.pv and self.mov * 2 % 1 == 0):
            yield "mov", f"Must be from 0 to {table.deployment.pv}, in halves."
        for name in self.boxes:
            if all(box.name != name for box in boxes_of(table)):
                yield name, f"{table.scenario.title} has no such tie-breaker. Leave it out."

    @classmethod
    def of(cls, score: Score) -> "SlipScore":
        return cls(score.objective_points, score.mov or Decimal(0))


Figures = Annotated[dict[Id, SlipScore], Meta(max_length=8), about("By player id, for both players.")]
Draw = Annotated[bool, about("With a null `winner` and level OP, where the format has draws.")]


def require_one_outcome(winner: str | None, *, draw: bool, both_may_lose: bool = False) -> None:
    if draw and winner:
        raise Malformed("winner", "A draw has no winner. Give null.")
    if not (draw or winner or both_may_lose):
        raise Malformed("winner", "Name the winner, unless it is a draw.")


def boxes_of(table: Table) -> Sequence[TieBreaker]:
    """In the order in which they apply."""
    return table.scenario.begun().deciders()[1:]


def figures_of(scores: Mapping[str, Score]) -> dict[str, SlipScore]:
    return {player: SlipScore.of(score) for player, score in scores.items()}


def declared(table: Table, winner: str | None, scores: Figures, *, draw: bool) -> Result:
    for player in (*scores, *filter(None, [winner])):
        table.name_of(player)
    for player, name in table.names.items():
        if player not in scores:
            raise Refusal("score_missing", f"There is no score for {name}. Give both players' scores.")
    return Result(winner, {p: Score.declared(scores[p].objective_points, scores[p].mov) for p in table.names}, draw)


def require_in_range(table: Table, scores: Figures) -> None:
    if faults := [
        Fault(f"/scores/{player}/{name}", detail)
        for player, score in scores.items()
        for name, detail in score.out_of_range(table)
    ]:
        raise Invalid(faults)


def possible_result(table: Table, winner: str | None, scores: Figures, *, draw: bool) -> Result:
    result = declared(table, winner, scores, draw=draw)
    for player, name in table.names.items():
        if any(scores[player].out_of_range(table)):  # only in a log that was written elsewhere
            limits = f"0 to {table.scenario.cap} objective points, and 0 to {table.deployment.pv} MOV in halves"
            raise Refusal("score_impossible", f"A score is {limits}. Check {name}'s figures.")
    if draw and not table.draws:
        where = "The cut" if table.scoring.draws else "This format"
        raise Refusal("no_draws", f"{where} has no draws. Find the winner by the tie-breakers.")
    if draw and len({score.objective_points for score in result.scores.values()}) > 1:
        raise Refusal("draw_not_level", "A draw takes level objective points. Check the figures.")
    return result


def checked_win(table: Table, result: Result, scores: Figures) -> Result:
    """Refuses a winner whom the figures rule out. A win on level objective points gets its reason from the boxes."""
    if (winner := result.winner) is None:
        return result
    won, lost = scores[winner], scores[table.opponent_of(winner)]
    lead, has_full_mov = won.objective_points - lost.objective_points, won.mov == table.deployment.pv
    if (lead < 0 or (lead == 0 and table.draws)) and not has_full_mov:
        raise Refusal(
            "slip_impossible",
            f"{table.names[winner]} can only win with {'fewer' if lead else 'level'} objective points by complete "
            f"destruction, which scores {table.deployment.pv} MOV.{' Otherwise it is a draw.' * (lead == 0)} "
            "Check the winner's box and the figures.",
        )
    if lead or table.draws or not (decision := _by_the_boxes(table, winner, scores)):
        return result
    if decision.winner == winner:
        return replace(result, tie_break=decision.why)
    if has_full_mov and lost.mov < won.mov:  # complete destruction comes before any tie-breaker
        return result
    raise Refusal(
        "slip_impossible",
        f"By the tie-break boxes, {table.names[table.opponent_of(winner)]} wins {decision.why}. "
        "Check the winner's box and the figures.",
    )


def _by_the_boxes(table: Table, winner: str, scores: Figures) -> Decision | None:
    """As far as both players have filled them in without a gap."""
    loser = table.opponent_of(winner)
    if not ((ours := scores[winner].boxes) and (theirs := scores[loser].boxes)):
        return None
    boxes = boxes_of(table)
    filled = takewhile(lambda box: box.name in ours and box.name in theirs, boxes)
    figures: list[Measured] = [(box, ours[box.name], theirs[box.name]) for box in filled]
    roll_off = Decision(winner, "roll_off", "on the roll-off, being level on every tie-breaker")
    return first_to_separate(winner, loser, figures) or (roll_off if len(figures) == len(boxes) else None)
