"""The admin's page of webhooks, and the console's warning of one that is not delivering."""

from flask import g, request
from flask.typing import ResponseReturnValue
from urllib3.util import parse_url

from service.domain.roles import Role
from service.http import etags
from service.http.calls import Call, current_service
from service.schemas.derived import request_schema
from service.web import forms, once
from service.web.pages import CONSOLE, Pages, go_to, render
from service.webhooks import managing
from service.webhooks.managing import MOST_WEBHOOKS, NewWebhook

pages = Pages("webhooks")


@pages.app_template_global()
def without_login(url: str) -> str:
    """Players can often see the desk's screen."""
    return parse_url(url)._replace(auth=None).url


@pages.before_app_request
def look_for_trouble() -> None:
    """A hook fails with no entry in the log, and a console that is left open must still come to show it."""
    if request.url_rule and request.view_args and request.url_rule.rule.startswith(CONSOLE):
        g.webhook_troubles = managing.troubles(current_service(), request.view_args["tournament"])
        etags.also_depend_on(g.webhook_troubles)


@pages.form(f"{CONSOLE}/webhooks", Role.ADMIN)
@once.addressed
def manage(call: Call, tournament: str) -> ResponseReturnValue:
    service, caller, form = call.service, call.caller, request.form
    errors: forms.Errors = {}
    added = None
    if hook := form.get("webhook"):
        if "delete" in form:
            managing.remove(service, caller, tournament, hook)
        else:
            managing.set_paused(service, caller, tournament, hook, paused="pause" in form)
        return go_to("webhooks.manage", tournament=tournament, deleted=1 if "delete" in form else None)
    if forms.posted():
        with forms.collecting(errors):
            new = forms.load(request_schema(NewWebhook), form, id=once.key(form.get("url")))
            added = managing.add(service, caller, tournament, new)
    hooks = managing.listed(service, caller, tournament)
    with service.reading(caller, tournament) as state:
        return render("console/webhooks.html", state, hooks=hooks, most=MOST_WEBHOOKS, added=added, errors=errors)
