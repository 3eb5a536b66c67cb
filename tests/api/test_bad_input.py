import pytest
from hypothesis import given as for_all
from hypothesis import strategies as st

from service.events.corrections import with_void
from service.games.odyssey.rules.ruleset import ODYSSEY
from service.http.event_schemas import event_schema, example_of
from tests.support.client import M, T, event, hit, slip


@pytest.mark.parametrize(
    ("bad", "pointer"),
    [
        (event("unit_exploded"), "/type"),
        ({"type": ["turn_ended"]}, "/type"),
        (7, ""),
        (hit(colour="red"), "/colour"),
        (hit(0), "/damage"),
        (hit("5"), "/damage"),
        (hit(True), "/damage"),
        (hit(bunker=4), "/bunker"),
        (hit(player="ada\n"), "/player"),
        (hit(id="import"), "/id"),
        (hit(reason="a\0b"), "/reason"),
        (hit(occurred_at="2026-03-14T10:00"), "/occurred_at"),
        (hit(occurred_at="0001-01-01T00:00+05:00"), "/occurred_at"),
        (hit(before=3), "/reason"),
        (event("unit_damaged", owner="bo", unit="pike"), "/armor"),
        (event("unit_damaged", owner="bo", unit="pike", immobilized=1), "/immobilized"),
        (event("deployment_declared", player="bo", units=[], cards=[]), "/cards"),
        (slip("ada", "bo", (5, 10)), "/scores/ada/objective_points"),
        (slip("ada", "bo", (4, 10.25)), "/scores/ada/mov"),
        (slip("ada", "bo", (4, 1e300)), "/scores/ada/mov"),
        (slip("ada", "bo", (4, "10")), "/scores/ada/mov"),
        (slip("ada", "bo") | {"winner": None}, "/winner"),
    ],
)
def test_a_malformed_event_is_pointed_at(api, bad, pointer):
    problem = api.paired().events(M, bad, expect=422)
    assert [fault["pointer"] for fault in problem["errors"]] == [f"/events/0{pointer}"]
    assert problem["errors"][0]["detail"] in problem["detail"]


@pytest.mark.parametrize(
    ("body", "status"),
    [
        (b"", 400),
        (b'{"name": "\\ud800"}', 400),
        (b"[" * 5000, 400),
        (b"null", 422),
        (b'{"name": "   "}', 422),
        (b'{"name": "tab\\there"}', 422),
        (b'{"name": "x", "settings": {"cut_size": 6}}', 422),
        (b'{"name": "x", "settings": {"ranking": ["mov", "mov"]}}', 422),
        (b'{"name": "x", "settings": {"seed": 9007199254740992}}', 422),
        (b" " * 3_000_000, 413),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_body_stores_nothing(api, body, status):
    api.post("/tournaments", body, status)
    assert api.get("/tournaments") == {"tournaments": []}


@pytest.mark.parametrize(
    ("path", "code"),
    [
        ("/tournaments/nowhere", "unknown_tournament"),
        ("/tournaments/a%00b", "unknown_route"),
        (f"{T}/matches/r9-t9", "unknown_match"),
        (f"{T}/players/zed", "unknown_player"),
        (f"{T}/players/cy/force", "no_force"),
        (f"{T}/rounds/0", "unknown_round"),
        (f"{T}/standings?as_of=999", "unknown_entry"),
    ],
)
def test_what_does_not_exist_is_named(api, path, code):
    assert api.paired().get(path, 404)["code"] == code


def test_a_wrong_method_is_told_the_right_ones(api):
    assert api.send("DELETE", "/rulesets", expect=405).headers["Allow"] == "GET, HEAD, OPTIONS"


json_values = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats(allow_nan=False)
    | st.text(max_size=8)
    | st.sampled_from(["ada", "bo", "pike"]),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4) | st.just("ada"), inner, max_size=3)
    ),
    max_leaves=5,
)


@pytest.mark.parametrize(("path", "kinds"), [(M, ODYSSEY.match_events), (T, ODYSSEY.tournament_events)])
@pytest.mark.long
def test_no_value_in_any_field_of_any_event_breaks_the_service(api, path, kinds):
    api.deployed()

    @for_all(st.data())
    def check(data):
        for kind in with_void(kinds):
            name = data.draw(
                st.sampled_from([field.data_key or name for name, field in event_schema(kind)().fields.items()])
            )
            body = {"events": [example_of(kind) | {name: data.draw(json_values)}]}
            assert api.send("POST", f"{path}/events?dry_run=true", body).status_code in (200, 400, 409, 422)

    check()
