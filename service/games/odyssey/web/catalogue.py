"""The unit catalogue, for the admin."""

from flask import request

from service.domain.refusals import Unreadable
from service.domain.roles import Role
from service.games.odyssey.commands import catalogue as cataloguing
from service.games.odyssey.commands.catalogue import GeneralListChoice, Loaded
from service.http.bodies import takes_up_to
from service.http.calls import Call
from service.imports import limits
from service.schemas.derived import request_schema
from service.web import forms
from service.web.pages import Page, Pages, go_to, render

pages = Pages("catalogue")


@pages.form("/catalogue", Role.ADMIN)
@takes_up_to(limits.CATALOGUE_BYTES)
def manage(call: Call) -> Page:
    loaded: list[tuple[str, Loaded]] = []
    if "faction" in request.form:
        with forms.collecting("faction"):
            general = request.form.get("general") or None
            choice = forms.load(request_schema(GeneralListChoice), request.form, general=general)
            cataloguing.choose_general_list(call.service, call.caller, choice)
            return go_to("catalogue.manage", done="catalogue")
    elif forms.posted():
        loaded = _load_each(call)
    return render("odyssey/catalogue.html", summary=cataloguing.summarise_catalogue(call.service), loaded=loaded)


def _load_each(call: Call) -> list[tuple[str, Loaded]]:
    """A file that cannot be read does not stop the others."""
    loaded, faults = [], []
    for file in filter(None, request.files.getlist("file")):
        try:
            loaded.append((str(file.filename), cataloguing.load_catalogue(call.service, call.caller, file.read())))
        except Unreadable as refusal:
            faults.append(f"{file.filename} was not loaded. {refusal.detail}")
    if faults or not loaded:
        forms.errors["file"] = " ".join(faults) or "Choose a file."
    return loaded
