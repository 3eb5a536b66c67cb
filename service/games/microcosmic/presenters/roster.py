"""A player's campaign roster, with the account that explains it."""

from dataclasses import replace
from itertools import accumulate

from reports.table_sheet_view import TableSheet
from service.domain.words import counted
from service.games.microcosmic.rules.club.books import UNDERDOG_GAP, uncounted
from service.games.microcosmic.rules.club.views import RosterFormation, RosterView
from service.games.microcosmic.state import ClubState
from service.presenters.common import exhibit, provenance

REWARDS = (
    f"A win earns 1 CVP and 1 army point, and 1 CVP more with at least {UNDERDOG_GAP} points fewer. "
    "A draw or a loss earns 2 army points."
)
EXPERIENCE = (
    "A formation gains 1 XP for ending a game over half strength. One that is destroyed loses 1, never below 0, and "
    "misses its owner's next game. Each XP is a reroll in every game."
)
FORMATION_HEADINGS = ("Formation", "Cost", "Stands", "Games", "XP", "Next game")
WRITE_IN_HEADINGS = ("Formation", *("Stands left", "XP") * 3)
RECRUIT_HEADINGS = ("Formation", "Cost", "Stands", "Aircraft")
BLANK_RECRUITS = 4
ACCOUNT_HEADINGS = ("What happened", "CVP", "Army points", "Balance")


def roster_sheet(state: ClubState, roster: RosterView) -> TableSheet:
    balances = accumulate(line.army_points for line in roster.history)
    history = (
        (line.text, _signed(line.cvp), _signed(line.army_points), str(balance).replace("-", "−"))
        for line, balance in zip(roster.history, balances, strict=True)
    )
    fit = sum(each.cost for each in roster.formations if not each.misses_next_game)
    size = f"{sum(each.cost for each in roster.formations)} points, of which {fit} can be in the next game"
    purse = f"{counted(roster.army_points, 'army point')} to spend"
    if roster.debt:
        purse = f"{owes(roster.debt)} since a correction, so cannot recruit"
    return TableSheet(
        title=state.tournament.name,
        heading=f"Roster of {roster.label}",
        subtitle=" · ".join([state.ruleset.name, *([roster.army.label] if roster.army else [])]),
        verdict=" ".join(
            [
                f"{roster.cvp} CVP; {purse}.",
                *(note.detail for note in roster.notes),
                *uncounted(state.tournament.fixtures_of(roster.player), state.results()),
            ]
        ),
        exhibits=(
            exhibit("Formations", size, FORMATION_HEADINGS, map(_formation, roster.formations)),
            exhibit("Account", "Every gain and expense, in order", ACCOUNT_HEADINGS, history),
        ),
        notes=(REWARDS, EXPERIENCE),
        provenance=provenance(state),
    )


def with_room_to_write(sheet: TableSheet) -> TableSheet:
    """For paper: boxes for the next games, and for recruits."""
    formations, account = sheet.exhibits
    rows = [(row.cells[0], *[""] * (len(WRITE_IN_HEADINGS) - 1)) for row in formations.table.rows]
    recruits = [("",) * len(RECRUIT_HEADINGS)] * BLANK_RECRUITS
    boxes = (
        exhibit("The next games", "Stands left and XP after each", WRITE_IN_HEADINGS, rows, to_fill_in=True),
        exhibit("Recruits", "To be entered later", RECRUIT_HEADINGS, recruits, to_fill_in=True),
    )
    return replace(sheet, exhibits=(formations, *boxes, account))


def _formation(each: RosterFormation) -> tuple[object, ...]:
    next_game = "misses it" if each.misses_next_game else "fit"
    return each.name + " (aircraft)" * each.aircraft, each.cost, each.stands, each.games, each.xp, next_game


def _signed(change: int) -> str:
    return f"{change:+}".replace("-", "−") if change else ""


def owes(debt: int) -> str:
    return f"owes {counted(debt, 'army point')}"
