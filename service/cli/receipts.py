"""Receipts on the command line."""

from pathlib import Path
from typing import IO

import click

from service.cli.console import games
from service.cli.escaping import one_line
from service.commands import checking_receipts
from service.commands.checking_receipts import BadReceipt, CheckedReceipt
from service.domain.words import counted
from service.events import signing


def is_receipt(file: IO[bytes]) -> bool:
    start = file.read(1024)
    file.seek(0)
    return checking_receipts.looks_like_a_receipt(start)


def checked(file: IO[bytes]) -> CheckedReceipt:
    return checking_receipts.check(file.read(checking_receipts.MOST_BYTES + 1), games().rulesets)


def verified(file: IO[bytes], path: Path, key: str | None) -> CheckedReceipt:
    """Says what the receipt holds and who signed it, or exits."""
    try:
        receipt = checked(file)
    except BadReceipt as fault:
        click.echo(one_line(f"{path}: {fault.detail}"))
        raise SystemExit(1) from None
    claims, fixture = receipt.claims, receipt.state.match(receipt.claims.match).fixture
    if key is not None and not signing.reads_as(key, receipt.thumbprint):
        click.echo(one_line(f"{path}: it was signed with the key {receipt.thumbprint}, and not with {key}."))
        raise SystemExit(1)
    for line in (
        f"the receipt holds. {counted(len(claims.entries), 'entry', 'entries')}, as of log entry {claims.as_of}.",
        f"{claims.tournament_name}, {fixture.title.lower()}. {receipt.story.verdict or 'There is no result yet.'}",
        f"signed with the key given, {receipt.thumbprint}." if key else signer_unchecked(receipt),
    ):
        click.echo(one_line(f"{path}: {line}"))
    return receipt


def signer_unchecked(receipt: CheckedReceipt) -> str:
    return (
        f"the signer was not checked. Its key is {receipt.thumbprint}, and anyone can make a key: "
        "compare it with the foot of a sheet from the event, or give that to `verify --key`."
    )
