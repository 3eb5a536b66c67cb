"""Leaving a club's play, and the optional rules that its members agree on."""

from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta

from service.domain.event import Event, Metadata, Step
from service.domain.players import PlayersOwn
from service.domain.refusals import Refusal
from service.domain.roles import Role
from service.games.microcosmic.rules.club.books import ClubAdmission
from service.games.microcosmic.rules.club.opponents import open_game_of
from service.games.microcosmic.rules.club.state import Club
from service.games.microcosmic.rules.optional_rules import OptionalRule, in_words

OptionalRules = Annotated[tuple[OptionalRule, ...], Meta(max_length=len(OptionalRule))]


@dataclass(frozen=True)
class CampaignLeft(PlayersOwn, Event[Club]):
    """A player plays no more games. Their results and their place stand. Void this to bring them back."""

    kind = "campaign_left"
    example = {"player": "bo"}
    role = Role.JUDGE

    def admit(self, club: Club, admission: ClubAdmission) -> "CampaignLeft":
        name = club.player(self.player).label
        if game := open_game_of(club, admission.results(), self.player):
            raise Refusal("game_open", f"{name}'s {game.title.lower()} has no result. Record or cancel it first.")
        return self

    def apply(self, club: Club, meta: Metadata) -> Step:
        member = club.require_present(self.player)
        club.update(self.player, has_left=True)
        return Step("Whoever leaves keeps their results, and nobody waits for their games.", f"{member.label} leaves.")


@dataclass(frozen=True)
class OptionalRulesAgreed(Event[Club]):
    """The optional rules of every game that is arranged from now on. They change no score."""

    kind = "optional_rules_agreed"
    example = {"rules": ["target_priority", "friendly_fire"]}

    rules: OptionalRules

    def apply(self, club: Club, meta: Metadata) -> Step:
        club.optional_rules = tuple(rule for rule in OptionalRule if rule in self.rules)
        return Step("Optional rules are agreed beforehand, and hold for later games.", in_words(club.optional_rules))
