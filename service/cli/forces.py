"""Checking forces without a server. Each game that can brings a `ForceCheck`."""

import re
from collections.abc import Callable, Container, Mapping, Sequence
from contextlib import suppress
from functools import cache

import click

from service.cli.escaping import echo_json, one_line
from service.cli.options import printing_options
from service.domain.refusals import Unreadable
from service.domain.words import listed
from service.game import FileCheck, ForceCheck, Games, Output
from service.imports import limits
from service.imports.other_games import naming_other_games
from service.imports.text import decoded

NO_VIOLATION, VIOLATIONS, UNREADABLE = 0, 1, 2


class CannotCheck(click.ClickException):
    exit_code = UNREADABLE  # 1 would say that a list is illegal


def check_force_command(games: Games) -> click.Command:
    checks = {game.id: game.force_check for game in games.all if game.force_check}
    default = next(iter(checks))

    @click.command(params=[option for check in checks.values() for option in check.options])
    @click.argument("files", metavar="FILE...", nargs=-1, required=True)
    @click.option("--ruleset", type=click.Choice(list(checks)), help="The game of every FILE, whatever it names.")
    @click.option("--encoding", help="Of every text FILE, such as windows-1250. Left out, it is detected.")
    @printing_options
    def check_force(
        files: Sequence[str], ruleset: str | None, encoding: str | None, output: Output, **options: object
    ) -> None:
        """Check army lists against every force rule.

        A FILE that names no "ruleset" is for the first game listed under --ruleset. A FILE of - is standard input.
        Needs no server and no database, but uses the database's catalogue of units if there is one.

        Exits 0 if no list breaks a rule, 1 if one does, and 2 if one cannot be read.
        """
        if output.pdf and len(files) > 1:
            raise click.UsageError("--pdf writes one force sheet. Give one FILE with it.")
        if ruleset and (others := _options_of_others(checks, ruleset, options)):
            raise click.UsageError(f"Leave out {others}: {checks[ruleset].noun} is checked from its file alone.")

        @cache
        def started(game: str) -> FileCheck:
            return checks[game].start(options)

        def check(name: str, content: bytes) -> bool:
            game = ruleset or _game_named(content, encoding, checks) or default
            if others := _options_of_others(checks, game, options):
                click.echo(f"{one_line(name)} is {checks[game].noun}, so it is checked without {others}.", err=True)
            with naming_other_games(games.rulesets.force_formats, game, content, encoding):
                return started(game)(name, content, encoding, output)

        outcomes = [_outcome(file, check, as_json=output.as_json) for file in files]
        if len(files) > 1 and not output.as_json:
            legal, illegal, unread = map(outcomes.count, (NO_VIOLATION, VIOLATIONS, UNREADABLE))
            click.echo(f"{len(files)} lists: {legal} with no violation, {illegal} not legal, {unread} unreadable.")
        raise SystemExit(max(outcomes))

    return check_force


def _options_of_others(checks: Mapping[str, ForceCheck], game: str, values: Mapping[str, object]) -> str:
    others = (option for other, check in checks.items() if other != game for option in check.options)
    return listed(option.opts[0] for option in others if values[str(option.name)])


def _game_named(content: bytes, encoding: str | None, games: Container[str]) -> str | None:
    """Found without parsing, so that a file with a stray comma is still reported as that game's."""
    with suppress(Unreadable):
        named = re.findall(r'"ruleset"\s*:\s*"([\w-]+)"', decoded(content, encoding))
        return next((game for game in named if game in games), None)
    return None


def _outcome(file: str, check: Callable[[str, bytes], bool], *, as_json: bool) -> int:
    name = click.format_filename(file)
    try:
        return VIOLATIONS if check(name, read_upload(file, limits.FILE_BYTES)) else NO_VIOLATION
    except Unreadable as refusal:
        _show_unreadable(name, refusal, as_json=as_json)
        return UNREADABLE
    except BrokenPipeError:
        raise
    except OSError as error:
        raise CannotCheck(one_line(f"{error.filename}: {error.strerror}.")) from None


def _show_unreadable(name: str, refusal: Unreadable, *, as_json: bool) -> None:
    if as_json:
        echo_json({"file": name, "code": refusal.code, "detail": refusal.detail, "errors": refusal.faults})
        return
    faults = [
        f"{fault.pointer}: {fault.detail}" if refusal.code == "invalid_request" else fault.detail
        for fault in refusal.faults
    ]
    click.echo("\n  ".join(map(one_line, [f"{name} cannot be read.", *(faults or [refusal.detail])])) + "\n", err=True)


def read_upload(file: str, most: int) -> bytes:
    """One byte past the limit is enough for the reader to refuse it."""
    try:
        with click.open_file(file, "rb") as stream:
            content: bytes = stream.read(most + 1)
    except OSError as error:
        raise Unreadable("unreadable", f"{error.strerror}. Check the file's name.") from None
    return content
