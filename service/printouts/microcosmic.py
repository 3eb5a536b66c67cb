"""MicroCosmic's sheets: the standings, a player's roster, and the tables of one game."""

from collections.abc import Iterator
from itertools import accumulate

from reports.dossier_view import Dossier
from reports.standings_view import Column, StandingsSheet
from reports.tables_view import Exhibit, Row, Table
from service.printouts.common import provenance
from service.printouts.printer import Printer
from service.printouts.series import series_spreadsheet, series_standings
from service.projections.ledger import Ledger
from service.rules.microcosmic.climates import EFFECTS
from service.rules.microcosmic.club.books import UNDERDOG_GAP
from service.rules.microcosmic.club.founding import how_it_is_won
from service.rules.microcosmic.club.state import Club
from service.rules.microcosmic.club.views import ClubRow, RosterView
from service.rules.microcosmic.game.state import Game
from service.rules.microcosmic.game.troops import Fate
from service.rules.microcosmic.game.view import ArmyDeployment, FieldedFormation, command_points, deployments, weather
from service.rules.words import counted, figure, spoken

RESULTS = {"wins": Column("W", "wins"), "draws": Column("D", "draws"), "losses": Column("L", "losses")}
CAMPAIGN = {
    "cvp": Column("CVP", "campaign victory points"),
    **RESULTS,
    "army_points": Column("AP", "army points to spend"),
}
REWARDS = (
    f"A win earns 1 CVP and 1 army point, and 1 CVP more with at least {UNDERDOG_GAP} points fewer. "
    "A draw or a loss earns 2 army points."
)
EXPERIENCE = (
    "A formation gains 1 XP for ending a game over half strength. One that is destroyed loses 1, never below 0, and "
    "misses its owner's next game. Each XP is a reroll in every game."
)


def standings_sheet(ledger: Ledger) -> StandingsSheet:
    club: Club = ledger.tournament
    if not club.campaign:
        return series_standings(
            ledger, "game", RESULTS, ["Ranked by wins, then by draws. Players who are level share a rank."]
        )
    champions = ledger.standings().champions

    def remark(row: ClubRow) -> str:
        army = club.players[row.player].army
        parts = [army and army.label, row.player in champions and "wins the campaign", row.debt and _owes(row.debt)]
        return ", ".join(part for part in parts if isinstance(part, str))

    return series_standings(
        ledger, "game", CAMPAIGN, [f"{how_it_is_won(club)} Players who are level share a rank.", REWARDS], remark
    )


def _owes(debt: int) -> str:
    return f"owes {counted(debt, 'army point')}"


def roster_sheet(ledger: Ledger, roster: RosterView) -> Dossier:
    formations = tuple(
        Row(
            (
                each.name + " (aircraft)" * each.aircraft,
                str(each.cost),
                str(each.stands),
                str(each.games),
                str(each.xp),
                "misses it" if each.misses_next_game else "fit",
            )
        )
        for each in roster.formations
    )
    balances = accumulate(line.army_points for line in roster.history)
    history = tuple(
        Row((line.text, _signed(line.cvp), _signed(line.army_points), str(balance).replace("-", "−")))
        for line, balance in zip(roster.history, balances, strict=True)
    )
    fit = sum(each.cost for each in roster.formations if not each.misses_next_game)
    purse = f"{counted(roster.army_points, 'army point')} to spend"
    if roster.debt:
        purse = f"{_owes(roster.debt)} since a correction, so cannot recruit"
    return Dossier(
        title=ledger.tournament.name,
        heading=f"Roster of {ledger.tournament.display_names()[roster.player]}",
        subtitle=" · ".join([ledger.ruleset.name, *([roster.army.label] if roster.army else [])]),
        verdict=" ".join([f"{roster.cvp} CVP; {purse}.", *(note.detail for note in roster.notes)]),
        exhibits=(
            Exhibit(
                "Formations",
                f"{sum(each.cost for each in roster.formations)} points, of which {fit} can be in the next game",
                Table(("Formation", "Cost", "Stands", "Games", "XP", "Next game"), formations),
            ),
            Exhibit(
                "Account",
                "Every gain and expense, in order",
                Table(("What happened", "CVP", "Army points", "Balance"), history),
            ),
        ),
        notes=(REWARDS, EXPERIENCE),
        provenance=provenance(ledger),
    )


def _signed(change: int) -> str:
    return f"{change:+}".replace("-", "−") if change else ""


def exhibits(game: Game) -> tuple[Exhibit, ...]:
    armies = (_army(game, player, army) for player, army in deployments(game).items())
    return (*_scores(game), *armies, *_command_points(game), *_weather(game))


def _scores(game: Game) -> Iterator[Exhibit]:
    if not game.all_fielded:
        return
    rows = tuple(
        Row(
            (
                game.fixture.side_name(side) + " (attacker)" * (side == game.fixture.attacker),
                "–" if score.score is None else figure(score.score),
                str(score.cost_destroyed),
                str(score.cost_routed),
            )
        )
        for side, score in game.scores().items()
    )
    headings = ("Side", game.mission.measure.capitalize(), "Cost destroyed", "Cost routed")
    yield Exhibit(f"Score in round {game.turn}", game.mission.scoring, Table(headings, rows))


def _army(game: Game, player: str, army: ArmyDeployment) -> Exhibit:
    def fate(formation: FieldedFormation) -> str:
        if formation.fate is Fate.STEADY:
            return "survived" if not game.in_play else "on the board"
        by = formation.credited_to if len(game.fixture.sides) > 2 else None
        return spoken(formation.fate) + (f" by {game.fixture.side_name(by)}" if by else "")

    rows = tuple(
        Row((each.name, str(each.cost), f"{each.stands_left} of {each.stands}", fate(each))) for each in army.formations
    )
    facts = [
        *([army.army.label.title()] if army.army else []),
        counted(len(rows), "formation"),
        counted(army.points, "point"),
    ]
    return Exhibit(game.fixture.names[player], ", ".join(facts), Table(("Formation", "Cost", "Stands", "Fate"), rows))


def _command_points(game: Game) -> Iterator[Exhibit]:
    if (points := command_points(game)) is None:
        return
    balances, rows = dict(points.opening), []

    def row(when: str, what: str) -> None:
        rows.append(Row((when, what, *map(str, balances.values()))))

    row("Start", "The difference between the forces" if game.fixture.in_campaign else "Points left unspent")
    for round_, roll in enumerate(points.rolls, 1):
        balances.update({player: balance + roll for player, balance in balances.items()})
        row(f"Round {round_}", f"The D3 shows {roll}")
        for use in (use for use in points.ploys if use.round == round_):
            balances[use.player] -= use.cost
            row(
                f"Activation {use.activation}",
                f"{game.fixture.names[use.player]}: {use.ploy.label}{', cancelled' * use.cancelled}",
            )
    headings = ("When", "What", *(game.fixture.names[player] for player in balances))
    yield Exhibit("Command points", "What each player has left", Table(headings, tuple(rows)))


def _weather(game: Game) -> Iterator[Exhibit]:
    if rounds := weather(game):
        rows = tuple(
            Row(
                (
                    f"Round {each.round}",
                    f"{spoken(each.weather).capitalize()} (level {each.level})",
                    EFFECTS[each.weather].capitalize(),
                )
            )
            for each in rounds
        )
        yield Exhibit(
            "Weather", f"{game.fixture.climate} climate".capitalize(), Table(("When", "Weather", "Effect"), rows)
        )


PRINTER = Printer(standings_sheet, series_spreadsheet, exhibits)
