"""python -m tests.releases.write VERSION: records what this version stores, and what it answers from that."""

import json
import sys

from service.commands.backups import back_up
from tests.releases.beside_the_log import fill_the_tables, use_sample_keys
from tests.releases.scenes import SCENES
from tests.releases.writing import kinds_missing_from, writing
from tests.support.client import M, T

with writing() as (api, folder):
    use_sample_keys(api)
    for scene in SCENES:
        scene(api)
    tokens, answers = fill_the_tables(api), {}
    for listing in api.get("/tournaments")["tournaments"]:
        path = f"/tournaments/{listing['id']}"
        (folder / f"{listing['id']}.jsonl").write_bytes(api.fetch(f"{path}/export").data)
        rosters = [f"players/{player['id']}/roster" for player in api.get(f"{path}/players")["players"]]
        for part in ("standings", "matches", *rosters):
            if (answer := api.fetch(f"{path}/{part}", None)).status_code == 200:
                answers[f"{path}/{part}"] = answer.json
    if missing := kinds_missing_from(folder.glob("*.jsonl")):
        sys.exit(f"No scene has {missing}. Add them, and write it again.")
    (folder / "receipt.jws").write_bytes(api.fetch(f"{M}/receipt").data)
    expected = {
        "judge_token": tokens["judge"],
        "holders": {token: api.using(token).get("/me") for token in tokens.values()},
        "tokens": api.get(f"{T}/tokens"),
        "catalogue": api.get("/catalog"),
        "answers": answers,
    }
    (folder / "expected.json").write_text(json.dumps(expected, ensure_ascii=False) + "\n", encoding="utf-8")
    back_up(api.service, folder / "warledger.db")
