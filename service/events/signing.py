"""The service's signature: a compact JWS, by an Ed25519 key whose public half is in its header."""

from copy import copy
from typing import Any, NamedTuple

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from joserfc import jws
from joserfc.errors import JoseError
from joserfc.jwk import OKPKey
from sqlalchemy import Connection, select

from service.events.tables import service_keys

PURPOSE = "receipts"
ALGORITHM = "EdDSA"
MOST_CHARACTERS = 8 * 1024 * 1024  # a match with every action that it can take

# Ed25519 and nothing else, under the older name: RFC 9864 renamed it, and not every library has followed.
_ED25519 = copy(jws.JWSRegistry.algorithms["Ed25519"])
_ED25519.name = ALGORITHM
_REGISTRY = jws.JWSRegistry(algorithms=[ALGORITHM])
_REGISTRY.algorithms, _REGISTRY.max_payload_length = {ALGORITHM: _ED25519}, MOST_CHARACTERS

_LOOKALIKES = str.maketrans("Il0", "11O")


class BadSignature(Exception):
    """The text is not what the key in its header signed."""


class Signed(NamedTuple):
    payload: bytes
    thumbprint: str


class SigningKey:
    def __init__(self, secret: bytes) -> None:
        self._key = OKPKey.import_key(Ed25519PrivateKey.from_private_bytes(secret))
        self.thumbprint = self._key.thumbprint()  # RFC 7638

    @property
    def public(self) -> dict[str, Any]:
        return self._key.as_dict(private=False, kid=self.thumbprint, use="sig", alg=ALGORITHM)

    def sign(self, payload: bytes) -> str:
        header = {"alg": ALGORITHM, "kid": self.thumbprint, "jwk": self._key.as_dict(private=False)}
        return jws.serialize_compact(header, payload, self._key, registry=_REGISTRY)


def verified(text: str) -> Signed:
    """Anyone can make a key, so it is the thumbprint that says who signed."""
    try:
        signed = jws.extract_compact(text.encode(), registry=_REGISTRY)
        key = OKPKey.import_key(dict(signed.headers()["jwk"]))
        if jws.validate_compact(signed, key, registry=_REGISTRY):
            return Signed(signed.payload, key.thumbprint())
    except (JoseError, LookupError, TypeError, ValueError) as error:
        raise BadSignature from error
    raise BadSignature


def stored_thumbprint(connection: Connection) -> str | None:
    secret = connection.scalar(select(service_keys.c.secret).where(service_keys.c.purpose == PURPOSE))
    return SigningKey(bytes.fromhex(secret)).thumbprint if secret else None


def reads_as(typed: str, thumbprint: str) -> bool:
    """It is copied from paper, where I, l and 1 look alike, as do O and 0."""
    return "".join(typed.split()).translate(_LOOKALIKES) == thumbprint.translate(_LOOKALIKES)
