"""python -m tests.releases.write NAME: records what this version stores, and what it answers from that."""

import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from service.commands.backups import back_up
from service.commands.maintenance import open_service
from service.settings import Settings
from tests.releases.scenes import SCENES
from tests.support.client import ADMIN_TOKEN, Client, T
from tests.support.games import RULESETS

folder = Path(__file__).with_name(sys.argv[1])
folder.mkdir()
with TemporaryDirectory() as scratch:
    api = Client(open_service(Settings(f"sqlite:///{scratch}/live.db", ADMIN_TOKEN), RULESETS))
    for scene in SCENES:
        scene(api)
    token = api.post(f"{T}/tokens", {"role": "judge", "name": "Jo Arden"})["token"]
    answers, unused = (
        {},
        {kind.kind for game in RULESETS for kind in (*game.all_tournament_events, *game.match_events)},
    )
    for listing in api.get("/tournaments")["tournaments"]:
        path = f"/tournaments/{listing['id']}"
        export = api.fetch(f"{path}/export").data
        (folder / f"{listing['id']}.jsonl").write_bytes(export)
        unused -= {json.loads(line)["type"] for line in export.splitlines()}
        rosters = [f"players/{player['id']}/roster" for player in api.get(f"{path}/players")["players"]]
        for part in ("standings", "matches", *rosters):
            if (answer := api.fetch(f"{path}/{part}", None)).status_code == 200:
                answers[f"{path}/{part}"] = answer.json
    expected = {"judge_token": token, "catalogue": api.get("/catalog"), "answers": answers}
    (folder / "expected.json").write_text(json.dumps(expected, ensure_ascii=False) + "\n", encoding="utf-8")
    back_up(api.service, folder / "warledger.db")
    api.service.database.close()
if unused:
    sys.exit(f"No scene has {', '.join(sorted(unused))}. Add them, delete {folder}, and write it again.")
