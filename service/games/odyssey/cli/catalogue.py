"""The unit catalogue."""

from collections.abc import Sequence

import click

from service.cli.console import opened
from service.cli.escaping import one_line
from service.cli.forces import read_upload
from service.commands.access import ADMIN
from service.domain.refusals import Unreadable
from service.domain.words import counted, listed
from service.events.encoding import to_json
from service.games.odyssey.commands.catalogue import (
    AvailabilityList,
    CatalogueSummary,
    GeneralListChoice,
    Loaded,
    choose_general_list,
    clear_catalogue,
    load_catalogue,
    summarise_catalogue,
)
from service.imports import limits


@click.group()
def catalog() -> None:
    """Load and inspect saved Master Unit List responses."""


@catalog.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
def load(files: Sequence[str]) -> None:
    """Add QuickList responses to the catalogue, each whole or not at all.

    A file that cannot be read is reported, the rest are loaded, and the exit status is 1.
    """
    service, unread = opened(create=True), []
    for file in files:
        name = one_line(click.format_filename(file))
        try:
            _show_loaded(name, load_catalogue(service, ADMIN, read_upload(file, limits.CATALOGUE_BYTES)))
        except Unreadable as refusal:
            unread.append(name)
            click.echo(f"{name}: {one_line(refusal.detail)}", err=True)
    if unread:
        raise click.ClickException(f"Not loaded: {listed(unread)}." + " The rest were." * (len(unread) < len(files)))


@catalog.command()
@click.option("--json", "as_json", is_flag=True, help="Print it as the API gives it.")
def show(as_json: bool) -> None:
    """Summarise what is loaded."""
    summary = summarise_catalogue(opened())
    click.echo(to_json(summary) if as_json else _summarised(summary))


@catalog.command()
@click.argument("faction")
@click.argument("general_list", required=False)
@click.option("--none", is_flag=True, help="The faction has no general list.")
def general(faction: str, general_list: str | None, none: bool) -> None:
    """Say which general list goes with a FACTION, or that none does."""
    if bool(general_list) == none:
        raise click.UsageError("Give either a GENERAL_LIST or --none.")
    click.echo(_summarised(choose_general_list(opened(), ADMIN, GeneralListChoice(faction, general_list or None))))


@catalog.command()
@click.confirmation_option(prompt="Empty the catalogue? Forces already submitted keep their cards.")
def clear() -> None:
    """Empty the catalogue."""
    clear_catalogue(opened(), ADMIN)
    click.echo("The catalogue is empty.")


def _show_loaded(name: str, loaded: Loaded) -> None:
    click.echo(f"{name}: {counted(loaded.units, 'unit')} read, {len(loaded.skipped)} skipped.")
    skipped = [f"Skipped {listed(names, most=len(names))}. {why}" for why, names in loaded.skipped_by_reason().items()]
    for line in (*skipped, *([_described(loaded.availability)] if loaded.availability else []), *loaded.notes):
        click.echo(f"  {one_line(line)}")


def _summarised(summary: CatalogueSummary) -> str:
    lines = [
        f"The catalogue has {counted(summary.units, 'unit')} and {counted(len(summary.lists), 'list')}.",
        *map(_described, summary.lists),
        *(f"{pair.faction} goes with {pair.general or 'no general list'}." for pair in summary.general_lists),
    ]
    return "\n  ".join(map(one_line, lines))


def _described(found: AvailabilityList) -> str:
    asides = ", with its general list" * found.has_general + ", from filtered searches" * (not found.complete)
    return f"{found.faction} in {found.era}: {counted(found.units, 'unit')}{asides}."
