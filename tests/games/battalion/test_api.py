"""A battalion battle over HTTP. The players and companies are invented."""

import pytest

from tests.support.client import Client, event, pdf_text, void

T = "/tournaments/push"
M = f"{T}/matches/b1"
SIDES = {"red": ["ada", "bo", "cy"], "blue": ["di", "eve", "fin"]}
START, HAND_OVER = event("battle_turn_started"), event("battle_turn_handed_over")


def orders(side, table=None, **more):
    moves = [{"company": f"{side}-4", "table": table}] if table else []
    return event("battle_orders_given", side=side, orders=moves, **more)


def mustered(api, tournament="push", **settings):
    path = f"/tournaments/{tournament}"
    api.post("/tournaments", {"id": tournament, "name": "Push", "ruleset": "battalion-battle", "settings": settings})
    for player in (*SIDES["red"], *SIDES["blue"]):
        api.post(f"{path}/players", {"id": player, "name": player.title()})
    sides = [{"id": side, "name": side.title(), "players": team, "commander": team[0]} for side, team in SIDES.items()]
    api.events(path, event("battle_arranged", match="b1", sides=sides))
    companies = [
        event(
            "company_mustered",
            company=f"{side}-{number}",
            name=f"{side.title()} Company {number}",
            player=SIDES[side][number % 3],
            arm=arm,
            points=1500,
            platoons=["first", "second"],
            table=table,
            air_support=3 * (table == "left"),
        )
        for side, arm in (("red", "tank"), ("blue", "infantry"))
        for number, table in enumerate(["main", "main", "left", "right", None])
    ]
    api.events(f"{path}/matches/b1", *companies, event("battle_muster_closed"))
    return api


def scorer(api, name, path=T):
    return api.using(api.post(f"{path}/tokens", {"role": "scorer", "name": name})["token"])


def own_token(api, player):
    return api.using(api.post(f"{T}/tokens", {"role": "player", "name": player, "player": player})["token"])


@pytest.fixture
def fought(api):
    mustered(api).events(
        M,
        orders("red", "right"),
        orders("blue"),
        START,
        event("platoon_broke_out", company="red-2", platoon="first"),
        event("platoon_destroyed", company="blue-3", platoon="second"),
        HAND_OVER,
        START,
        event("platoon_entry_checked", company="red-2", platoon="first", passed=True, host="red-0"),
        HAND_OVER,
        event("battle_turn_started", forward=1, rear=1),
    )
    return api


def test_nothing_that_the_other_side_can_see_depends_on_sealed_orders(api):
    def seen_by_blue(tournament, table):
        path = f"/tournaments/{tournament}"
        match = f"{path}/matches/b1"
        scorer(mustered(api, tournament), "Red", path).events(match, orders("red", table, id="o1"))
        blue, public = scorer(api, "Blue", path), api.using(None)
        rehearsal = blue.events(match, orders("blue", id="o2"), dry_run=True, expect=200)
        refusals = [
            blue.get(f"{path}/events?match=b1", 403),
            blue.get(f"{match}/replay", 403),
            blue.events(match, orders("red", "left"), expect=409),
            blue.events(match, orders("red", "left", id="o1"), expect=409),
            blue.events(match, START, expect=409),
            blue.events(match, orders("blue"), START, dry_run=True, expect=409),
            blue.events(match, orders("blue"), START, START, expect=409),
        ]
        assert [each["code"] for each in refusals[-2:]] == ["secret_not_stored"] * 2
        report = pdf_text(public.fetch(f"{match}/report.pdf"))
        assert "Orders for turn 1: sealed" in report
        tables = report[report.index("The three tables") : report.index("Blue, defender")].split("As of log entry")[0]
        return public.get(match), rehearsal["match"], [(each["code"], each["detail"]) for each in refusals], tables

    assert seen_by_blue("one", "left") == seen_by_blue("two", "right") == seen_by_blue("three", None)


def test_orders_can_be_taken_back_only_while_they_are_sealed(api):
    red, blue = scorer(mustered(api), "Red"), scorer(api, "Blue")
    red.events(M, void(red.seq_of(M, orders("red", "main"))))
    red.events(M, orders("red", "left"))
    blue.events(M, void(blue.seq_of(M, orders("blue"))), expect=403)
    assert api.using(None).get(M)["deployments"]["red"]["orders"] == {"red-4": "left"}
    assert blue.get(f"{T}/events?match=b1")["events"][-1]["type"] == "battle_orders_given"


def test_as_of_shows_what_was_known_then(fought):
    seqs = {step["type"]: step["seq"] for step in reversed(fought.get(f"{M}/replay")["steps"])}
    assert fought.get(f"{M}?as_of={seqs['battle_orders_given']}")["deployments"]["red"]["orders"] is None
    then = fought.get(f"{M}?as_of={seqs['platoon_broke_out']}")
    assert (then["turn"], then["winner"]) == (1, None)
    assert then["deployments"]["red"]["companies"][2]["platoons"][0]["place"] == "breaking_out"
    assert [row["wins"] for row in fought.get(f"{T}/standings?as_of={seqs['platoon_broke_out']}")["rows"]] == [0] * 6


def test_the_replay_tells_it_in_words(fought):
    replay = fought.get(f"{M}/replay")
    texts = [step["text"] for step in replay["steps"]]
    assert "The muster is closed. The defence goes to Blue, with more infantry companies: 5 against 0." in texts
    assert "Turn 1: Red to play. Red Company 4 sets out for the right flank." in texts
    assert replay["verdict"] == "The win goes to Red as attacker in turn 3: an objective is held in each zone."
    assert replay["steps"][-1]["scores"] == fought.get(M)["scores"]


