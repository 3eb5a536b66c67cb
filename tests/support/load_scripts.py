"""What the writers of a load send. Each script yields requests, is sent their answers, and notes what it was promised.

A promise is noted under the name that `load_checks.facts_in` gives the same fact in a log.
"""

from itertools import count
from typing import NamedTuple

from tests.support.client import ADMIN_TOKEN, event, hit, slip

BATCH = 2
NIGHT_PLAYERS, NIGHT_ROUNDS = 6, 3
REFUSED = "refused"  # the id of an event that must never be stored


class Request(NamedTuple):
    path: str
    body: dict | None = None
    token: str = ADMIN_TOKEN
    statuses: tuple[int, ...] = (200, 201)


def scorer(acknowledged, name, matches):
    """Ten batches to each of these matches in turn."""
    for number in count():
        events = [event("objective_contested", marker=1, id=f"{name}-{number}.{part}") for part in range(BATCH)]
        yield from _posting(acknowledged, matches[number // 10 % len(matches)], events)


def club(acknowledged, name, receiver_url, tokens):
    """One tournament after another, with a webhook, in which the players sign up and report with their own tokens."""
    for night in (f"{name}-{number}" for number in count()):
        path, theirs = f"/tournaments/{night}", {}
        yield Request("/tournaments", {"id": night, "name": "Club Night", "level": "casual"})
        acknowledged[f"{night} is created"] = 1
        yield Request(f"{path}/webhooks", {"id": "bot", "url": f"{receiver_url}/{night}"})
        door = yield Request(f"{path}/tokens", {"role": "invitation", "name": "Door"})
        for person in (f"Player{number}" for number in range(NIGHT_PLAYERS)):
            signed_up = (yield Request(f"{path}/sign-ups", {"id": person, "name": person}, door.json["token"])).json
            player = acknowledged[f"{night} has {person}"] = signed_up["player"]["id"]
            theirs[player] = tokens[player] = signed_up["token"]
        for number in range(1, NIGHT_ROUNDS + 1):
            yield from _round(acknowledged, night, number, theirs)


def _round(acknowledged, night, number, tokens):
    path = f"/tournaments/{night}"
    paired = yield Request(f"{path}/rounds", {"scenario": "bunkers"}, statuses=(201, 409))
    if paired.status == 409:  # a pairing has no id, so its retry is refused
        paired = yield Request(f"{path}/rounds/{number}")
    matches = paired.json["matches"]
    acknowledged[f"{night} has round {number}"] = [match["players"] for match in matches]
    # Nobody has deployed, so the hit takes the slip down with it, and must harm no write that shares their commit.
    doomed = [slip(*matches[0]["players"], id=REFUSED), hit(player=matches[0]["players"][0])]
    yield Request(f"{path}/matches/{matches[0]['id']}/events", {"events": doomed}, statuses=(409,))
    for match in matches:
        for player in match["players"]:
            report = slip(*match["players"], kind="result_reported", player=player, id=f"{night}-{number}-{player}")
            yield from _posting(acknowledged, f"{path}/matches/{match['id']}", [report], tokens[player])


def _posting(acknowledged, match, events, token=ADMIN_TOKEN):
    answer = yield Request(f"{match}/events", {"events": events}, token)
    acknowledged.update({stored["id"]: stored["seq"] for stored in answer.json["events"]})
