"""A tournament played through the API, with a list of the answers to keep."""

from tests.support.client import event, void

WHY = {"reason": "Agreed at the judge's table"}


class Recording:
    """The standings and every match are kept as they end up. `keep` adds an answer as it stands part-way."""

    def __init__(self, api, name, players, **creation):
        self.api, self.path, self.kept = api, f"/tournaments/{name}", []
        api.post("/tournaments", {"id": name, "name": name.title(), **creation})
        self.register(players)

    def register(self, players):
        for player in players.split():
            self.api.post(f"{self.path}/players", {"id": player, "name": player.title()})

    def post(self, *events, match=None):
        """Returns the entries' positions in the log."""
        path = f"{self.path}/matches/{match}" if match else self.path
        return [entry["seq"] for entry in self.api.events(path, *events)["events"]]

    def void(self, seq, match=None):
        return self.post(void(seq), match=match)[0]

    def judge(self, kind, match=None, **fields):
        return self.post(event(kind, **fields, **WHY), match=match)[0]

    def keep(self, *parts):
        now = self.api.get(self.path)["as_of"]
        self.kept += [f"{self.path}/{part}?as_of={now}" for part in parts]

    def paths(self):
        matches = [f"matches/{match['id']}" for match in self.api.get(f"{self.path}/matches")["matches"]]
        parts = ["standings", *matches, *(f"{match}/replay" for match in matches)]
        return [self.path, *(f"{self.path}/{part}" for part in parts), *self.kept]
