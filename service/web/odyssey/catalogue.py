"""The unit catalogue, for the admin."""

from flask import request
from flask.typing import ResponseReturnValue

from service.api.endpoints import Call
from service.commands.odyssey import catalogue as cataloguing
from service.commands.odyssey.catalogue import GeneralListChoice
from service.imports import limits
from service.rules.roles import Role
from service.schemas.derived import request_schema
from service.web import forms
from service.web.pages import Pages, go_to, render

pages = Pages("catalogue")


@pages.before_request
def _allow_a_large_catalogue() -> None:
    request.max_content_length = limits.CATALOGUE_BYTES


@pages.form("/catalogue", Role.ADMIN)
def manage(call: Call) -> ResponseReturnValue:
    errors: forms.Errors = {}
    loaded = None
    if "faction" in request.form:
        with forms.collecting(errors, "faction"):
            general = request.form.get("general") or None
            choice = forms.load(request_schema(GeneralListChoice), request.form, general=general)
            cataloguing.choose_general_list(call.service, call.caller, choice)
            return go_to("catalogue.manage", done="catalogue")
    elif forms.posted():
        with forms.collecting(errors, "file"):
            loaded = cataloguing.load_catalogue(call.service, call.caller, forms.upload())
    return render(
        "odyssey/catalogue.html", summary=cataloguing.summarise_catalogue(call.service), loaded=loaded, errors=errors
    )
