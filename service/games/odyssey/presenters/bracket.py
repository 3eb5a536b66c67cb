"""The bracket of the cut."""

from reports.bracket_view import Bout, BracketRound, BracketSheet, Seat
from service.domain.refusals import NotFound
from service.domain.views import Source, Status
from service.domain.words import figure
from service.games.odyssey.presenters.titles import ended_early
from service.games.odyssey.rules.formats import wording
from service.games.odyssey.rules.tournament import cut
from service.games.odyssey.rules.tournament.champion import title_of
from service.games.odyssey.rules.tournament.results import standing_result
from service.games.odyssey.rules.tournament.schedule import Round, Slots, bracket_title
from service.games.odyssey.state import OdysseyState
from service.presenters.common import provenance

EMPTY = "–"
LEGEND = "The number before a name is the seed. The figures after it are objective points / MOV."
NOT_PAIRED = "The cut is not paired yet, so a drop, a bar or a correction can still change the seeds."


def has_bracket(state: OdysseyState) -> bool:
    return bool(cut.first_slots(state.tournament, state.results()))


def bracket_sheet(state: OdysseyState) -> BracketSheet:
    tournament = state.tournament
    if not (first := cut.first_slots(tournament, state.results())):
        raise NotFound("no_cut", "There is no bracket until every Swiss result before a cut is in.")
    bracket = _Bracket(state, first)
    if tournament.cut_rounds:
        rounds = [bracket.paired(round_) for round_ in tournament.cut_rounds]
        slots = cut.winners(tournament, state.results(), tournament.latest_round)
    else:
        rounds, slots = [bracket.still_to_come(first, nobody=EMPTY)], (None,) * (len(first) // 2)
    champion, remark = title_of(tournament, state.results())
    while len(slots) > 1:
        rounds.append(bracket.still_to_come(slots))
        slots = (None,) * (len(slots) // 2)
    early = ended_early(tournament)
    return BracketSheet(
        tournament=tournament.name,
        heading=f"The top {tournament.plan.cut_size}",
        subtitle=f"{wording.title_of(tournament.format)} · single elimination"
        + " · not played to the end" * bool(early),
        rounds=tuple(rounds),
        champion=bracket.names[champion] if champion else "",
        remark=remark or early,
        notes=(LEGEND, *[NOT_PAIRED] * (not tournament.cut_rounds and not tournament.final)),
        provenance=provenance(state),
    )


class _Bracket:
    def __init__(self, state: OdysseyState, first_slots: Slots) -> None:
        self.tournament = state.tournament
        self.results = state.results()
        self.names = self.tournament.display_names()
        self.seeds = cut.seeds(first_slots)

    def paired(self, round_: Round) -> BracketRound:
        bouts = tuple(self._bout(round_, one, other) for one, other in cut.bouts(round_.slots))
        return BracketRound(bracket_title(len(round_.slots)), self.tournament.scenario_of(round_).title, bouts)

    def still_to_come(self, slots: Slots, nobody: str = "") -> BracketRound:
        bouts = tuple(
            Bout(self._seat(one, nobody=nobody), self._seat(other, nobody=nobody), "")
            for one, other in cut.bouts(slots)
        )
        return BracketRound(bracket_title(len(slots)), "", bouts)

    def _bout(self, round_: Round, one: str | None, other: str | None) -> Bout:
        pairing = round_.pairing_of(one) if one else None
        if pairing is None:
            first, second = (self._seat(player, won=player in round_.byes) for player in (one, other))
            return Bout(first, second, "walkover" if first.won or second.won else "")
        result = standing_result(self.tournament, self.results, pairing.id)
        played = result.source not in (None, Source.WALKOVER)
        figures = {
            p: f"{score.objective_points} / {figure(score.mov or 0)}" for p, score in result.scores.items() if played
        }
        first, second = (self._seat(p, figures.get(p or "", ""), won=p == result.winner) for p in (one, other))
        if result.source in (Source.WALKOVER, Source.PENALTY):
            return Bout(first, second, result.source.value)
        return Bout(first, second, "disputed" if result.status is Status.DISPUTED else f"Table {pairing.table}")

    def _seat(self, player: str | None, figures: str = "", *, won: bool = False, nobody: str = EMPTY) -> Seat:
        return (
            Seat(str(self.seeds[player]), self.names[player], figures, won) if player else Seat("", nobody, "", False)
        )
