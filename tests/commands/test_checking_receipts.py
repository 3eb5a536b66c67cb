"""Receipts as people save them, and as nobody honest would write them."""

import json
import textwrap
from base64 import urlsafe_b64encode

import pytest

from service.commands.checking_receipts import MOST_BYTES, BadReceipt, check
from service.events.chain import StoredEntry
from tests.support.client import M, hit, slip
from tests.support.games import RULESETS
from tests.support.receipts import STRANGER, part, receipt, signed_again


@pytest.fixture
def saved(api):
    api.deployed().events(M, hit(3), slip("ada", "bo"))
    return receipt(api)


def refusal(content):
    with pytest.raises(BadReceipt) as refused:
        check(content, RULESETS)
    return refused.value.detail


def encoded(value):
    return urlsafe_b64encode(json.dumps(value).encode()).rstrip(b"=")


def test_saving_or_mailing_it_does_no_harm(saved):
    wrapped = textwrap.wrap(saved.decode(), 76)
    mail = "\n".join(["Hey Jo, here it is:", "", *wrapped, "", "Sent from my phone"])
    for text in (mail, "\r\n".join(wrapped) + "\r\n\r\n", "\n> ".join(["", *wrapped]), f' "{saved.decode()}"\xa0'):
        for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be"):
            assert check(text.encode(encoding), RULESETS).claims == check(saved, RULESETS).claims


def test_no_part_can_be_changed(saved):
    header, payload, signature = saved.split(b".")
    for position in (*range(3, len(saved), 97), len(saved) - 1):
        refusal(saved[:position] + bytes([saved[position] + 1]) + saved[position + 1 :])
    jwk, shared = part(saved, 0)["jwk"], {"kty": "oct", "k": "AAAA"}
    for other in (
        {"alg": "none", "jwk": jwk},
        {"alg": "HS256", "jwk": shared},
        {"alg": "EdDSA", "jwk": STRANGER.public},
        {"alg": "EdDSA", "jwk": jwk | {"crv": "X25519"}},
        {"alg": "EdDSA", "jwk": jwk | {"x": "AA"}},
        {"alg": "EdDSA", "jwk": 3},
        {"alg": [], "jwk": jwk, "crit": 1},
        {"alg": "EdDSA"},
    ):
        assert "signature" in refusal(b".".join([encoded(other), payload, signature]))
    assert "cut short" in refusal(b".".join([header, payload, b""]))


def test_what_is_no_receipt_is_named(saved):
    assert "not a receipt" in refusal(b"%PDF-1.4")
    assert "cut short" in refusal(saved[:900])
    assert "other text" in refusal(saved[:300] + b"\nSee you on Saturday!" + saved[300:])
    assert "larger than any" in refusal(b"eyJ" + b"A" * MOST_BYTES)
    assert "not a Warledger receipt" in refusal(STRANGER.sign(b"[" * 100_000).encode())
    assert "not a Warledger receipt" in refusal(STRANGER.sign(b'{"sub":"ada"}').encode())


def last_line(old, new, *, hashed=True):
    def change(said):
        line = said["entries"][-1].replace(old, new)
        stored = StoredEntry.hashed(StoredEntry.from_line(line).body)
        said["entries"][-1], said["head"] = stored.line if hashed else line, stored.hash

    return change


@pytest.mark.parametrize(
    ("change", "saying"),
    [
        (lambda said: said["result"].update(winner="bo"), "do not give the result"),
        (lambda said: said["result"]["scores"]["bo"].update(mov=51), "do not give the result"),
        (lambda said: said["result"]["scores"]["bo"].clear(), "do not give the result"),
        (lambda said: said["entries"].pop(), "do not give the result"),
        (lambda said: said["entries"].reverse(), "does not follow"),
        (lambda said: said.update(match="r1-t2"), "not one of this match's"),
        (lambda said: said.update(head="0" * 64), "not in the log"),
        (lambda said: said.update(version=2), "newer Warledger"),
        (lambda said: said.update(ruleset="chess"), "newer Warledger"),
        (lambda said: said.update(entries=[""] * 20_000), "length <= 12000"),
        (lambda said: said["names"].update(cy="Cy"), "cannot be played"),
        (lambda said: said["names"].update(bo="\x1b[2J"), "not a Warledger receipt"),
        (lambda said: said["format"]["scoring"]["modified_win"].update(mov="1e999999999"), "out of range"),
        (last_line('"mov":50', '"mov":60', hashed=False), "line 4 does not match its hash"),
        (last_line('"mov":50', '"mov":"1e999999999"'), "out of range"),
        (last_line('"mov":50', '"mov":50,"luck":1'), "unknown field"),
        (last_line("slip_submitted", "slip_burnt"), "line 4 is an unknown match event"),
    ],
)
def test_a_sound_signature_does_not_excuse_what_it_signs(saved, change, saying):
    assert saying in refusal(signed_again(saved, change))
