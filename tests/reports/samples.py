"""Sample sheets. Every player, unit and result here is invented."""

from dataclasses import is_dataclass, replace
from datetime import UTC, datetime
from itertools import cycle, product
from random import Random

from reports.audit_view import AuditSheet, Chart, Series, StoryLine
from reports.bracket_view import Bout, BracketRound, BracketSheet, Seat
from reports.honours_view import Honour, Honours
from reports.pairings_view import NameLine, PairingsSheet, TableLine
from reports.sheet import Provenance
from reports.slips_view import Slip, SlipsSheet
from reports.standings_view import Column, Mark, RoundCell, StandingsLine, StandingsSheet
from reports.tables_view import Exhibit, TextRow, TextTable

HEAD = "9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08"
PROVENANCE = Provenance(412, HEAD, datetime(2031, 5, 17, 16, 42, 7, tzinfo=UTC))
SCORING = (
    "1 OP for every 15 damage to the enemy's three bunkers, pooled. Damage past a bunker's 20 armour is lost, "
    "and a demolition credits the armour left.",
    "MOV is 250 less the opponent's surviving PV, cripples at half. Destroying every enemy unit wins, and adds 1 OP.",
)
COLUMNS = (
    Column("W", "wins"),
    Column("L", "losses"),
    Column("OP", "objective points"),
    Column("MOV", "margin of victory"),
    Column("SoS", "strength of schedule"),
)

_GIVEN = ("Ada", "Bram", "Cerys", "Dario", "Elke", "Femi", "Greta", "Hollis", "Imogen", "Jonas", "Keziah")
_FAMILY = product(
    ("Ash", "Brack", "Cold", "Dun", "Elder", "Fen", "Gold", "Hart", "Iron", "Kest"),
    ("by", "combe", "dale", "field", "gate", "holm", "ley", "mere", "stow", "worth"),
)
NAMES = [f"{given} {start}{end}" for (start, end), given in product(_FAMILY, _GIVEN)]
Random(0).shuffle(NAMES)
WORLD = ["Łukasz Żółć", "Дмитрий Орлов", "山田太郎", "Nguyễn Thị", "Bob <b> & <Ace>", "Ọlá Ẹ̀gbẹ́", "สมชาย", "முருகன்"]
LONG = ("Maximiliana of the Outer Rim " * 7)[:200]


def standings(names=NAMES[:19], rounds=3, **changes):
    sheet = StandingsSheet(
        tournament="Invented Open",
        subtitle=f"Sample data · {len(names)} invented players",
        status="Final, revision 2",
        columns=COLUMNS,
        round_headings=tuple(f"R{number + 1}" for number in range(rounds)),
        lines=tuple(_line(rank, name, len(names), rounds) for rank, name in enumerate(names, start=1)),
        marks=(Mark("M", "modified win"), Mark("B", "bye"), Mark("?", "disputed")),
        notes=(
            "Players are ranked by W, then OP, MOV and SoS. An underlined figure puts a player above the next.",
            "A round shows the result and the opponent's rank, above OP / MOV.",
        ),
        provenance=PROVENANCE,
    )
    return replace(sheet, **changes)


def final(names=NAMES[:19], rounds=3, awards=2, **changes):
    sheet = standings(names, rounds, provenance=replace(PROVENANCE, occasion="17 May 2031 · The Hall"))
    lines = tuple(replace(line, faction="Marsh League", club="Lancers") for line in sheet.lines)
    podium = tuple(
        Honour(title, line.name, line.allegiance, "W 3 · L 0", line.rank)
        for title, line in zip(("Champion", "Second place", "Third place"), lines, strict=False)
    )
    given = tuple(Honour(f"Award {number}", name, "") for number, name in zip(range(1, awards + 1), cycle(names)))
    return replace(sheet, lines=lines, honours=Honours(podium, given), **changes)


def _line(rank, name, players, rounds):
    random = Random(rank)
    cells = [_cell(random, players, won=random.random() > rank / (players + 1)) for _ in range(rounds)]
    dropped = rank % 17 == 0 and rounds > 0
    if dropped:
        cells[-1] = None
    wins = sum(cell.won for cell in cells if cell)
    figures = (str(wins), str(rounds - wins), str(4 * wins), f"{137.5 * wins:g}", f"{random.random():.3f}")
    return StandingsLine(str(rank), name, "dropped" * dropped, figures, random.choice([0, 2, 3, None]), tuple(cells))


def _cell(random, players, won):
    if won and random.random() < 0.05:
        return RoundCell("Bye", "", "4 / 175", "B", won=True)
    marks = "M" if won and random.random() < 0.2 else ""
    figures = f"{random.randint(0, 6)} / {random.randint(0, 600) / 2:g}"
    return RoundCell("W" if won else "L", f"v {random.randint(1, players)}", figures, marks, won)


