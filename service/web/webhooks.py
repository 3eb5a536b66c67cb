"""The admin's page of webhooks, and the console's warning of one that is not delivering."""

from flask import g, request
from urllib3.util import parse_url

from service.domain.roles import Role
from service.http import etags
from service.http.calls import Call, current_service
from service.schemas.derived import request_schema
from service.web import forms, once
from service.web.pages import CONSOLE, Page, Pages, go_to, render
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
def manage(call: Call) -> Page:
    added = None
    if hook := request.form.get("webhook"):
        if "delete" in request.form:
            managing.remove(*call, hook)
        else:
            managing.set_paused(*call, hook, paused="pause" in request.form)
        return go_to("webhooks.manage", deleted=1 if "delete" in request.form else None)
    if forms.posted():
        with forms.collecting():
            new = forms.load(request_schema(NewWebhook), request.form, id=once.key(request.form.get("url")))
            added = managing.add(*call, new)
    hooks = managing.listed(*call)
    return render("console/webhooks.html", call.state(), hooks=hooks, most=MOST_WEBHOOKS, added=added)
