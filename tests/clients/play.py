"""Plays a match through the generated client. Its arguments are the service's address and the admin token."""

import sys
from importlib import import_module
from io import BytesIO
from pkgutil import walk_packages

from warledger_client import AuthenticatedClient, api, models
from warledger_client.api.audit import export_log, import_log, print_audit
from warledger_client.api.events import list_actions, list_entries, post_match_events
from warledger_client.api.forces import submit_force
from warledger_client.api.formats import check_format
from warledger_client.api.players import register_player
from warledger_client.api.receipts import read_receipt
from warledger_client.api.rounds import pair_round
from warledger_client.api.standings import download_standings, print_standings, read_standings
from warledger_client.api.tokens import issue_token
from warledger_client.api.tournaments import create_tournament
from warledger_client.types import File

for module in walk_packages(api.__path__, "warledger_client.api."):  # the generator does not warn of one that is broken
    import_module(module.name)

url, admin_token = sys.argv[1:]
admin = AuthenticatedClient(url, admin_token, raise_on_unexpected_status=True)
T, M = "spring-open", "r1-t1"

tournament = create_tournament.sync(client=admin, body=models.TournamentCreated(id=T, name="Python"))
assert isinstance(tournament, models.Tournament), tournament
for player, pv in (("ada", 52), ("bo", 41)):
    register_player.sync(T, client=admin, body=models.NewPlayer(id=player, name=player))
    pike = models.Unit.from_dict({"id": "pike", "chassis": "Pike", "type": "BM", "pv": pv})
    submit_force.sync(T, player, client=admin, body=models.NewForce(units=[pike]))
pair_round.sync(T, client=admin, body=models.RoundRequest(scenario="bunkers", tables=[["ada", "bo"]]))
issued = issue_token.sync(T, client=admin, body=models.NewToken(role=models.NewTokenRole.SCORER, name="Tablet"))
scorer = AuthenticatedClient(url, issued.token, raise_on_unexpected_status=True)


def offered(kind):
    return [each.example for each in list_actions.sync(T, M, client=scorer).actions if isinstance(each.example, kind)]


def post(*events):
    return post_match_events.sync(T, M, client=scorer, body=models.MatchBatch(events=list(events)))


post(*offered(models.DeploymentDeclared))
hit = next(each for each in offered(models.BunkerHit) if each.player == "ada")
hit.damage = 7
match = post(hit, *offered(models.TimeExpired)).match
assert isinstance(match, models.Match)
assert (match.winner, match.decided_by) == ("ada", "bunker_damage")
assert post(hit).code == "play_ended"

standings = read_standings.sync_detailed(T, client=scorer)
assert [(row.player, row.mov) for row in standings.parsed.rows] == [("ada", 209), ("bo", 198)]
assert read_standings.sync_detailed(T, client=scorer, if_none_match=standings.headers["ETag"]).status_code == 304

entries = list_entries.sync(T, client=admin).events
assert [entry.payload.damage for entry in entries if isinstance(entry, models.BunkerHitEntry)] == [7]

assert print_standings.sync(T, client=scorer).payload.read().startswith(b"%PDF")
assert print_audit.sync(T, M, client=admin).payload.read().startswith(b"%PDF")
assert b"ada" in download_standings.sync(T, client=scorer).payload.read()
assert read_receipt.sync(T, M, client=admin).payload.read().count(b".") == 2
export = export_log.sync(T, client=admin)
assert import_log.sync(client=admin, body=export).as_of == len(entries)

other = create_tournament.sync(client=admin, body=models.ClubFounded.from_dict({"name": "C", "ruleset": "microcosmic"}))
assert isinstance(read_standings.sync(other.id, client=admin), models.ClubStandings)
house_rules = File(BytesIO('name = "Łódź"'.encode("cp1250")))
assert check_format.sync(client=admin, body=house_rules, encoding="windows-1250").name == "Łódź"
