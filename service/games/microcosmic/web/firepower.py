"""The firepower look-up, and the chart."""

from flask import request

from service.games.microcosmic.api import Attack
from service.games.microcosmic.rules import firepower
from service.games.microcosmic.rules.firepower import Cover
from service.games.microcosmic.rules.ruleset import MICROCOSMIC
from service.games.microcosmic.state import ClubState
from service.http.calls import ANYONE, Call
from service.web import forms
from service.web.forms import Input
from service.web.pages import TOURNAMENT, Page, Pages, render

pages = Pages("firepower", MICROCOSMIC)

STRONGEST_IN_THE_CHART = 30
COVER = {Cover.OPEN: "In the open", Cover.PARTIAL: "In partial cover", Cover.FULL: "In cover"}
SHIFTS = {"routed": "Routed", "surrounded": "Surrounded", "obscured": "Over 30 cm away, in fog or dust"}
INPUTS = (
    Input("strength", "Total firepower", "decimal"),
    Input("cover", "The target is", "select", [(each.value, words) for each, words in COVER.items()], Cover.OPEN.value),
)


@pages.live(f"{TOURNAMENT}/firepower", ANYONE)
def look_up(call: Call, state: ClubState) -> Page:
    dice = None
    if "strength" in request.args:
        with forms.collecting():
            dice = firepower.dice(**forms.load(Attack, request.args))
    chart = {strength: firepower.chart_row(strength) for strength in range(1, STRONGEST_IN_THE_CHART + 1)}
    return render("microcosmic/firepower.html", state, inputs=INPUTS, shifts=SHIFTS, dice=dice, chart=chart)
