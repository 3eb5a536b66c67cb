"""A list, with all that judging it takes. It is stored whole, so that it can be judged again under another format."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from service.games.odyssey.rules.forces.availability import by_faction_and_era, unique_units
from service.games.odyssey.rules.forces.muster import Muster
from service.games.odyssey.rules.forces.names import ChassisNames, both_names, name_key
from service.games.odyssey.rules.forces.verdict import Finding, Remark, Unchecked, Verdict
from service.games.odyssey.rules.units import Card


@dataclass(frozen=True, kw_only=True)
class Evidence:
    """What the file and the catalogue showed, beyond the cards. Units are named by id."""

    undivided: tuple[str, ...] = ()  # their `chassis` is a whole name, variant and all
    without_skill: tuple[str, ...] = ()
    unique: tuple[str, ...] = ()
    maybe_unique: tuple[Unchecked, ...] = ()
    double_names: tuple[str, ...] = ()
    catalogued: tuple[Card, ...] = ()  # where the catalogue's card differs
    availability: Verdict = field(default_factory=Verdict)
    remarks: tuple[Remark, ...] = ()  # from reading the file

    @classmethod
    def of(cls, muster: Muster, remarks: Sequence[Remark] = ()) -> "Evidence":
        unique, maybe_unique = unique_units(muster)
        chassis = {name_key(card.chassis) for card in muster.cards}
        return cls(
            undivided=tuple(sorted(muster.undivided)),
            without_skill=tuple(sorted(muster.without_skill)),
            unique=tuple(card.id for card in unique),
            maybe_unique=maybe_unique,
            double_names=tuple(sorted(name for name in muster.double_names if both_names(name) & chassis)),
            catalogued=tuple(muster.catalogued.values()),
            availability=Verdict.of(list(by_faction_and_era(muster))),
            remarks=tuple(remarks),
        )

    @classmethod
    def behind(cls, verdict: Verdict) -> "Evidence":
        """For a list that release 0.1.0 stored, with only its verdict under Odyssey 350."""

        def units(findings: Sequence[Finding], code: str) -> tuple[str, ...]:
            return tuple(unit for finding in findings if finding.code == code for unit in finding.units)

        findings = (*verdict.violations, *verdict.unchecked)
        return cls(
            undivided=units(verdict.unchecked, "chassis"),
            without_skill=units(verdict.unchecked, "skill_range"),
            unique=units(verdict.violations, "unique"),
            maybe_unique=tuple(finding for finding in verdict.unchecked if finding.code == "unique"),
            availability=Verdict.of([finding for finding in findings if finding.code in ("availability", "extinct")]),
            remarks=tuple(note for note in verdict.notes if note.code != "ability"),
        )


@dataclass(frozen=True)
class ArmyList:
    cards: tuple[Card, ...]
    faction: str | None
    era: str | None
    evidence: Evidence

    @classmethod
    def of(cls, muster: Muster, remarks: Sequence[Remark] = ()) -> "ArmyList":
        return cls(muster.cards, muster.faction, muster.era, Evidence.of(muster, remarks))

    @property
    def total_pv(self) -> int:
        return sum(card.pv for card in self.cards)

    @property
    def on_board(self) -> list[Card]:
        return [card for card in self.cards if card.on_board]

    @cached_property
    def chassis(self) -> ChassisNames:
        return ChassisNames(self.cards, self.evidence.double_names)
