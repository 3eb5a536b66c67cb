"""A match tracker for the terminal. It holds no rule: it offers what the service says may be posted now.

    python examples/tracker.py URL TOKEN [MATCH]

Each event is saved in a file before it is sent, with an id that the service stores once. So a lost connection, a lost
answer or a restart loses nothing and doubles nothing. With no connection it offers the last list that it got.
"""

import json
import sys
from http.client import HTTPException
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import Request, urlopen
from uuid import uuid4


class Tracker:
    def __init__(self, url, token, match=None):
        self.url, self.token = url, token
        me = self.call("/me")
        match = match or me["match"]
        self.path = f"/tournaments/{me['tournament']}/matches/{match}"
        self.file = Path(f"unsent-{me['tournament']}-{match}.json")
        self.queue = json.loads(self.file.read_text()) if self.file.exists() else []
        self.actions = []

    def call(self, path, body=None):
        headers = {"Authorization": f"Bearer {self.token}", "Content-Type": "application/json"}
        request = Request(f"{self.url}/api/v1{path}", body and json.dumps(body).encode(), headers)
        with urlopen(request, timeout=5) as answer:
            return json.load(answer)

    def keep(self, queue):
        draft = self.file.with_suffix(".tmp")
        draft.write_text(json.dumps(queue))
        draft.replace(self.file)
        self.queue = queue

    def send_first(self):
        """One at a time, so that a refusal sets aside one event and not those behind it."""
        try:
            self.call(f"{self.path}/events", {"events": self.queue[:1]})
        except HTTPError as error:
            if error.code in (401, 408, 429) or error.code >= 500:  # these say nothing about the event
                raise
            print("Not stored:", json.load(error)["detail"])
        self.keep(self.queue[1:])

    def catch_up(self):
        try:
            while self.queue:
                self.send_first()
            match, self.actions = self.call(self.path), self.call(f"{self.path}/actions")["actions"]
        except (OSError, HTTPException) as error:
            print(f"No answer ({error}). {len(self.queue)} waiting.")
            return
        print(f"Turn {match['turn']}, {match['status']}:", json.dumps(match["scores"]))
        for objective in match["objectives"]:
            print(f"  {objective['name']}: {objective['status']}")


def choose(options, prompt):
    for number, option in enumerate(options, 1):
        print(f"{number:4}. {option['label']}")
    return [options[int(number) - 1] for number in input(f"{prompt}: ").split()]


def ask(field):
    if not field["options"]:
        typed = input(f"{field['label']} [{json.dumps(field['example'])}]: ")
        return (
            typed if typed and isinstance(field["example"], str) else json.loads(typed) if typed else field["example"]
        )
    values = [option["value"] for option in choose(field["options"], field["label"])]
    return values if isinstance(field["example"], list) else values[0]


def main(*arguments):
    tracker = Tracker(*arguments)
    while True:
        tracker.catch_up()
        try:
            for action in choose(tracker.actions, "What happened? Enter alone looks again"):
                answers = {field["name"]: ask(field) for field in action["inputs"]}
                tracker.keep([*tracker.queue, {"id": uuid4().hex, **action["event"], **answers}])
        except (ValueError, IndexError):
            print("That is not one of the choices.")
        except (EOFError, KeyboardInterrupt):
            return


if __name__ == "__main__":
    main(*sys.argv[1:])
