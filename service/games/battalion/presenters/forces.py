"""One side's companies, and where each of its platoons and independent teams is."""

from collections.abc import Iterator

from reports.tables_view import Exhibit, TextRow
from service.domain.words import counted
from service.games.battalion.rules.forces import Company, IndependentTeam, Platoon
from service.games.battalion.rules.orders import orders_in_words
from service.games.battalion.rules.places import LOST, PlatoonEnd
from service.games.battalion.rules.state import Battle
from service.presenters.common import exhibit


def forces_of(battle: Battle, side: str) -> Iterator[Exhibit]:
    yield _companies(battle, side)
    if battle.companies_of(side):
        yield _platoons(battle, side)
    if battle.to_play and battle.teams:
        yield _teams(battle, side)


def side_title(battle: Battle, side: str) -> str:
    return battle.fixture.side_name(side) + f", {battle.role_of(side)}" * bool(battle.defender)


def as_mustered(company: Company) -> str:
    air = f", {counted(company.air_support, 'air die', 'air dice')}" if company.air_support else ""
    start = f"deployed on {company.table.label}" if company.table else "held back"
    return f"{company.arm}, {company.points:,} points{air}; {start}"


def remarks(battle: Battle, company: Company) -> list[str]:
    if broke := battle.broken.get(company.id):
        return [f"broke in turn {broke}"]
    skies = [table for (table, _), holder in battle.air.items() if holder == company.id]
    return [
        *["below half strength"] * battle.checks_morale(company),
        *(f"controls the air over {table.label}" for table in skies),
    ]


def platoon_place(battle: Battle, platoon: Platoon) -> str:
    return platoon.whereabouts + (f", with {battle.companies[platoon.host].label}" if platoon.host else "")


def team_place(team: IndependentTeam) -> str:
    return team.whereabouts + (f", with {team.company.platoon_labels[team.escort]}" if team.escort else "")


def _companies(battle: Battle, side: str) -> Exhibit:
    fixture, companies = battle.fixture, battle.companies_of(side)
    particulars = (
        f"Commander-in-chief: {fixture.commander_name(side)}",
        f"{sum(company.points for company in companies):,} points",
        f"Orders for turn 1: {_orders(battle, side)}",
    )
    rows = (_company(battle, company) for company in companies)
    return exhibit(side_title(battle, side), " · ".join(particulars), ("Company", "Player", "Particulars"), rows)


def _orders(battle: Battle, side: str) -> str:
    if battle.sealed:
        return "sealed" if side in battle.orders else "not given"
    return orders_in_words(battle, side)


def _company(battle: Battle, company: Company) -> TextRow:
    particulars = "; ".join([as_mustered(company), *remarks(battle, company)])
    cells = company.label, battle.fixture.name_of(company.player), particulars
    return TextRow(cells, flagged=company.id in battle.broken)


def _platoons(battle: Battle, side: str) -> Exhibit:
    rows = tuple(_platoon(battle, platoon) for platoon in battle.platoons_of_side(side))
    place = "Where it is" if battle.in_play else "Where it ended"
    lost = f"{sum(row.flagged for row in rows)} of {len(rows)} lost. The turn is when each came to its place."
    return exhibit(f"The platoons of {battle.fixture.side_name(side)}", lost, ("Company", "Platoon", place), rows)


def _platoon(battle: Battle, platoon: Platoon) -> TextRow:
    if end := battle.reported.get(platoon.key):
        place, is_lost = f"{end.label}, as reported", end in (PlatoonEnd.DESTROYED, PlatoonEnd.ROUTED)
    else:
        when = f" (turn {platoon.since})" if platoon.since else ""
        place, is_lost = platoon_place(battle, platoon) + when, platoon.place in LOST
        place += ", as last logged" * bool(battle.slip and not battle.decision)
    return TextRow((platoon.company.label, platoon.label, place + _road(platoon)), flagged=is_lost)


def _road(platoon: Platoon) -> str:
    if platoon.broke_out_of:
        half = f" by its {platoon.exit_half} half" if platoon.exit_half else ""
        return f"; broke out of {platoon.broke_out_of.label}{half}"
    return f"; fell back from {platoon.fell_back_from.label}" if platoon.fell_back_from else ""


def _teams(battle: Battle, side: str) -> Exhibit:
    rows = (
        (company.label, " ".join(f"{team.label}: {team_place(team)}." for team in battle.teams_of(company)))
        for company in battle.companies_of(side)
    )
    title = f"The independent teams of {battle.fixture.side_name(side)}"
    subtitle = "By the logged actions. They count for nothing in a company's strength."
    return exhibit(title, subtitle, ("Company", "Where its teams are"), rows)
