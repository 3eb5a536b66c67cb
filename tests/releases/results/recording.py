"""A tournament played through the API, with a list of the answers to keep."""

from tests.support.client import event, void
from tests.support.receipts import forget, player

WHY = {"reason": "Agreed at the judge's table"}
VENUE = {"venue": "The Old Drill Hall", "time_zone": "Europe/London", "starts_at": "2026-03-14T09:00:00Z"}


class Recording:
    """The standings and every match are kept as they end up. `keep` adds an answer as it stands part-way."""

    def __init__(self, api, name, players, **creation):
        self.api, self.path, self.kept = api, f"/tournaments/{name}", []
        api.post("/tournaments", {"id": name, "name": name.title(), **creation})
        self.register(players)

    def register(self, players):
        for each in players.split():
            self.api.post(f"{self.path}/players", {"id": each, "name": each.title()})

    def post(self, *events, match=None, by=None):
        """Returns the entries' positions in the log. `by` is a player, who uses their own token."""
        path = f"{self.path}/matches/{match}" if match else self.path
        api = player(self.api, by, self.path) if by else self.api
        return [entry["seq"] for entry in api.events(path, *events)["events"]]

    def void(self, seq, match=None):
        return self.post(void(seq), match=match)[0]

    def judge(self, kind, match=None, **fields):
        return self.post(event(kind, **fields, **WHY), match=match)[0]

    def mend_the_names(self):
        """What every game's desk can do. Bo must be registered."""
        self.register("mistake")
        self.judge("player_removed", player="mistake")
        self.post(
            event("player_renamed", player="bo", name="Bo Warde"),
            event("club_changed", player="bo", club="Northgate Lancers"),
            event("tournament_renamed", name="Renamed"),
            event("award_given", title="Best painted", player="bo"),
        )

    def finalize_and_forget(self, whom):
        self.post(event("tournament_finalized"))
        self.judge("tournament_reopened")
        self.post(event("tournament_finalized"))
        forget(self.api, whom, self.path)

    def keep(self, *parts):
        now = self.api.get(self.path)["as_of"]
        self.kept += [f"{self.path}/{part}?as_of={now}" for part in parts]

    def paths(self):
        matches = [f"matches/{match['id']}" for match in self.api.get(f"{self.path}/matches")["matches"]]
        parts = ["standings", "players", "feed", *matches, *(f"{match}/replay" for match in matches)]
        return [self.path, *(f"{self.path}/{part}" for part in parts), *self.kept]
