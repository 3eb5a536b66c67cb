"""A game that was played on paper, entered in one piece."""

from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Annotated

from msgspec import Meta

from service.domain.event import Metadata, Step
from service.domain.fields import Id, Malformed, about, in_halves, recorded
from service.domain.refusals import Refusal
from service.domain.series.events import REPORT_RULE, PlayersReport
from service.domain.series.state import MeetingDecision
from service.domain.views import Note
from service.domain.words import counted, figure, listed
from service.games.microcosmic.rules.armies import MAX_FORMATIONS, Formation
from service.games.microcosmic.rules.club.books import ClubAdmission
from service.games.microcosmic.rules.club.calling_up import call_up
from service.games.microcosmic.rules.game.fielding import Ids
from service.games.microcosmic.rules.game.losses import check_stands
from service.games.microcosmic.rules.game.missions.mission import highest_of
from service.games.microcosmic.rules.game.revised import Revised
from service.games.microcosmic.rules.game.state import Game, Terms
from service.games.microcosmic.rules.game.troops import Fate, Fielded, cost_of

StandsLeft = Annotated[dict[Id, Annotated[int, Meta(ge=0, le=999)]], Meta(max_length=MAX_FORMATIONS)]


@dataclass(frozen=True)
class GameReported(Revised, PlayersReport[Game]):
    """The players' own report, which is a full result by itself. A game has one: void it to replace it. If it names
    another winner than a finished log, the game is disputed."""

    kind = "game_reported"
    example = {"winner": "ada", "stands": {"ada": {"spears": 5, "walkers": 3}, "bo": {"mob": 0, "buggies": 2}}}

    stands: Annotated[
        Annotated[dict[Id, StandsLeft], Meta(max_length=2)] | None,
        about("In a campaign: by player, then by each formation fielded, the stands it has left. 0 is destroyed."),
    ] = None
    never_arrived: Annotated[
        Annotated[dict[Id, Ids], Meta(max_length=2)] | None,
        about("Escalating Engagement: by player, those of `stands` that stayed in reserve."),
    ] = None
    scores: Annotated[
        Annotated[dict[Id, Annotated[Decimal, in_halves(0, 99_999)]], Meta(max_length=4)] | None,
        about("By side, for every side: what the mission counts, such as victory points."),
    ] = None
    called_up: dict[Id, tuple[Formation, ...]] | None = recorded(None)

    def __post_init__(self) -> None:
        super().__post_init__()
        for player, formations in (self.never_arrived or {}).items():
            if not set(formations) <= self._stands_of(player).keys():
                raise Malformed("never_arrived", "List only formations that were fielded, with their stands.")

    def _stands_of(self, player: str) -> dict[str, int]:
        return (self.stands or {}).get(player, {})

    def _has_arrived(self, player: str, formation: str) -> bool:
        return formation not in (self.never_arrived or {}).get(player, ())

    def admit(self, game: Game, admission: ClubAdmission) -> "GameReported":
        if self.stands is None and not game.fixture.in_campaign:
            return replace(self, revised=True)
        called_up = {
            player: tuple(each.formation for each in call_up(admission, game.fixture, player, list(left)))
            for player, left in (self.stands or {}).items()
        }
        if missing := [name for player, name in game.fixture.names.items() if player not in called_up]:
            raise Refusal(
                "stands_needed",
                f"Experience and rewards depend on what fought. Give the stands left for {listed(missing)}.",
            )
        if admission.actor.player:
            self._require_as_logged(game)
        return replace(self, called_up=called_up, revised=True)

    def _require_as_logged(self, game: Game) -> None:
        """Rewards and experience follow the report, so one player's word must not overturn what both have logged."""
        for player in game.armies:
            left = self._stands_of(player)
            logged = {part.id: each for each in game.troops.of_player(player) for part in each.as_recruited}
            lost = {id_ for id_, each in logged.items() if each.fate is Fate.DESTROYED}
            reported_lost = {id_ for id_ in left if not left[id_] and self._has_arrived(player, id_)}
            if left.keys() != logged.keys() or (game.decision and lost != reported_lost):
                raise Refusal(
                    "not_as_logged",
                    f"The log has other formations or losses for {game.fixture.names[player]}. Report those, or ask a "
                    "judge to enter this.",
                )

    def apply(self, game: Game, meta: Metadata) -> Step:
        terms, top = game.fixture, self.top(game.fixture)
        self.require_no_other(game, meta)
        if any((self.never_arrived or {}).values()) and not terms.mission.has_reserves:
            raise Refusal(
                "no_reserves", f"{terms.mission.title} has no reinforcements. No formation can have failed to arrive."
            )
        troops = {player: self._troops(game, player, each) for player, each in (self.called_up or {}).items()}
        scores = self._scores(game)
        figures = f", {_figures(terms, scores, top)}" if scores else ""
        game.slip = MeetingDecision(top, "report", f"by the players' report{figures}")
        game.slip_is_unchecked, game.reported_scores = not self.revised, scores
        if scores and terms.mission.highest_wins and set(top) != set(highest_of(scores)):
            detail = (
                f"The report's {game.mission.measure} do not give its result. That is right only after a concession."
            )
            game.notes.append(Note("scores_disagree", detail))
        game.reported_troops = tuple(fielded for each in troops.values() for fielded in each)
        forces = (_describe(terms.names[player], each) for player, each in troops.items())
        outcome = f"a {'win for' if self.winner else 'draw between'} {listed(map(terms.side_name, top))}"
        return Step(REPORT_RULE, " ".join([f"The game is reported: {outcome}{figures}.", *forces]))

    def _scores(self, game: Game) -> dict[str, Decimal]:
        if self.scores and self.scores.keys() != set(game.fixture.sides):
            raise Refusal("scores_needed", f"Give the {game.mission.measure} of every side in this game, or of none.")
        scores, most = dict(self.scores or {}), game.mission.most_in_all
        if most and (sum(scores.values()) > most or any(score % 1 for score in scores.values())):
            raise Refusal("too_many_markers", f"{game.mission.title} has {most} markers in all. Check the figures.")
        return scores

    def _troops(self, game: Game, player: str, formations: tuple[Formation, ...]) -> list[Fielded]:
        name, troops = game.fixture.name_of(player), []
        for formation in formations:
            stands = self._stands_of(player).get(formation.id, 0)
            check_stands(f"{name}'s {formation.name}", stands, formation.stands)
            if self._has_arrived(player, formation.id):
                fate = Fate.STEADY if stands else Fate.DESTROYED
                troops.append(Fielded(formation, player, player, fate, stands, is_counted=True))
            else:
                troops.append(Fielded(formation, player, player, Fate.IN_RESERVE, formation.stands))
        return troops


def _figures(terms: Terms, scores: dict[str, Decimal], top: tuple[str, ...]) -> str:
    order = sorted(scores, key=lambda side: side not in top)
    if len(order) > 2:
        return "with " + listed(f"{terms.side_name(side)} {figure(scores[side])}" for side in order)
    return " to ".join(figure(scores[side]) for side in order)


def _describe(name: str, troops: list[Fielded]) -> str:
    left = listed((f"{each.formation.name} {_left(each)}" for each in troops), most=MAX_FORMATIONS)
    return f"{name} fielded {counted(cost_of(troops), 'point')}{'; stands left: ' if left else ''}{left}."


def _left(fielded: Fielded) -> str:
    return "never arrived" if fielded.fate is Fate.IN_RESERVE else f"{fielded.stands} of {fielded.formation.stands}"
