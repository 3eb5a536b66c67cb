import json
import os
import subprocess
import sys
from datetime import UTC, datetime
from pathlib import Path

import urllib3
from standardwebhooks import Webhook

from tests.support.client import M, T, slip
from tests.support.processes import free_port
from tests.support.receivers import until

RECEIVER = Path(__file__).parents[2] / "examples" / "receiver.py"
NAME = "@everyone **Bo** <@1> http://x.example"
AS_TEXT = "@\u200beveryone \\*\\*Bo\\*\\* \\<@\u200b1\\> http:\u200b//x.example"


def test_it_words_what_the_service_signed_and_nothing_else(api, server, tmp_path):
    port, output, now = free_port(), tmp_path / "chat.jsonl", datetime.now(UTC)
    url = f"http://127.0.0.1:{port}/"
    api.registered("ada cy").post(f"{T}/players", {"id": "bo", "name": NAME})
    secret = api.post(f"{T}/webhooks", {"url": url})["secret"]

    def status(signed_with):
        body = '{"type": "newer", "text": "Lunch."}'
        headers = {"webhook-id": "msg_1", "webhook-timestamp": str(int(now.timestamp()))}
        headers["webhook-signature"] = Webhook(signed_with).sign("msg_1", now, body)
        return urllib3.request("POST", url, body=body, headers=headers).status

    with output.open("w") as chat:
        command = [sys.executable, RECEIVER, str(port)]
        receiver = subprocess.Popen(command, env=os.environ | {"WEBHOOK_SECRET": secret}, stdout=chat)
    try:
        api.post(f"{T}/rounds", {"scenario": "bunkers", "tables": [["ada", "bo"]], "byes": ["cy"]})
        api.events(M, slip("ada", "bo"))
        until(lambda: output.read_text().count("\n") == 2)
        assert [status("whsec_AAAA"), status(secret), status(secret)] == [401, 204, 204]
    finally:
        receiver.kill()
        receiver.wait()
    paired, result, once = map(json.loads, output.read_text().splitlines())
    assert paired["content"] == f"Round 1 is paired: Bunkers, at 1 table.\nTable 1: Ada against {AS_TEXT}\nBye: Cy"
    assert f"Ada against {AS_TEXT}: Ada wins" in result["content"]
    assert once == {"content": "Lunch.", "allowed_mentions": {"parse": []}}
