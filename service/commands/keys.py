"""The service's secret keys. They are in the database, so every host has the same, and so does a backup."""

from secrets import token_hex

from sqlalchemy import insert, select

from service.events.database import Database
from service.events.signing import PURPOSE, SigningKey
from service.events.tables import service_keys

KEY_BYTES = 32


def key_for(database: Database, purpose: str) -> bytes:
    stored = select(service_keys.c.secret).where(service_keys.c.purpose == purpose)
    with database.reading() as connection:
        secret = connection.scalar(stored)
    if secret is None:
        with database.administering() as connection:  # two hosts must not each make one
            if (secret := connection.scalar(stored)) is None:
                secret = token_hex(KEY_BYTES)
                connection.execute(insert(service_keys).values(purpose=purpose, secret=secret))
    return bytes.fromhex(secret)


def signing_key(database: Database) -> SigningKey:
    return SigningKey(key_for(database, PURPOSE))
