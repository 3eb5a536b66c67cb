"""What all commands share: plain errors, progress, and opening the database."""

import io
import sys
from collections.abc import Iterable
from contextlib import AbstractContextManager
from pathlib import Path
from typing import IO, TypeVar

import click
from rich import progress as bars
from rich.console import Console
from rich.markup import escape
from sqlalchemy.exc import DBAPIError

from service.cli.escaping import one_line
from service.commands import maintenance
from service.commands.service import Service
from service.domain.refusals import Refusal
from service.domain.words import listed
from service.events.codec import UPGRADE
from service.events.errors import DamagedLog, Unavailable, UnusableDatabase
from service.game import Games
from service.projections.state import TournamentState
from service.projections.views import discrepancies
from service.settings import BadSetting, Settings

T = TypeVar("T")


class Commands(click.Group):
    """Turns what can go wrong into a message and exit status 1."""

    def invoke(self, ctx: click.Context) -> object:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="replace")  # a Windows pipe may not take every script
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise
        except OSError as error:
            raise click.ClickException(one_line(f"{error.filename or 'A file'}: {error.strerror or error}.")) from None
        except (BadSetting, DamagedLog, Refusal, Unavailable, UnusableDatabase) as error:
            raise click.ClickException(one_line(" ".join(str(error).split()))) from None
        except DBAPIError as error:
            raise click.ClickException(f"The database failed: {str(error.orig).strip()}.") from None


def progress(items: Iterable[T], label: str, total: int, /) -> Iterable[T]:
    """A bar on a terminal's standard error, gone when the work is done."""
    if not sys.stderr.isatty():
        return items
    return bars.track(items, escape(label), total, console=Console(stderr=True), transient=True)


def reading_with_progress(path: Path) -> AbstractContextManager[IO[bytes]]:
    if not path.is_file():  # a pipe, which cannot be rewound
        return io.BytesIO(path.read_bytes())
    if not sys.stderr.isatty():
        return path.open("rb")
    return bars.open(path, "rb", description="Reading", console=Console(stderr=True), transient=True)


def games() -> Games:
    found: Games = click.get_current_context().obj
    return found


def opened(*, create: bool = False, refresh: bool = True) -> Service:
    """The migrated database, with its projections brought up to this version unless `refresh` is off."""
    service = maintenance.open_service(Settings.from_environment(), games().rulesets, create=create)
    click.get_current_context().call_on_close(service.database.close)
    for tournament in maintenance.outdated(service) if refresh else ():
        if rebuilt(service, tournament):
            click.echo(f"Rebuilt the projections of '{tournament}' for this version.", err=True)
    return service


def rebuilt(service: Service, tournament: str) -> TournamentState | None:
    """None if its log is damaged, which must not stop the other tournaments."""
    try:
        state = maintenance.rebuild(service, tournament, progress)
    except DamagedLog as damage:
        warning = f"Warning: '{tournament}' cannot be rebuilt, and its results may be wrong. {damage}"
        click.echo(one_line(warning if UPGRADE in warning else f"{warning} Restore a backup."), err=True)
        return None
    warn_of_discrepancies(state)
    return state


def warn_of_discrepancies(state: TournamentState) -> None:
    for discrepancy in discrepancies(state):
        click.echo(f"Warning, in '{state.head.tournament}': {one_line(discrepancy)}", err=True)


def chosen_tournament(service: Service, named: str | None) -> str:
    stored = maintenance.tournament_ids(service)
    if named in stored:
        return named
    if named is None and len(stored) == 1:
        return stored[0]
    demos = [demo.id for demo in games().demos]
    if named is None and stored and set(stored) <= set(demos):
        return min(stored, key=demos.index)
    if not stored:
        raise click.ClickException(f"{service.database.location} holds no tournament.")
    problem = f"There is no tournament '{named}'" if named else "Name a tournament"
    raise click.ClickException(f"{problem}. The database holds {listed(stored)}; `warledger tournaments` names them.")