def test_the_replay_gives_the_objectives_held_as_each_turn_starts(api):
    mustered(api).events(M, orders("red"), orders("blue"), START)
    for held in ({}, {"forward": 2, "left": 2}, {"left": 3, "right": 1}):
        api.events(M, HAND_OVER, event("battle_turn_started", **held))
    texts = [step["text"] for step in api.get(f"{M}/replay")["steps"] if step["type"] == "battle_turn_started"]
    assert [text.partition(".")[0] for text in texts] == [
        "Turn 1: Red to play",
        "Turn 2: Red to play, holding no objective",
        "Turn 3: Red to play, holding 2 objectives in the Forward zone and 2 objectives on the left flank",
        "Turn 4: Red to play, holding 1 objective on the right flank",
    ]


def test_an_export_gives_the_same_battle_elsewhere(fought, open_worker, tmp_path):
    fought.events(T, event("tournament_finalized"))
    elsewhere = Client(open_worker(f"sqlite:///{tmp_path / 'elsewhere.db'}"))
    elsewhere.post("/tournaments/import", fought.fetch(f"{T}/export").data)
    for path in (T, M, f"{M}/replay", f"{T}/standings"):
        assert elsewhere.get(path) == fought.get(path)


@pytest.mark.parametrize("sheet", ["report", "audit"])
def test_the_printouts_say_where_every_platoon_ended(fought, sheet):
    text = pdf_text(fought.fetch(f"{M}/{sheet}.pdf"))
    assert "The win goes to Red" in text
    assert "first on the main table, with Red Company 0 (turn 2); broke out of the left flank" in text
    assert "second destroyed on the right flank (turn 1)" in text
    assert "first on its way to the right flank" in text
    assert "second held back" in text


def test_the_sheet_in_mid_battle_gives_objectives_dice_checks_and_air(api):
    mustered(api).events(
        M,
        *(orders("red", "right"), orders("blue"), START),
        event("platoon_broke_out", company="red-3", platoon="first", teams=["command"], half="left"),
        *(event("platoon_destroyed", company="blue-0", platoon=each) for each in ("first", "second")),
        *(HAND_OVER, event("battle_turn_started", forward=2, left=1)),
    )
    text = pdf_text(api.fetch(f"{M}/report.pdf"))
    for words in (
        "2 of 2 in the Forward zone and 0 of 2 in the Rear Area zone",
        "air: Red Company 2",
        "controls the air over the left flank",
        "Red Company 4 rolls 2 dice in turn 2 for the right flank",
        "Red Company 3's first platoon checks to enter in turn 2, with a re-roll",
        "Di checks morale now, as Blue Company 0 was wiped out",
        "broke out of the right flank by its left half",
        "breaking out to the main table, with first",
    ):
        assert words in text
    assert api.get(M)["objectives_held"] == {"forward": 2, "rear": 0, "left": 1, "right": 0}


def test_a_result_from_paper_says_where_the_platoons_ended(api):
    ends = [{"company": "red-0", "platoon": "first", "end": "destroyed"}]
    mustered(api).events(M, event("battle_reported", winner="blue", ending="time", turn=7, platoons=ends))
    text = pdf_text(api.fetch(f"{M}/report.pdf"))
    assert "The win goes to Blue by the players' report, in turn 7: time was called." in text
    assert "Red Company 0 first destroyed, as reported" in text
    assert "Red Company 0 second on the main table, as last logged" in text


def test_a_player_is_offered_only_their_own_sides_choices(api):
    def offered_to(player):
        return [action["label"] for action in own_token(api, player).get(f"{M}/actions")["actions"]]

    mustered(api)
    assert offered_to("ada") == ["Red: Gives orders", "Red: Concedes", "Report the result"]
    assert offered_to("eve") == ["Blue: Gives orders", "Report the result"]


def test_a_player_cannot_read_the_other_sides_sealed_orders(api):
    own_token(mustered(api), "bo").events(M, orders("red", "left"))
    di = own_token(api, "di")
    assert di.get(M)["deployments"]["red"]["orders"] is None
    for path in (f"{M}/replay", f"{M}/audit.pdf", f"{M}/receipt", f"{T}/events?match=b1"):
        di.fetch(path, 403)
    assert di.events(M, orders("blue"))["match"]["deployments"]["red"]["orders"] == {"red-4": "left"}


def test_the_standings_are_printed(fought):
    assert "Provisional, after 1 battle" in pdf_text(fought.fetch(f"{T}/standings.pdf"))
    assert "1,ada,Ada,1,0" in fought.fetch(f"{T}/standings.csv").text


def test_a_private_series_takes_a_token(api):
    mustered(api, private=True).using(None).fetch(f"{M}/report.pdf", 401)
    assert api.get(T)["settings"]["private"] is True


def test_a_scorer_cannot_reopen_the_muster_once_the_orders_are_known(api):
    closing = mustered(api).get(f"{T}/events?match=b1")["events"][-1]
    red = scorer(api, "Red")
    api.events(M, void(closing["seq"]))
    closed_again = red.seq_of(M, event("battle_muster_closed"))
    api.events(M, orders("red"), orders("blue", "left"))
    red.events(M, void(closed_again), expect=403)
    assert api.get(M)["deployments"]["blue"]["orders"] == {"blue-4": "left"}
