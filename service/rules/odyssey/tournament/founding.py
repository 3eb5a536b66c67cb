"""Creating a tournament, and changing its settings."""

from dataclasses import dataclass, field, replace
from typing import Literal

from service.rules.event import Admission, Event, Stamp, Step
from service.rules.fields import Malformed, Name, recorded
from service.rules.odyssey.settings import RULESET, Level, SettingsChoice
from service.rules.odyssey.tournament.state import Tournament
from service.rules.refusals import Refusal
from service.rules.roles import Role
from service.rules.ruleset import FOUNDING
from service.rules.words import listed

RULEBOOK = "beta 0.82"


@dataclass(frozen=True, kw_only=True)
class TournamentCreated(Event[Tournament]):
    kind = FOUNDING
    role = Role.ADMIN
    voidable = False

    name: Name
    ruleset: Literal["odyssey-350"] = RULESET
    level: Level = Level.COMPETITION
    settings: SettingsChoice = field(default_factory=SettingsChoice)
    rulebook: str = recorded(RULEBOOK)
    drawn_seed: int = recorded(0)  # stands unless the settings name one

    def apply(self, tournament: Tournament, stamp: Stamp) -> Step:
        tournament.name, tournament.level = self.name, self.level
        tournament.settings = replace(tournament.settings, seed=self.drawn_seed).changed_by(self.settings)
        return Step(f"Odyssey 350, {self.rulebook}.", f"{self.name} is created, at {self.level} level.")


@dataclass(frozen=True)
class SettingsChanged(Event[Tournament]):
    """Changes settings for the whole tournament. A new `half_pv` rescores every logged match, past ones included."""

    kind = "settings_changed"
    example = {"settings": {"swiss_rounds": 4}}
    needs_reason = True

    settings: SettingsChoice

    def __post_init__(self) -> None:
        if not self.settings.chosen():
            raise Malformed("settings", "Name at least one setting to change.")

    def admit(self, tournament: Tournament, admission: Admission) -> "SettingsChanged":
        new, plan, paired = self.settings, tournament.plan, len(tournament.rounds)
        if tournament.cut_rounds:
            if new.swiss_rounds not in (None, plan.swiss_rounds) or new.cut_size not in (None, plan.cut_size):
                raise Refusal(
                    "cut_begun", "The cut has begun. Cancel its rounds before changing the tournament's length."
                )
        elif new.swiss_rounds and new.swiss_rounds < paired:
            raise Refusal(
                "rounds_paired", f"{paired} rounds have been paired. Cancel the latest before asking for fewer."
            )
        if paired and new.seed not in (None, tournament.settings.seed):
            raise Refusal("seed_fixed", "The seed has decided lots since round 1 was paired, and can no longer change.")
        return self

    def apply(self, tournament: Tournament, stamp: Stamp) -> Step:
        tournament.settings = tournament.settings.changed_by(self.settings)
        tournament.reseat()
        return Step("Settings hold for the whole tournament.", f"Changed: {listed(self.settings.chosen())}.")
