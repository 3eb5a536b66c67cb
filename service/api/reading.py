"""Routes that anyone may call, and that only read a tournament. Their views get its state, as of `as_of` if the query
has that, and then the other parts of the path and the query."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar

from flask import Response
from marshmallow import Schema

from reports.sheet import Paper
from service.api.endpoints import PDF, Routes, View, answer, download
from service.api.shapes import Answer, FromRulesets
from service.http.calls import ANYONE, Call
from service.http.queries import Printing

Sheet = TypeVar("Sheet")
Reader = Callable[..., object]


def reads(
    routes: Routes, path: str, shape: Answer | FromRulesets, query: type[Schema] | None = None, **traits: Any
) -> Callable[[Reader], View]:
    """The view returns a value of that shape, or for a media type, the download. `traits` are an `Operation`'s."""

    def register(view: Reader) -> View:
        @wraps(view)
        def read(call: Call, as_of: int | None = None, **arguments: object) -> Response:
            with call.reading(as_of) as state:
                found = view(call, state, **arguments)
                return found if isinstance(found, Response) else answer(found)

        return routes.operation("GET", path, access=ANYONE, answers={200: shape}, query=query, **traits)(read)

    return register


def prints(
    routes: Routes, path: str, draw: Callable[[Sheet, Paper], bytes], name: str, query: type[Schema] = Printing
) -> Callable[[Callable[..., Sheet]], View]:
    """The view returns a sheet, which is drawn once the database is let go. `name` ends the file's, and may have the
    path's parts in braces."""

    def register(view: Callable[..., Sheet]) -> View:
        @wraps(view)
        def printed(call: Call, as_of: int | None, paper: Paper, **arguments: object) -> Response:
            with call.reading(as_of) as state:
                sheet = view(call, state, **arguments)
            return download(draw(sheet, paper), PDF, f"{call.tournament}-{name.format(**arguments)}.pdf")

        return routes.operation("GET", path, access=ANYONE, answers={200: PDF}, query=query)(printed)

    return register
