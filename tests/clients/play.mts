// Plays a match through the generated types, with no cast. Its arguments are the service's address and the admin token.
import assert from "node:assert/strict";
import createClient from "openapi-fetch";
import type { components, paths } from "./warledger.js";

type Schemas = components["schemas"];

const [baseUrl, adminToken] = process.argv.slice(2);
const signedIn = (token: string) => createClient<paths>({ baseUrl, headers: { Authorization: `Bearer ${token}` } });

async function ok<T>(call: Promise<{ data?: T; error?: unknown }>): Promise<T> {
  const { data, error } = await call;
  assert(data !== undefined, JSON.stringify(error));
  return data;
}

const T = "/api/v1/tournaments/{tournament}";
const M = `${T}/matches/{match}` as const;
const admin = signedIn(adminToken);
const path = { tournament: "spring-open", match: "r1-t1" };
const params = { path };

const tournament = await ok(admin.POST("/api/v1/tournaments", { body: { id: path.tournament, name: "TypeScript" } }));
assert(tournament.ruleset === "odyssey-350");
assert.equal(tournament.level, "competition");
for (const [player, pv] of [["ada", 52], ["bo", 41]] as const) {
  await ok(admin.POST(`${T}/players`, { params, body: { id: player, name: player } }));
  await ok(admin.PUT(`${T}/players/{player}/force`, {
    params: { path: { ...path, player } },
    body: { units: [{ id: "pike", chassis: "Pike", type: "BM", pv }] },
  }));
}
await ok(admin.POST(`${T}/rounds`, { params, body: { scenario: "bunkers", tables: [["ada", "bo"]] } }));
const issued = await ok(admin.POST(`${T}/tokens`, { params, body: { role: "scorer", name: "Tablet" } }));
const scorer = signedIn(issued.token);

const post = (...events: Schemas["MatchBatch"]["events"]) => scorer.POST(`${M}/events`, { params, body: { events } });
await ok(post(
  { type: "deployment_declared", player: "ada", units: ["pike"] },
  { type: "deployment_declared", player: "bo", units: ["pike"] },
));
const offered = (await ok(scorer.GET(`${M}/actions`, { params }))).actions.map((action) => action.example);
const hit = offered.find((event) => event.type === "bunker_hit" && event.player === "ada");
assert(hit?.type === "bunker_hit");
await ok(post({ ...hit, id: "hit", damage: 7 }));
const { match } = await ok(post(...offered.filter((event) => event.type === "time_expired")));
assert(match.ruleset === "odyssey-350");
assert.equal(match.scores.ada.objective_points, 0);
assert(match.decided_by === "bunker_damage");
// @ts-expect-error: that decides only another game
const elsewhere: Schemas["Match"]["decided_by"] = "victory_points";
assert.equal((await post(hit)).error?.code, "play_ended");

const { data: standings, response } = await scorer.GET(`${T}/standings`, { params });
assert(standings?.ruleset === "odyssey-350");
assert.deepEqual(standings.rows.map((row) => [row.player, row.mov]), [["ada", 209], ["bo", 198]]);
const header = { "If-None-Match": response.headers.get("ETag") ?? "" };
assert.equal((await scorer.GET(`${T}/standings`, { params: { path, header } })).response.status, 304);

const { events } = await ok(admin.GET(`${T}/events`, { params }));
const damage: number[] = events.flatMap((entry) => (entry.type === "bunker_hit" ? [entry.payload.damage] : []));
assert.deepEqual(damage, [7]);
const asReleased: Schemas["Entry"][] = events;

const sheet = await ok(scorer.GET(`${T}/standings.pdf`, { params, parseAs: "blob" }));
assert.equal(await sheet.slice(0, 4).text(), "%PDF");
