"""A series' scoring page as data: panels of rows of buttons. A game arranges them, and one template draws them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from hashlib import sha256
from typing import Generic, NamedTuple, cast

from typing_extensions import TypeVar

from service.domain.candidates import Ask, Candidate
from service.domain.event import AnyEvent
from service.domain.refusals import Refusal
from service.domain.ruleset import Kinds
from service.web.forms import NOBODY, Input, as_text

E_co = TypeVar("E_co", bound=AnyEvent, default=AnyEvent, covariant=True)


class Forecast(NamedTuple):
    """How taps that the laptop has not answered for change what is offered. It lets play go on with no connection."""

    after: Kinds = ()  # these show the button
    until: Kinds = ()  # and these hide it
    same: Sequence[str] = ()  # but only a tap that agrees with it on these fields, where the tap has them
    for_good: Kinds = ()  # these hide it, whatever follows


@dataclass(frozen=True)
class Button(Generic[E_co]):
    """One of the game's candidates, which the person is allowed to post."""

    label: str
    candidate: Candidate
    fixed: Mapping[str, object]  # its event as it is posted, less what the row's inputs add
    refusal: Refusal | None  # why the rules would not take it now
    forecast: Forecast
    form: str | None  # the name of the form that it opens, if it is too much for a tap
    asks: bool  # whether it is sent with its row's inputs
    question: str = ""  # asked before it is sent
    is_primary: bool = False

    @property
    def event(self) -> E_co:
        return cast(E_co, self.candidate.event)

    @property
    def is_open(self) -> bool:
        return self.refusal is None

    def would_post(self, event: AnyEvent) -> bool:
        fields = self.fixed.keys() - {"type"}
        return type(event) is type(self.event) and all(getattr(event, name) == self.fixed[name] for name in fields)


Index = dict[tuple[object, ...], list[Button]]  # by the values of some fields


class Buttons:
    """All of a match's, to pick from."""

    def __init__(self, buttons: Iterable[Button]) -> None:
        self._by_kind: dict[type[AnyEvent], list[Button]] = {}
        self._indexes: dict[tuple[type[AnyEvent], tuple[str, ...]], Index] = {}
        for button in buttons:
            self._by_kind.setdefault(type(button.event), []).append(button)

    def __iter__(self) -> Iterator[Button]:
        return (button for buttons in self._by_kind.values() for button in buttons)

    def of(self, *kinds: type[E_co], **fields: object) -> list[Button[E_co]]:
        """Those whose event is of one of these kinds, and has these values. Of several with one label, the best."""
        found: dict[tuple[str, str], Button] = {}
        for kind in kinds:
            for button in self._indexed(kind, tuple(fields)).get(tuple(fields.values()), ()):
                key = button.label, repr(button.fixed)
                found[key] = found[key] if key in found and found[key].is_open else button
        return cast(list[Button[E_co]], list(found.values()))

    def _indexed(self, kind: type[AnyEvent], names: tuple[str, ...]) -> Index:
        """A board asks once for each of a thousand platoons."""
        if (kind, names) not in self._indexes:
            index = self._indexes[kind, names] = {}
            for button in self._by_kind.get(kind, ()):
                index.setdefault(tuple(getattr(button.event, name) for name in names), []).append(button)
        return self._indexes[kind, names]


@dataclass(frozen=True)
class Row:
    """Something on the table, and what can be done with it. With no `status`, it shows only while it has a button."""

    title: str = ""
    status: str = ""
    buttons: Sequence[Button] = ()
    inputs: Sequence[Input] | None = None  # for those of its buttons that ask. By default, one for each thing asked
    forms: Sequence[str] = ()  # to link to as well, by name, for a game that lists no candidates
    is_folded: bool = False  # its buttons are a tap away
    is_sent_on_choice: bool = False  # it has one list and one button, so choosing is the tap
    is_out: bool = False  # of play, so it is struck through
    data: Mapping[str, int] = field(default_factory=dict)  # for the game's own script, as `data-` attributes

    @property
    def key(self) -> str:
        """The same each time that the page is drawn, so that what is typed into it stays."""
        return sha256(repr([self.title, *(button.fixed for button in self.buttons[:1])]).encode()).hexdigest()[:12]

    @property
    def fields(self) -> Sequence[Input]:
        if self.inputs is not None:
            return self.inputs
        taps = (button for button in self.buttons if not button.form)
        asked = {ask.name: (ask, getattr(button.event, ask.name)) for button in taps for ask in button.candidate.asks}
        return [_input_for(ask, example) for ask, example in asked.values()]

    def narrowed_to(self, event: AnyEvent) -> "Row | None":
        """With only the button that would post an event like this one."""
        buttons = [button for button in self.buttons if button.is_open and button.would_post(event)]
        return replace(self, status="", buttons=buttons[:1], is_folded=False) if buttons else None


def _input_for(ask: Ask, example: object) -> Input:
    options = [(NOBODY if each.value is None else as_text(each.value), each.label) for each in ask.options]
    if options:
        is_list = isinstance(example, tuple)
        return Input(ask.name, ask.label, "checks" if is_list else "select", options, required=not is_list)
    return Input(ask.name, ask.label, "number" if isinstance(example, int) else "text")


@dataclass(frozen=True)
class Panel:
    title: str
    rows: Sequence[Row]
    hint: str = ""
    is_folded: bool = False
    is_urgent: bool = False  # play waits for it


class ShownScore(NamedTuple):
    name: str
    figure: str
    hint: str = ""


@dataclass(frozen=True)
class Board:
    panels: Sequence[Panel]
    stage: str = ""  # such as 'Round 2'
    scores: Sequence[ShownScore] = ()
    links: Mapping[str, str] = field(default_factory=dict)  # by label: the address of a printout or a look-up

    def row_for(self, event: AnyEvent) -> Row | None:
        """The one in which such an event is entered."""
        rows = (row.narrowed_to(event) for panel in self.panels for row in panel.rows)
        return next(filter(None, rows), None)
