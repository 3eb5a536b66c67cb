"""Receives Warledger's webhooks, and prints each as a message for a chat channel.

    WEBHOOK_SECRET=whsec_... python examples/receiver.py 8351

Each line is the JSON that a Discord webhook takes. To post it there, change `say`.
"""

import json
import os
import re
import sys
from http.server import BaseHTTPRequestHandler, HTTPServer
from typing import Any

from standardwebhooks import Webhook, WebhookVerificationError

MOST_BYTES = 4 * 1024 * 1024
MESSAGE_CHARACTERS = 2000

seen: set[str] = set()  # a notice can come twice. A real bot would keep these on disk


def plain(text: str) -> str:
    """Players choose their own names, so none may become markup, a mention or a link."""
    escaped = re.sub(r"[\\*_~`|<>\[\]#]", r"\\\g<0>", text)
    return re.sub(r"@|:(?=//)", "\\g<0>\u200b", escaped)


def message(notice: dict[str, Any]) -> dict[str, Any]:
    lines = [notice["text"]]  # every type has one, also a type that is newer than this program
    if notice["type"] == "round_paired":
        for match in notice["data"]["matches"]:
            lines.append(f"Table {match['table']}: " + " against ".join(side["name"] for side in match["sides"]))
        lines += [f"Bye: {player['name']}" for player in notice["data"]["byes"]]
    return {"content": plain("\n".join(lines))[:MESSAGE_CHARACTERS], "allowed_mentions": {"parse": []}}


def say(content: dict[str, Any]) -> None:
    print(json.dumps(content), flush=True)


class Receiver(BaseHTTPRequestHandler):
    timeout = 10

    def do_POST(self) -> None:
        try:
            body = self.rfile.read(max(0, min(int(self.headers.get("Content-Length", 0)), MOST_BYTES)))
            notice = webhook.verify(body, dict(self.headers))
        except (WebhookVerificationError, ValueError):
            self.send_error(401, "Not signed with this webhook's secret")
            return
        if self.headers["webhook-id"] not in seen:
            say(message(notice))  # if this fails, there is no answer, and Warledger sends the notice again
            seen.add(self.headers["webhook-id"])
        self.send_response(204)
        self.end_headers()


if __name__ == "__main__":
    webhook = Webhook(os.environ["WEBHOOK_SECRET"])
    HTTPServer(("127.0.0.1", int(sys.argv[1])), Receiver).serve_forever()
