"""Creating a tournament, and changing its settings."""

from dataclasses import dataclass, field, replace
from typing import Literal

from service.domain.event import Admission, Event, Metadata, Step, unchanged
from service.domain.fields import MAX_INTEGER, Malformed, Name, Whole, recorded
from service.domain.ruleset import Creation
from service.games.odyssey.rules.formats.index import ODYSSEY_350, FormatChoice
from service.games.odyssey.rules.settings import RULESET, Level, SettingsChoice
from service.games.odyssey.rules.tournament.format_changes import require_playable
from service.games.odyssey.rules.tournament.setting_changes import setting_changes
from service.games.odyssey.rules.tournament.state import Tournament

RULEBOOK = "beta 0.82"


@dataclass(frozen=True, kw_only=True)
class TournamentCreated(Creation[Tournament]):
    """An Alpha Strike tournament. With no `format` it is Odyssey 350, beta 0.82."""

    example = {"id": "spring-open", "name": "Spring Open", "level": "competition"}
    upcasters = (unchanged, unchanged)
    rules_fields = ("format",)

    name: Name
    ruleset: Literal["odyssey-350"] = RULESET
    level: Level = Level.COMPETITION
    settings: SettingsChoice = field(default_factory=SettingsChoice)
    format: FormatChoice | None = None
    rulebook: str = recorded(RULEBOOK)
    drawn_seed: Whole = recorded(0)  # stands unless the settings name one

    @property
    def stored_version(self) -> int:
        if self.settings.needs_a_later_release:
            return 3
        return 2 if self.format else 1

    def admit(self, tournament: Tournament, admission: Admission) -> "TournamentCreated":
        return replace(self, drawn_seed=admission.draw_below(MAX_INTEGER + 1))

    def apply(self, tournament: Tournament, meta: Metadata) -> Step:
        tournament.format = require_playable(self.format or ODYSSEY_350)
        tournament.name, tournament.level = self.name, self.level
        tournament.settings = replace(tournament.settings, seed=self.drawn_seed).changed_by(self.settings)
        rules = self.format.name if self.format else f"{ODYSSEY_350.name}, {self.rulebook}"
        return Step(f"{rules}.", f"{self.name} is created, at {self.level} level.")


@dataclass(frozen=True)
class SettingsChanged(Event[Tournament]):
    """Changes settings for the whole tournament. A new `half_pv` rescores every logged match, past ones included."""

    kind = "settings_changed"
    example = {"settings": {"swiss_rounds": 4}}
    needs_reason = True
    upcasters = (unchanged,)

    settings: SettingsChoice

    @property
    def stored_version(self) -> int:
        return 2 if self.settings.needs_a_later_release else 1

    def __post_init__(self) -> None:
        if not self.settings.chosen():
            raise Malformed("settings", "Name at least one setting to change.")

    def apply(self, tournament: Tournament, meta: Metadata) -> Step:
        before, planned = tournament.settings, tournament.plan
        tournament.settings = before.changed_by(self.settings)
        tournament.reseat()
        changes = " ".join(setting_changes(before, tournament.settings, planned))
        return Step("Settings hold for the whole tournament.", changes or "The settings stay as they were.")
