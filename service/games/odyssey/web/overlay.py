"""One table's score and clock on a transparent ground, to lay over a video stream."""

from service.games.odyssey.rules.ruleset import ODYSSEY
from service.games.odyssey.state import OdysseyState
from service.games.odyssey.web.rounds import round_page
from service.http.calls import ANYONE, Call
from service.web.pages import TOURNAMENT, Page, Pages, render

pages = Pages("overlay", ODYSSEY)


@pages.live(f"{TOURNAMENT}/overlay/<int(min=1, max=9999):number>", ANYONE)
def table(call: Call, state: OdysseyState, number: int) -> Page:
    """By the table's number, since the camera stays where it is from round to round."""
    round_ = round_page(state, call.service.now())
    pairing = next((each for each in round_.round.matches if each.table == number), None) if round_ else None
    seat = round_.seat_of(pairing.players[0]) if round_ and pairing else None
    return render("odyssey/overlay.html", state, number=number, round=round_, tile=seat and seat.tile)
