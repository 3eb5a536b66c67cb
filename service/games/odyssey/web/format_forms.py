"""Replacing the format, and what every form that changes it shares."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from marshmallow import ValidationError

from service.domain.event import AnyEvent, Payload
from service.domain.refusals import Refusal, Unreadable
from service.games.odyssey import format_files
from service.games.odyssey.rules.formats.index import SHIPPED
from service.games.odyssey.rules.formats.merging import Document
from service.games.odyssey.rules.tournament.format_changes import FormatChanged
from service.games.odyssey.state import OdysseyContext
from service.web.event_forms import EventForm
from service.web.forms import Input, Values, payload_of

SHIPPED_OPTIONS = [(name, format_.name) for name, format_ in SHIPPED.items()]


def format_form(title: str, explanation: str, **parts: Any) -> EventForm[OdysseyContext]:
    return EventForm(
        title,
        explanation,
        "The rules are changed.",
        kind=FormatChanged.kind,
        is_long=True,
        recurs=True,
        queries=_queries,
        returns_to="rules.console",
        **parts,
    )


def change_to(choice: str | Document, values: Values, context: OdysseyContext) -> list[Payload]:
    format_ = SHIPPED[choice] if isinstance(choice, str) else format_files.checked(choice)
    if format_.says_the_same_as(context.tournament.format):
        raise Refusal("nothing_changed", "These are the rules already, so there is nothing to store.")
    return [payload_of(FormatChanged, values, format=choice)]


def _queries(events: Sequence[AnyEvent], context: OdysseyContext) -> list[str]:
    before, queries = context.tournament.format, []
    for after in (event.format for event in events if isinstance(event, FormatChanged)):
        queries += [note.detail for note in after.notes if note not in before.notes]
        for name, rules in after.scenario.items():
            was = before.scenario.get(name, rules)
            if rules.scoring and rules.scoring == was.scoring and replace(rules, title=was.title) != was:
                queries.append(f"{rules.title} scores differently now, but its slip still says: {rules.scoring}")
    return queries


def _with_document(values: Values, context: OdysseyContext) -> list[Payload]:
    if not (content := values.get("document", "").replace("\r\n", "\n").encode()).strip():
        raise ValidationError({"document": ["Choose a file, or paste its text."]})
    try:
        format_files.read_format(content)
    except Unreadable as refusal:
        raise ValidationError({"document": [refusal.detail]}) from None
    return change_to(format_files.parsed(content), values, context)


def _with_shipped(values: Values, context: OdysseyContext) -> list[Payload]:
    if values.get("format") not in SHIPPED:
        raise ValidationError({"format": ["Choose a format."]})
    return change_to(values["format"], values, context)


FORMAT_FORMS = {
    "format_uploaded": format_form(
        "Upload the rules",
        "The document replaces the present rules, and what it leaves out comes from the format that it extends. "
        "To start from the present rules, download them first.",
        inputs=lambda _: [Input("document", "The document", "document", hint="TOML or JSON.", required=False)],
        events=_with_document,
    ),
    "format_chosen": format_form(
        "Choose another format",
        "It replaces all of the present rules, house rules included.",
        inputs=lambda context: [
            Input("format", "Format", "select", () if context.tournament.rounds else SHIPPED_OPTIONS)
        ],
        events=_with_shipped,
    ),
}
