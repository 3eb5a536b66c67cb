"""The page for a form that has been stored before."""

from itertools import count, takewhile

from service.commands.previewing import described
from service.http.calls import Call
from service.web import once
from service.web.pages import Page, render


def stored_already(
    call: Call, match: str | None, key: str, back: str, frame: str = "console/frame.html"
) -> Page | None:
    """Says what the form with this key stored, if it has stored anything."""
    with call.reading() as state:
        timeline = state.stream(match).timeline
        ids = takewhile(timeline.by_id.__contains__, (once.part(key, position) for position in count()))
        stored = [described(state, timeline.by_id[id_]) for id_ in ids]
    if not stored:
        return None
    return render(
        "stored_already.html", state, stored=stored, voided=timeline.voided_by, back=back, frame=frame, errors={}
    )
