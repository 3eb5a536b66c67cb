"""The console of a tournament of any game: its overview, its players and its log."""

from flask.typing import ResponseReturnValue

from service.api.endpoints import Call
from service.commands.consequences import causing_match
from service.domain.roles import Role
from service.events.entry import Entry
from service.projections.state import Ledger
from service.projections.story import told
from service.web.offering import offers
from service.web.pages import CONSOLE, Pages, render
from service.web.registry import LOOKS

pages = Pages("console")


@pages.live(CONSOLE, Role.JUDGE)
def overview(call: Call, ledger: Ledger) -> ResponseReturnValue:
    return LOOKS[ledger.ruleset.id].console(call, ledger)


@pages.live(f"{CONSOLE}/players", Role.JUDGE)
def players(call: Call, ledger: Ledger) -> ResponseReturnValue:
    look = LOOKS[ledger.ruleset.id]
    return render(look.template("players"), ledger, offers=offers(call, ledger, look.tournament_acts))


@pages.live(f"{CONSOLE}/log", Role.JUDGE)
def log(call: Call, ledger: Ledger) -> ResponseReturnValue:
    history = [(telling, _reason(ledger, telling.entry)) for telling in told(ledger.own)][::-1]
    return render("console/log.html", ledger, history=history, timeline=ledger.own.timeline, head=ledger.head)


def _reason(ledger: Ledger, entry: Entry) -> str | None:
    """The stored reason of a drop that a slip ticked names the match by its id."""
    match = ledger.tournament.fixtures.get(causing_match(entry))
    return f"Follows from the result of {match.title.lower()}." if match else entry.reason
