"""Receipts: getting one, reading one, and what somebody with a key of their own could make."""

import json
from base64 import urlsafe_b64decode

from service.events.signing import SigningKey
from tests.support.armies import ADA, BO, force_json
from tests.support.client import M, T, deployment, event, hit, slip, void
from tests.support.shared_database import played_once

STRANGER = SigningKey(bytes(32))


def player(api, who, tournament=T, name=None):
    token = api.post(f"{tournament}/tokens", {"role": "player", "player": who, "name": name or who.title()})
    return api.using(token["token"])


def receipt(api, match=M):
    return api.fetch(f"{match}/receipt").data


def part(content, number):
    return json.loads(urlsafe_b64decode(content.split(b".")[number] + b"=="))


def signed_again(content, change):
    payload = part(content, 1)
    change(payload)
    return STRANGER.sign(json.dumps(payload).encode()).encode()


@played_once
def finished(api):
    """A final tournament in which Quillon Zarathe, whose id is `ada`, beat Bo, and is named all over."""
    api.registered("bo cy di").post(f"{T}/players", {"id": "ada", "name": "Quilon Sarathe"})
    api.events(T, event("player_renamed", player="ada", name="Quillon Zarathe", reason="Not QUILON SARATHE"))
    for who in ("ada", "bo"):
        api.send("PUT", f"{T}/players/{who}/force", force_json(who), 200)
    api.post(f"{T}/rounds", {"scenario": "bunkers", "tables": [["ada", "bo"], ["cy", "di"]]})
    player(api, "ada", name="Q's tablet")
    judge = api.using(api.post(f"{T}/tokens", {"role": "judge", "name": "Judge Zarathe"})["token"])
    api.events(M, deployment("ada", ADA), deployment("bo", BO))
    judge.events(M, void(api.seq_of(M, hit(3))) | {"reason": "Quillon missed, says Bo"})
    api.events(M, slip("ada", "bo", drops=["ada"]))
    api.events(f"{T}/matches/r1-t2", slip("cy", "di"))
    api.events(T, event("tournament_finalized"))
    return api


def forget(api, who="ada", tournament=T, expect=200):
    return api.post(f"{tournament}/players/{who}/forget", {}, expect)
