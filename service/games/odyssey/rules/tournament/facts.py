"""What a receipt says of a table: its share of the format and the settings, and the sanctions on it."""

from dataclasses import dataclass, replace
from typing import Annotated, Any, Self

from msgspec import Meta

from service.domain.facts import Facts
from service.domain.fields import Name, Whole
from service.games.odyssey.rules.formats.document import DeploymentRules, ScenarioRules, ScoringRules
from service.games.odyssey.rules.match.state import Table
from service.games.odyssey.rules.scenarios.index import spec_of
from service.games.odyssey.rules.settings import HalfPv, Level
from service.games.odyssey.rules.tournament.state import Sanction, Tournament


@dataclass(frozen=True, kw_only=True)
class TableFormat:
    deployment: DeploymentRules
    protomechs: tuple[Whole, ...]
    scoring: ScoringRules
    draws: bool
    scenario: ScenarioRules


@dataclass(frozen=True, kw_only=True)
class TableFacts(Facts[Tournament]):
    round: Whole
    round_title: Name
    table: Whole
    level: Level
    half_pv: HalfPv
    format: TableFormat
    sanctions: Annotated[tuple[Sanction, ...], Meta(max_length=1000)]

    @classmethod
    def of(cls, tournament: Tournament, match: str) -> Self:
        table = tournament.fixtures[match]
        spec = table.scenario
        return cls(
            scenario=spec.id,
            names=dict(table.names),
            withdrawn=table.withdrawn,
            round=table.round,
            round_title=table.round_title,
            table=table.number,
            level=table.level,
            half_pv=table.half_pv,
            format=TableFormat(
                deployment=table.deployment,
                protomechs=table.protomechs,
                scoring=table.scoring,
                draws=table.draws,
                scenario=ScenarioRules(
                    title=spec.title, scoring=spec.wording, pv_destroyed=spec.pv_destroyed, objectives=spec.objectives
                ),
            ),
            sanctions=tournament.sanctions.get(match, ()),
        )

    def in_words(self, field: str, item: Any) -> str | None:
        if not field.startswith("sanctions."):
            return None
        return f"{self.names.get(item['player'], 'A player')} {item['cause']}, by entry {item['seq']}"

    def seat(self, blank: Tournament, match: str) -> None:
        rules = self.format
        blank.level = self.level
        blank.format = replace(
            blank.format, deployment=rules.deployment, scoring=rules.scoring, scenario={self.scenario: rules.scenario}
        )
        table = Table(
            id=match,
            names=self.names,
            withdrawn=self.withdrawn,
            round=self.round,
            round_title=self.round_title,
            number=self.table,
            scenario=spec_of(blank.format, self.scenario),
            deployment=rules.deployment,
            protomechs=rules.protomechs,
            scoring=rules.scoring,
            draws=rules.draws,
            level=self.level,
            half_pv=self.half_pv,
        )
        blank.set_fixtures([table])
        for each in self.sanctions:
            blank.impose(each, [match])
