"""Publishing a round. Until it is cancelled it is a fact: no correction or replay changes it."""

from collections.abc import Sequence
from dataclasses import dataclass

from service.domain.event import Event, Metadata, Step
from service.domain.refusals import Refusal
from service.games.odyssey.rules.scenarios.index import ALIASES
from service.games.odyssey.rules.tournament.clock import Clock
from service.games.odyssey.rules.tournament.schedule import Pairing, Round, Stage
from service.games.odyssey.rules.tournament.state import Tournament


@dataclass(frozen=True)
class RoundPaired(Event[Tournament]):
    kind = "round_paired"
    voidable = False

    round: Round

    def apply(self, tournament: Tournament, meta: Metadata) -> Step:
        round_ = self.round
        check_round(tournament, round_, new=round_.matches)
        if round_.number != len(tournament.rounds) + 1 or not _continues_the_bracket(tournament, round_):
            raise Refusal("round_invalid", f"Round {round_.number} does not follow from the rounds before it.")
        if ALIASES.get(round_.scenario, round_.scenario) not in tournament.format.scenarios:
            raise Refusal("round_invalid", f"Round {round_.number} has a scenario that the format lacks.")
        tournament.publish(round_, tournament.format, Clock(tournament.format.clock, meta.recorded_at))
        scenario = tournament.scenario_of(round_)
        return Step("A published pairing never changes by itself.", f"{round_.subject_is} paired: {scenario.title}.")


def check_round(tournament: Tournament, round_: Round, new: Sequence[Pairing]) -> None:
    """Guards against an import that was not written by the service. Whether a round is due is settled when it is
    planned: no correction may unpair a round."""
    players = round_.players
    for player in (*players, *filter(None, round_.slots)):
        tournament.player(player)
    if (
        len(set(players)) < len(players)
        or len({pairing.id for pairing in new} - tournament.fixtures.keys()) < len(new)
        or set(round_.byes) != round_.bye_reasons.keys()
    ):
        raise Refusal("round_invalid", f"Round {round_.number} contradicts itself.")


def _continues_the_bracket(tournament: Tournament, round_: Round) -> bool:
    cut, size = tournament.cut_rounds, len(round_.slots)
    if round_.stage is Stage.SWISS:
        return not cut and not size
    if cut and (size != len(cut[-1].slots) // 2 or not {*round_.slots} <= {*cut[-1].slots, None}):
        return False
    return size > 1 and size.bit_count() == 1 and {*round_.players} <= {*round_.slots}
