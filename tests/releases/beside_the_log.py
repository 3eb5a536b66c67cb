"""Rows for every table that is not the log's. Their secrets are made up to be published, and open nothing else."""

from base64 import b64encode

from sqlalchemy import update

from service.commands.access import ADMIN
from service.commands.cards import cards_for, open_door
from service.commands.token_store import hash_of, tokens
from service.commands.webhook_store import webhooks
from service.events.tables import service_keys
from service.games.odyssey.commands.catalogue import GeneralListChoice, choose_general_list
from tests.games.odyssey.lists.samples import response
from tests.support.client import T

SAMPLE = b"a sample key, which is no secret"
TOKENS = {
    "judge": {"name": "Jo Arden"},
    "reader": {"name": "The stream"},
    "scorer": {"name": "Table 1", "match": "r1-t1"},
    "player": {"name": "Ada's phone", "player": "ada"},
}


def use_sample_keys(api):
    api.service.key("cards")
    with api.service.database.administering() as connection:
        connection.execute(update(service_keys).values(secret=SAMPLE.hex()))


def fill_the_tables(api):
    """Returns a token for each role."""
    api.post("/catalog", response(faction="Rim General"), 200)
    choose_general_list(api.service, ADMIN, GeneralListChoice(faction="Night Watch", general="Rim General"))
    cards_for(api.service, ADMIN, "open", {"bo": "Bo"})
    open_door(api.service, ADMIN, "open")
    api.post(f"{T}/webhooks", {"id": "bot", "url": "http://127.0.0.1:8351/"})
    issued = {role: api.post(f"{T}/tokens", {"role": role, **holder})["id"] for role, holder in TOKENS.items()}
    samples = {role: f"sample-{role}-token-which-is-no-secret" for role in TOKENS}
    with api.service.database.writing() as connection:
        connection.execute(update(webhooks).values(secret=f"whsec_{b64encode(SAMPLE).decode()}"))
        for role, token in samples.items():
            connection.execute(update(tokens).where(tokens.c.id == issued[role]).values(hash=hash_of(token)))
    return samples
