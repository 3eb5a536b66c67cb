"""The slip on which a game is kept by hand."""

from reports.table_sheet_view import TableSheet
from reports.tables_view import Exhibit
from service.domain.words import counted
from service.games.microcosmic.rules.club.calling_up import fit_to_fight
from service.games.microcosmic.rules.game.missions.snatch_and_grab import SnatchAndGrab
from service.games.microcosmic.rules.game.state import Game
from service.games.microcosmic.rules.optional_rules import in_words
from service.games.microcosmic.state import ClubState
from service.presenters.common import exhibit, provenance

ROUNDS = 4
BLANK_FORMATIONS = 6


def slip_sheet(state: ClubState, match: str) -> TableSheet:
    game = state.match(match)
    terms = game.fixture
    facts = [terms.billing, terms.scenario_title]
    facts += [f"{terms.side_name(terms.attacker)} attacks"] if terms.attacker else []
    facts += [f"{terms.climate} climate"] if terms.climate else []
    headings = ("Side", game.mission.measure.capitalize(), "Laid the terrain", "Conceded", "Won or drew")
    sides = [(name, *[""] * (len(headings) - 1)) for name in terms.signatories]
    return TableSheet(
        title=state.tournament.name,
        heading=f"Slip of {terms.title.lower()}",
        subtitle=" · ".join(facts),
        verdict=game.mission.scoring,
        exhibits=(
            *(_army(state, game, player) for player in terms.players),
            *_rounds(game),
            exhibit(
                "Result",
                "Count the stands left before the table is cleared" * terms.in_campaign,
                headings,
                sides,
                to_fill_in=True,
            ),
            exhibit(
                "Agreed by", "", ("Signature", "Side"), (("", name) for name in terms.signatories), to_fill_in=True
            ),
        ),
        notes=(in_words(terms.optional_rules),) if terms.optional_rules else (),
        provenance=provenance(state),
    )


def _army(state: ClubState, game: Game, player: str) -> Exhibit:
    """As it is fielded, or else all that could be."""
    terms, armies = game.fixture, [(each.formation, each.rerolls) for each in game.troops.of_player(player)]
    if terms.in_campaign and not armies:
        armies = [(each.formation, each.xp) for each in fit_to_fight(state.tournament, state.results(), terms, player)]
    boxes = _boxes(game)
    headings = ("Formation", "Cost", "Stands", *["Rerolls"] * terms.in_campaign, *boxes)
    rows = [(it.name, it.cost, it.stands, *[xp or "–"] * terms.in_campaign, *[""] * len(boxes)) for it, xp in armies]
    limit = f"Up to {counted(terms.limits[player], 'point')}" if terms.limits else "Those that are fit to fight"
    return exhibit(
        terms.names[player], limit, headings, rows or [[""] * len(headings)] * BLANK_FORMATIONS, to_fill_in=True
    )


def _boxes(game: Game) -> list[str]:
    terms, by = game.fixture, " by" * (len(game.fixture.sides) > 2)
    wanted = {
        "Fielded": terms.in_campaign,
        "Arrived": game.mission.has_reserves,
        f"Routed{by}": True,
        f"Destroyed{by}": True,
        "Off the board": game.mission.has_attacker,
        "Markers carried": isinstance(game.mission, SnatchAndGrab),
        "Stands left": terms.in_campaign,
    }
    return [heading for heading, is_wanted in wanted.items() if is_wanted]


def _rounds(game: Game) -> list[Exhibit]:
    terms = game.fixture
    kept = ["Weather level"] if terms.climate else []
    if terms.command_points:
        kept += ["D3 of command points", *(f"Command points left: {name}" for name in terms.names.values())]
    if game.mission.markers:
        kept += [f"Markers: {name}" for name in terms.signatories]
    headings = ("", *(f"Round {number}" for number in range(1, ROUNDS + 1)), "Later")
    rows = [(what, *[""] * (ROUNDS + 1)) for what in kept]
    return [exhibit("Rounds", "As each one ends", headings, rows, to_fill_in=True)] if rows else []
