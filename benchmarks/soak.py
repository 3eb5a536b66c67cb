"""python -m benchmarks.soak [KILLS] [--store sqlite|postgresql]"""

import time
from random import Random

import click

from benchmarks.hosting import DATABASES, empty_database
from tests.support.receivers import Receiver
from tests.support.soak import Soak

KILLS_A_TABLE = 16  # so that the scorers' matches stay short, and the last start is as quick as the first
STRETCH = 25  # kills. Servers that live so briefly fall behind with their webhooks, so after each they catch up


@click.command()
@click.argument("kills", type=click.IntRange(1, 10_000), default=100)
@click.option(
    "--store",
    type=click.Choice(DATABASES, case_sensitive=False),
    help="By default, each. PostgreSQL needs WARLEDGER_TEST_POSTGRES_URL.",
)
def main(kills, store):
    """Kill a server under load KILLS times, then check that nothing is lost or doubled."""
    for kind in [store] if store else DATABASES:
        with empty_database(kind) as (url, folder), Receiver() as receiver:
            soak = Soak(url, folder, receiver, tables=max(2, kills // KILLS_A_TABLE))
            dice, started = Random(kills), time.monotonic()
            for done in range(1, kills + 1):
                soak.kill_once(dice)
                if done % STRETCH == 0:
                    soak.let_webhooks_catch_up()
                    each, writes = (time.monotonic() - started) / done, len(soak.load.acknowledged)
                    click.echo(f"{kind}: {done} of {kills} kills, {each:.2f} s each, {writes:,} entries", err=True)
            soak.check()
        click.echo(f"{kind}: {kills} kills in {time.monotonic() - started:.0f} s, with the checks. {_summary(soak)}")


def _summary(soak):
    deliveries = [delivery.id for each in soak.deliveries().values() for delivery in each]
    notices = len(set(deliveries))
    return (
        f"{len(soak.load.acknowledged):,} entries acknowledged, {len(soak.tokens):,} of them sign-ups, in "
        f"{len(soak.deliveries()) + 1:,} tournaments, and each stored once. {soak.load.outcomes[200]:,} writes were "
        f"stored though their answer was lost. {notices:,} notices came in order, with {len(deliveries) - notices:,} "
        f"repeats; {soak.kills_in_mid_delivery:,} kills fell in mid-delivery. No gap; verify passes."
    )


if __name__ == "__main__":
    main()
