"""What a tournament of any game is called, and the awards that it gives."""

from dataclasses import dataclass
from typing import Annotated

from service.domain.event import Admission, Event, Metadata, Step
from service.domain.fields import Id, Name, about
from service.domain.refusals import Refusal
from service.domain.tournament import AnyTournament, GivenAward
from service.domain.words import spelling

MAX_AWARDS = 100


@dataclass(frozen=True)
class TournamentRenamed(Event[AnyTournament]):
    """Changes the tournament's name everywhere. Its id, and so every address, stays."""

    kind = "tournament_renamed"
    example = {"name": "Spring Open 2031"}

    name: Name

    def apply(self, tournament: AnyTournament, meta: Metadata) -> Step:
        before, tournament.name = tournament.name, self.name
        return Step("A new name shows everywhere, and no address changes.", f"{before} is now {self.name}.")


@dataclass(frozen=True)
class AwardGiven(Event[AnyTournament]):
    """An award for the final standings, with a certificate. Several players may share one. Void it to take it back."""

    kind = "award_given"
    example = {"title": "Best painted", "player": "bo"}

    title: Annotated[Name, about("Such as 'Best painted'.")]
    player: Id

    def admit(self, tournament: AnyTournament, admission: Admission) -> "AwardGiven":
        if len(tournament.awards) >= MAX_AWARDS:
            raise Refusal("too_many_awards", f"A tournament has at most {MAX_AWARDS} awards. Take one back first.")
        return self

    def apply(self, tournament: AnyTournament, meta: Metadata) -> Step:
        label = tournament.player(self.player).label
        holders = [award.player for award in tournament.awards if spelling(award.title) == spelling(self.title)]
        if self.player in holders:
            raise Refusal("already_awarded", f"{label} has the award “{self.title}” already.")
        tournament.awards += (GivenAward(meta.seq, self.title, self.player),)
        verb = "shares" if holders else "gets"
        return Step("An award changes no rank.", f"{label} {verb} the award “{self.title}”.")
