"""One page for every event that a judge enters: its form, then its effect, then a reason and the button that stores it.

The choices travel in the query string, so what is confirmed is exactly what was previewed. A long form is posted
instead. A form with no preview is posted at once, and shows its effect only if there is something to check.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from hashlib import sha256

from flask import redirect, request, url_for
from werkzeug.datastructures import MultiDict

from service.commands import confirming, previewing
from service.commands.previewing import Effect
from service.domain.roles import Role
from service.events.entry import Submission
from service.http.calls import Call
from service.imports.text import plain_text
from service.web import forms, once
from service.web.event_forms import context_of, match_context, title_of
from service.web.game_pages import pages_of
from service.web.once import stored_already
from service.web.pages import CONSOLE, MATCH, Page, Pages, render

pages = Pages("form_page")

# Where a form returns to, by its `back`.
RETURNS = {"players": "console.players", "log": "console.log"}
# What a form sends besides the choices that make it this entry and not another.
NO_CHOICE = {"csrf", "nonce", "back", "preview", "effect", "reason", "checked"}


@pages.form(f"{CONSOLE}/do/<name>", Role.JUDGE)
@once.addressed
def on_tournament(call: Call, name: str) -> Page:
    back = url_for(RETURNS.get(request.args.get("back", ""), "console.overview"))
    return _FormPage(call, None, name, back).answer()


@pages.form(f"{MATCH}/do/<name>", Role.JUDGE)
@once.addressed
def on_match(call: Call, match: str, name: str) -> Page:
    back = url_for("audit.timeline", match=match)
    return _FormPage(call, match, name, back).answer()


@dataclass(frozen=True)
class Preview:
    effect: Effect
    queries: Sequence[str]
    needs_reason: bool

    @property
    def digest(self) -> str:
        return sha256(repr(self).encode()).hexdigest()[:32]


class _FormPage:
    def __init__(self, call: Call, match: str | None, name: str, back: str) -> None:
        self.call, self.match, self.name, self.back = call, match, name, back
        self.values: forms.Values = MultiDict([*request.args.items(multi=True), *request.form.items(multi=True)])
        before, replacing = self.values.get("before", type=int), "replace" in self.values
        with call.reading() as state:
            self.state, self.stream = state, state.stream(match)
            self.fixture = state.match(match).fixture if match else None
            self.context = (
                match_context(call, state, match, before, replacing=replacing) if match else context_of(state)
            )
        self.event_form = pages_of(self.state.ruleset).form(name, match)
        if self.event_form.returns_to:
            self.back = url_for(self.event_form.returns_to)
        for document, file in request.files.items():
            with forms.collecting(document):
                self.values[document] = plain_text(file.read()) if file else self.values.get(document, "")
        self.choices = [(name, typed) for name, typed in self.values.items(multi=True) if name not in NO_CHOICE]
        # Back reaches a long form without its choices, and must still find what it stored.
        self.key = once.key() if self.event_form.is_long else once.key(sorted(self.choices))

    def answer(self) -> Page:
        event_form, preview = self.event_form, None
        inputs = () if self.fixture and self.fixture.withdrawn else event_form.inputs(self.context)
        filled_in = forms.posted() or (event_form.previews and (not inputs or "preview" in self.values))
        if filled_in and not forms.errors and self.values.get("preview") != "change":
            with forms.collecting(event_form.refusals_at):
                preview = self._preview()
        if preview and forms.posted() and self._is_confirmed(preview):
            with forms.collecting(event_form.refusals_at):
                submissions, last_seen = self._submissions(self.values), self.stream.timeline.last_seq
                confirming.confirm(*self.call, self.match, submissions, last_seen)
                return redirect(f"{self.back}?done={self.name}", 303)
        # Asked last, since a second tap may have been stored while this one was being looked at.
        if page := stored_already(self.call, self.match, self.key, self.back):
            return page
        return render(
            "form.html",
            self.state,
            name=self.name,
            title=title_of(event_form, self.stream.timeline, self.values),
            event_form=event_form,
            inputs=inputs,
            values=self.values,
            choices=self.choices,
            preview=preview,
            advice=event_form.advice(self.values, self.context),
            back=self.back,
            table=self.fixture,
        )

    def _preview(self) -> Preview:
        draft = self._submissions(MultiDict({**self.values.to_dict(flat=False), "reason": ["To come"]}))
        effect = previewing.effect_of(*self.call, self.match, draft)
        return Preview(
            replace(effect, repeats=()) if self.event_form.recurs else effect,
            self.event_form.queries([submission.event for submission in draft], self.context),
            needs_reason=any(submission.event.needs_reason or submission.before for submission in draft)
            and not self.event_form.has_own_reason(self.values),
        )

    def _is_confirmed(self, preview: Preview) -> bool:
        if once.part(self.key, 0) in self.stream.timeline.by_id:
            return False
        if not self.event_form.is_in_the_address and "effect" not in request.form:
            return not (
                self.event_form.previews or preview.queries or preview.effect.warnings or preview.effect.repeats
            )
        if request.form.get("effect") != preview.digest:
            forms.errors[""] = confirming.MEANWHILE
        elif preview.queries and "checked" not in request.form:
            forms.errors["checked"] = "Tick this if it is right, or else change it."
        return not forms.errors

    def _submissions(self, values: forms.Values) -> list[Submission]:
        kinds = self.state.ruleset.events_for(self.match)
        return self.event_form.submissions(self.name, kinds, values, self.context, self.key)
