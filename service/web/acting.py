"""One page for every act: its form, then its effect, then a reason and the button that stores it.

The choices travel in the query string, so what is confirmed is exactly what was previewed.
"""

import re
from hashlib import sha256
from typing import Any

from flask import abort, request
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict

from service.api.endpoints import Call
from service.commands import posting, previewing
from service.commands.posting import Batch
from service.events.entry import Submission
from service.rules.roles import Role
from service.web import forms
from service.web.acts import MATCH_EVENTS, TOURNAMENT_EVENTS, MatchAtHand
from service.web.pages import CONSOLE, MATCH, Pages, go_to, nonce, render
from service.web.registry import LOOKS

pages = Pages("acting")

# Where an act returns to, by its `back`.
RETURNS = {"players": "console.players", "log": "console.log"}


@pages.form(f"{CONSOLE}/do/<name>", Role.JUDGE)
def on_tournament(call: Call, tournament: str, name: str) -> ResponseReturnValue:
    back = {"endpoint": RETURNS.get(request.args.get("back", ""), "console.overview"), "tournament": tournament}
    return _Acting(call, tournament, None, name).answer(back)


@pages.form(f"{MATCH}/do/<name>", Role.JUDGE)
def on_match(call: Call, tournament: str, match: str, name: str) -> ResponseReturnValue:
    back = {"endpoint": "audit.timeline", "tournament": tournament, "match": match}
    return _Acting(call, tournament, match, name).answer(back)


class _Acting:
    def __init__(self, call: Call, tournament: str, match: str | None, name: str) -> None:
        look = LOOKS[call.service.glance(call.caller, tournament).ruleset.id]
        self.call, self.tournament, self.match, self.name = call, tournament, match, name
        self.titles = {name: act.title for name, act in {**look.tournament_acts, **look.match_acts}.items()}
        self.kinds = MATCH_EVENTS if match else TOURNAMENT_EVENTS
        self.act = (look.match_acts if match else look.tournament_acts).get(name) or abort(404)
        self.values: forms.Values = MultiDict([*request.args.items(multi=True), *request.form.items(multi=True)])
        self.errors: forms.Errors = {}
        self.nonce = nonce()

    def answer(self, back: dict[str, Any]) -> ResponseReturnValue:
        service, caller = self.call.service, self.call.caller
        with service.reading(caller, self.tournament) as ledger:
            stream = ledger.stream(self.match)
            subject = MatchAtHand(stream.state, stream.timeline, ledger.tournament) if self.match else stream.state
            table = stream.state.fixture if self.match else None
            inputs = self.act.inputs(subject)
        if forms.posted() and self._id(0) in stream.timeline.by_id:  # a second click
            return go_to(**back, done=self.name)

        effect, needs_reason = None, False
        if self.act.previews and (not inputs or "preview" in self.values):
            with forms.collecting(self.errors, self.act.refusals_at):
                draft = self._submissions(
                    MultiDict({**self.values.to_dict(flat=False), "reason": ["To come"]}), subject
                )
                effect = previewing.effect_of(service, caller, self.tournament, self.match, draft)
                needs_reason = any(submission.event.needs_reason or submission.before for submission in draft)
        if forms.posted() and not self.errors:
            if self.act.previews and request.form.get("effect") != _digest(effect):
                self.errors[""] = (
                    "Something was entered meanwhile, and the effect has changed. Check it, and confirm again."
                )
            else:
                with forms.collecting(self.errors, self.act.refusals_at):
                    batch = Batch(self._submissions(self.values, subject))
                    posting.post(service, caller, self.tournament, self.match, batch)
                    return go_to(**back, done=self.name)
        return render(
            "act.html",
            ledger,
            act=self.act,
            inputs=inputs,
            values=self.values,
            errors={name: self._for_a_person(error) for name, error in self.errors.items()},
            effect=effect,
            seen=_digest(effect),
            needs_reason=needs_reason,
            back=back,
            table=table,
        )

    def _for_a_person(self, error: str) -> str:
        """A refusal's remedy may name an event to post, which here is a button."""

        def button(found: re.Match[str]) -> str:
            verb = "Use" if found[1] == "Post" else "use"
            return f"{verb} “{self.titles[found[2]]}”" if found[2] in self.titles else found[0]

        return re.sub(r"\b([Pp]ost) (\w+_\w+)", button, error)

    def _id(self, position: int) -> str:
        """From the form and all that it holds: sending it again is a retry, and a changed form is not."""
        return _digest((self.nonce, request.path, list(self.values.lists()), position))

    def _submissions(self, values: forms.Values, subject: Any) -> list[Submission]:
        if self.act.events:
            events = self.act.events(values, subject)
        else:
            events = [forms.event_from(self.kinds, values, type=self.name)]
        return [self.kinds.deserialize({"id": self._id(position), **event}) for position, event in enumerate(events)]


def _digest(value: object) -> str:
    return sha256(repr(value).encode()).hexdigest()[:32]
