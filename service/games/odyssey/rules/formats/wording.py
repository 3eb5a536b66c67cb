"""A format in sentences, for the wall and for saying what differs between two."""

import re
from collections.abc import Iterator
from dataclasses import astuple
from typing import NamedTuple

from service.domain.words import counted, figure, listed
from service.games.odyssey.rules.forces import bans
from service.games.odyssey.rules.forces.availability import AVAILABILITY_RULE, EXTINCT_RULE
from service.games.odyssey.rules.forces.limit_words import rule_of
from service.games.odyssey.rules.formats.document import Format, ScoringRules
from service.games.odyssey.rules.formats.force_rules import ForceRules
from service.games.odyssey.rules.formats.index import SHIPPED, starting_point
from service.games.odyssey.rules.scenarios.index import pool_of
from service.games.odyssey.rules.scenarios.scenario import ScenarioSpec

LISTS, MATCHES, RANKING, SCENARIOS = SECTIONS = ("Lists", "A match", "Standings", "Scenarios")

_FIGURE = re.compile(r"(\d+(?:\.5)?)(?: (?:PV|OP|MOV|units?|minutes)\b)?")

Key = tuple[str, str]  # a section, and what a sentence is about in every format


class Clause(NamedTuple):
    section: str
    subject: str
    now: str | None  # None for a rule that is gone
    before: str | None  # None for a new one

    @property
    def differs(self) -> bool:
        return self.now != self.before

    def __str__(self) -> str:
        if not (self.now and self.before):
            return f"New: {self.now}" if self.now else f"Does not apply: {self.before}"
        if not self.differs:
            return self.now
        if _FIGURE.split(self.now)[::2] != _FIGURE.split(self.before)[::2]:
            return f"Changed: {self.now}"
        before = iter(_FIGURE.findall(self.before))
        return "Changed: " + _FIGURE.sub(lambda now: _with_what_it_was(now, next(before)), self.now)


def _with_what_it_was(now: re.Match[str], was: str) -> str:
    return now[0] if now[1] == was else f"{now[0]} (was {was})"


def compared(format_: Format, other: Format) -> list[Clause]:
    now, before = dict(_sentences(format_)), dict(_sentences(other))
    return [Clause(*key, now.get(key), before.get(key)) for key in now | before]


def changes_between(before: Format, after: Format) -> Iterator[str]:
    if before.name != after.name:
        yield f"The format is now {after.name}."
    yield from (str(clause) for clause in compared(after, before) if clause.differs)


def title_of(format_: Format) -> str:
    """House rules that were given no name must not pass for their parent."""
    parent = SHIPPED[starting_point(format_)]
    if (
        format_ != parent
        and parent.name == format_.name
        and any(clause.differs for clause in compared(format_, parent))
    ):
        return f"{format_.name}, with house rules"
    return format_.name


def points_rule(scoring: ScoringRules) -> str:
    if not scoring.counts_points:
        return "Wins are counted, with no match points."
    win, draw, loss = map(figure, astuple(scoring.points))
    return f"Match points: {win} for a win{f', {draw} for a draw' * scoring.draws} and {loss} for a loss."


def _sentences(format_: Format) -> Iterator[tuple[Key, str]]:
    yield from (((LISTS, about), text) for about, text in _lists(format_.force))
    yield from (((MATCHES, about), text) for about, text in _matches(format_))
    scoring, modified = format_.scoring, format_.scoring.modified_win
    yield (RANKING, "points"), points_rule(scoring)
    award = f"{modified.objective_points} OP and {figure(modified.mov)} MOV"
    yield (RANKING, "modified"), f"A bye or a no-show gives a modified win: {award}."
    full = f"{scoring.objective_points} OP and {format_.deployment.pv} MOV"
    yield (RANKING, "full"), f"An opponent who leaves or concedes gives a full win: {full}."
    yield from (((SCENARIOS, _subject(spec)), _scenario(spec)) for spec in pool_of(format_))


def _lists(rules: ForceRules) -> Iterator[tuple[str, str]]:
    yield from ((f"limit {limit.code}", rule_of(limit)) for limit in rules.limits)
    yield "types", bans.types_rule(rules)
    if rules.rules_levels:
        yield "levels", bans.levels_rule(rules)
    if rules.availability:
        yield "availability", f"{AVAILABILITY_RULE} {EXTINCT_RULE}"
    if rules.banned:
        yield "banned", f"Banned: {'; '.join(rules.banned)}."
    if rules.banned_abilities:
        yield "abilities", bans.abilities_rule(rules)
    if rules.unusable_abilities:
        yield "unusable", f"A unit may have {listed(rules.unusable_abilities, 'or', most=50)}, but may not use it."
    yield from ((f"by hand {rule}", f"Checked by hand: {rule}") for rule in rules.by_hand)


def _matches(format_: Format) -> Iterator[tuple[str, str]]:
    scoring, deployment = format_.scoring, format_.deployment
    yield "deployment", f"A deployment is at most {deployment.pv} PV and {counted(deployment.units, 'unit')}."
    yield "clock", f"A round has {format_.clock}."
    yield "cap", f"A match ends in the End Phase in which a player reaches {scoring.objective_points} OP, the cap."
    bonus = f", and gains {scoring.destruction_bonus} OP" * bool(scoring.destruction_bonus)
    yield "bonus", f"The only player left on the board wins, even from behind{bonus}."
    yield "mov", f"MOV is {deployment.pv} less the enemy's surviving PV, cripples at half."
    draws = "Level OP is a draw. In the cut, the tie-breakers decide instead."
    yield "draws", draws if scoring.draws else "There are no draws: tie-breakers decide level OP."


def _subject(spec: ScenarioSpec) -> str:
    """A renamed scenario is still the built-in one, and a format's own Domination stands in for Odyssey's."""
    return spec.kind.title if spec.kind.built_in else spec.title


def _scenario(spec: ScenarioSpec) -> str:
    """With the format's own words, what is really scored is said too."""
    scored = f" ({spec.kind.summary(spec)})" if spec.wording and not spec.by_slips else ""
    return f"{spec.title}. {spec.scoring}{scored}"
