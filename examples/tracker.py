"""A match tracker for the terminal. It holds no rule: it offers what the service says may be posted now.

    python examples/tracker.py URL TOKEN [MATCH]

Each event is saved in a file before it is sent, with an id that the service stores once. So a lost connection, a lost
answer or a restart loses nothing and doubles nothing. With no connection it offers the last list that it got.
"""

import json
import sys
from argparse import ArgumentParser
from http.client import HTTPException
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import Request, urlopen
from uuid import uuid4


class Tracker:
    def __init__(self, url, token, match=None):
        self.url, self.token, self.match = url, token, match
        self.file = Path(f"tracker-{match or 'current'}.json")
        self.saved = json.loads(self.file.read_text()) if self.file.exists() else {"actions": [], "queue": []}

    def call(self, path, body=None):
        headers = {"Authorization": f"Bearer {self.token}", "Content-Type": "application/json"}
        request = Request(f"{self.url}/api/v1{path}", body and json.dumps(body).encode(), headers)
        with urlopen(request, timeout=5) as answer:
            return json.load(answer)

    def save(self, **changes):
        self.saved |= changes
        draft = self.file.with_suffix(".tmp")
        draft.write_text(json.dumps(self.saved))
        draft.replace(self.file)

    def add(self, event):
        """The undo on offer was for the action before this one, so it goes until there is a new list."""
        actions = [action for action in self.saved["actions"] if action["event"]["type"] != "event_voided"]
        self.save(actions=actions, queue=[*self.saved["queue"], (self.saved["path"], {"id": uuid4().hex, **event})])

    def send(self, path, event):
        """One at a time, so that a refusal sets aside one event and not those behind it."""
        try:
            self.call(f"{path}/events", {"events": [event]})
        except HTTPError as error:
            if error.code in (401, 408, 429) or error.code >= 500:  # these say nothing about the event
                raise
            print("Not stored:", json.load(error)["detail"])
        self.save(queue=[waiting for waiting in self.saved["queue"] if waiting[1] != event])

    def catch_up(self):
        me = self.call("/me")
        if not (me["tournament"] and (self.match or me["match"])):
            sys.exit("Give a tournament's own token, and a MATCH unless the token has one.")
        path = f"/tournaments/{me['tournament']}/matches/{self.match or me['match']}"
        for made_for, event in self.saved["queue"]:
            if made_for == path:
                self.send(path, event)
            else:
                print(f"Kept until you run this with the token for {made_for}: {event['type']}")
        match, offer = self.call(path), self.call(f"{path}/actions")
        self.save(path=path, actions=offer["actions"])
        print(f"Turn {match['turn']}, {match['status']}:", json.dumps(match["scores"]))
        for objective in match["objectives"]:
            print(f"  {objective['name']}: {objective['status']}")
        for action in offer["blocked"]:
            print(f"Not yet possible. {action['label']}. {action['detail']}")


def choose(options, prompt):
    numbered = {str(number): option for number, option in enumerate(options, 1)}
    for number, option in numbered.items():
        print(f"{number:>4}. {option['label']}")
    return [numbered[number] for number in input(f"{prompt}: ").split()]


def ask(field):
    example = field["example"]
    if field["options"]:
        values = [option["value"] for option in choose(field["options"], field["label"])]
        return values if isinstance(example, list) else values[0]
    typed = input(f"{field['label']} [{json.dumps(example)}]: ")
    if not typed:
        return example
    return typed if isinstance(example, str) else json.loads(typed)


def why(error):
    is_problem = isinstance(error, HTTPError) and error.headers.get_content_type() == "application/problem+json"
    return json.load(error)["detail"] if is_problem else f"No answer ({error})."


def main():
    parser = ArgumentParser(description="Track a match.")
    for name, count in (("url", None), ("token", None), ("match", "?")):
        parser.add_argument(name, nargs=count)
    tracker = Tracker(**vars(parser.parse_args()))
    sys.stdout.reconfigure(errors="replace")  # a name may have letters that the terminal lacks
    while True:
        try:
            tracker.catch_up()
        except (OSError, HTTPException, ValueError) as error:  # the last is a page that is not the service's
            print(f"{why(error)} {len(tracker.saved['queue'])} waiting.")
        try:
            for action in choose(tracker.saved["actions"], "What happened? Enter alone looks again"):
                tracker.add(action["event"] | {field["name"]: ask(field) for field in action["inputs"]})
        except (ValueError, LookupError):
            print("That is not one of the choices.")
        except (EOFError, KeyboardInterrupt):
            return


if __name__ == "__main__":
    main()