def audit(
    players=("Ada Kell", "Bo Ward"), units=8, entries=14, reason="Both players agree it was a miscount.", **changes
):
    first, second = players
    turns = ("Start", "1", "2", "3", "4", "5")
    sheet = AuditSheet(
        tournament="Invented Open",
        heading="Audit of round 2, table 3",
        subtitle=f"{first} against {second} · Stand Up Fight · disputed",
        verdict=f"{first} wins by 3 objective points to 2. The slip and the log disagree, and the slip stands.",
        comparison=TextTable(
            ("", "Log", "Slip"),
            (
                TextRow(("Winner", first, first)),
                TextRow((f"Objective points, {first}", "2", "3"), flagged=True),
                TextRow((f"MOV, {first}", "137.5", "137.5")),
            ),
        ),
        rulings=(f"Judge Invented ruled for the slip: {reason}",),
        rosters=(_roster(first, units), _roster(second, max(units - 2, 0))),
        charts=(
            Chart(
                "Objective points", turns, (Series(first, (0, 0, 1, 1, 2, 3)), Series(second, (0, 0, 1, 2, 2, 2))), 4
            ),
            Chart(
                "MOV",
                turns,
                (Series(first, (6, 6, 70, 99, 137.5, 200)), Series(second, (6, 6, 70, 140, 150, 150))),
                250,
            ),
        ),
        story=tuple(_story_line(seq, first, reason) for seq in range(101, 101 + entries)),
        signatories=(*players, "Judge"),
        provenance=PROVENANCE,
    )
    return replace(sheet, **changes)


def _roster(player, units):
    fates = cycle(("whole", "destroyed, turn 3", "crippled, turn 2"))
    rows = tuple(
        TextRow((f"Invented Walker IW-{number}", "BM", str(8 + 5 * number), next(fates))) for number in range(units)
    )
    return Exhibit(player, f"{units} units, 244 PV, of a 310 PV force", TextTable(("Unit", "Type", "PV", "Fate"), rows))


def _story_line(seq, player, reason):
    voided = seq % 7 == 0
    detail = f"Voided by Judge Invented: {reason}" if voided else "Cripples count half · entered by the table"
    return StoryLine(seq, f"{player} cripples Invented Walker number {seq}.", detail, struck=voided)


def pairings(names=NAMES[:19], **changes):
    by_table = [
        TableLine(str(number), first, second, "Level on 2 wins" if number % 3 else "Paired down: 3 wins against 2")
        for number, (first, second) in enumerate(_pairs(names), start=1)
    ]
    if len(names) % 2:
        by_table.append(TableLine("Bye", names[-1], "", "Lowest ranked without a bye"))
    seats = [(line.first, line.table, line.second) for line in by_table]
    seats += [(second, table, first) for first, table, second in seats if second]
    by_name = tuple(NameLine(*seat, key=seat[0].lower()) for seat in sorted(seats))
    sheet = PairingsSheet(
        "Invented Open",
        "Round 2 of 5",
        "Pairings: Bunkers",
        "Invented players",
        tuple(by_table),
        by_name,
        SCORING,
        PROVENANCE,
    )
    return replace(sheet, **changes)


def slips(names=NAMES[:14], **changes):
    sheet = SlipsSheet(
        tournament="Invented Open",
        round="Round 2",
        scenario="Bunkers",
        scoring=SCORING,
        figures=("Objective points", "MOV"),
        tie_figures=("Bunkers destroyed", "Bunker damage", "PV remaining", "PV destroyed", "Deployed PV", "Force PV"),
        tie_note="Compare from left to right; if all are level, roll 2D6.",
        slips=tuple(Slip(str(number), pair) for number, pair in enumerate(_pairs(names), start=1)),
        provenance=PROVENANCE,
    )
    return replace(sheet, **changes)


def bracket(names=NAMES[:16], played=2, **changes):
    """The first seat wins each bout of the rounds played."""
    seats = [Seat(str(seed), name, "", won=False) for seed, name in enumerate(names, start=1)]
    rounds = []
    while len(seats) > 1:
        bouts = [Bout(*pair, f"Table {number}" * bool(pair[0].name)) for number, pair in enumerate(_pairs(seats), 1)]
        if len(rounds) < played:
            seats = [bout.first for bout in bouts]
            bouts = [_decided(bout) for bout in bouts]
        else:
            seats = [Seat("", "", "", won=False)] * len(bouts)
        rounds.append(BracketRound(f"Round of {2 * len(bouts)}", "Domination", tuple(bouts)))
    notes = ("Figures are OP / MOV.",)
    sheet = BracketSheet(
        "Invented Open", "The cut", "Invented players", tuple(rounds), seats[0].name, notes, PROVENANCE
    )
    return replace(sheet, **changes)


def _decided(bout):
    return Bout(replace(bout.first, figures="4 / 137.5", won=True), replace(bout.second, figures="1 / 60"), bout.note)


def _pairs(items):
    return zip(items[::2], items[1::2], strict=False)


def with_every_text(view, text):
    """The same view with `text` in place of every string in it, save for the provenance."""
    if isinstance(view, str):
        return text
    if isinstance(view, tuple):
        return tuple(with_every_text(item, text) for item in view)
    if is_dataclass(view) and view is not PROVENANCE:
        return replace(view, **{name: with_every_text(value, text) for name, value in vars(view).items()})
    return view
