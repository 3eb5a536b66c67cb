import json
from contextlib import suppress
from io import BytesIO

import pytest
from hypothesis import given as for_all
from hypothesis import strategies as st

from service.commands import lookups
from service.commands.access import ADMIN
from service.domain.players import PlayerRegistered
from service.events.encoding import to_json
from service.events.errors import DamagedLog
from service.events.export import read_export
from service.games.odyssey.rules.settings import HalfPv, SettingsChoice
from service.games.odyssey.rules.tournament.adjustments import PlayersSwapped
from service.games.odyssey.rules.tournament.creating import SettingsChanged
from service.games.odyssey.rules.tournament.entrants import Bar, Offence
from service.games.odyssey.rules.tournament.penalties import PenaltyIssued, PlayerBarred
from service.presenters.sheets import audit_sheet
from service.projections.views import match_view
from tests.support.armies import TIME, crippled, destroyed, void
from tests.support.day import given, replay
from tests.support.forgery import rechained
from tests.support.games import GAMES


@pytest.fixture(scope="module")
def day():
    table = given("head_hunter", destroyed("pike wren"), TIME, swiss_rounds=2, cut_size=2)
    table.post(void(table.seqs[1]))
    day = table.day
    day.post(PlayerRegistered("zoe", "Zoë\u2028霧島"), PlayerBarred("zoe", Bar.CUT))
    day.pair("ada zoe", byes="bo")
    day.post(PlayersSwapped(players=("bo", "zoe")), PenaltyIssued("bo", Offence.INVALID_LIST))
    day.pair()
    return day


@pytest.fixture(scope="module")
def lines(day):
    return [f"{stored.line}\n".encode() for stored in day.stored_entries]


def read(content):
    return replay(read_export(BytesIO(content)))


@pytest.mark.parametrize(
    "resave",
    [
        lambda export: export,
        lambda export: export.rstrip(),
        lambda export: export + b"\n\n",
        lambda export: b"\xef\xbb\xbf" + export.replace(b"\n", b"\r\n"),
        lambda export: export.decode().replace("\n", "\r\n").encode("utf-16"),
    ],
    ids=["as exported", "no last line end", "blank lines", "Notepad", "PowerShell"],
)
def test_an_export_replays_to_the_same_standings(day, lines, resave):
    assert read(resave(b"".join(lines))).standings() == day.state.standings()


def changing(seq, **members):
    return lambda lines: rechained(lines, lambda entries: entries[seq - 1].update(members))


@pytest.mark.parametrize(
    ("damage", "seq", "saying"),
    [
        (lambda lines: b"", 1, "empty"),
        (lambda lines: b"".join(lines).replace(b'"Bo"', b'"Jo"'), 3, "does not match its hash"),
        (lambda lines: b"".join(lines[:4] + lines[5:]), 5, "entry 6 stands in its place"),
        (lambda lines: b"".join([*lines[:4], b"\n", *lines[4:]]), 5, "blank"),
        (lambda lines: b"".join(lines[:7])[:-9], 7, "cut short"),
        (lambda lines: b"".join(lines[:2]) + b"\xff\x00\n", 3, "not an entry"),
        (lambda lines: json.dumps(json.loads(lines[0])).encode() + b"\n", 1, "without reformatting"),
        (lambda lines: changing(2, reason="Edited")(lines[:2]) + b"".join(lines[2:]), 3, "does not follow"),
        (changing(4, format=2), 4, "newer Warledger"),
        (lambda lines: b'{"format":2,"anything":"else"}\n', 1, "newer Warledger"),
        (changing(9, type="unit_teleported"), 9, "newer Warledger"),
        (changing(9, version=2), 9, "newer Warledger"),
        (changing(9, payload={"owner": 7}), 9, "not a valid unit_destroyed"),
        (changing(9, match="r9-t9"), 9, "no earlier entry sets up"),
        (changing(2, recorded_at="0001-01-01T00:00:00+14:00"), 2, "year 1"),
        (changing(1, payload={"ruleset": "odyssey-350", "name": "x", "drawn_seed": 2**70}), 1, "drawn_seed"),
        (lambda lines: rechained(lines, lambda entries: entries[2].update(id=entries[1]["id"])), 3, "repeats the id"),
        (
            lambda lines: rechained(lines, lambda log: log[5]["payload"]["round"].update(number=10**30)),
            6,
            "not a valid round_paired",
        ),
        (changing(2, tournament="another"), 2, "another tournament"),
        (changing(1, tournament="day\n"), 1, "not a Warledger entry"),
        (changing(2, payload={"player": "ada", "name": "A\x00"}), 2, "text of another form.*name"),
        (changing(2, actor={"id": "../x", "name": "A", "role": "admin"}), 2, "text of another form.*actor.id"),
        (
            lambda lines: rechained(lines, lambda log: log[3]["payload"]["units"][1].update(damage="x")),
            4,
            "text of another form.*damage",
        ),
        (changing(1, payload={"ruleset": "chess"}), 1, "unknown ruleset"),
    ],
)
def test_a_damaged_export_is_refused_by_line(lines, damage, seq, saying):
    with pytest.raises(DamagedLog, match=saying) as caught:
        read(damage(lines))
    assert caught.value.seq == seq


@for_all(st.data())
def test_no_changed_byte_goes_unnoticed(lines, data):
    export = bytearray(b"".join(lines))
    position = data.draw(st.sampled_from([at for at, byte in enumerate(export) if byte != ord("\n")]))
    export[position] ^= data.draw(st.integers(1, 255))
    with pytest.raises(DamagedLog):
        read(export)


def places_in(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from places_in(value[key])


@for_all(st.randoms(use_true_random=False))
def test_a_forgery_with_sound_hashes_is_refused_or_read_but_never_crashes(lines, dice):
    def meddle(entries):
        holder, key = dice.choice(list(places_in(dice.choice(entries))))
        holder[key] = dice.choice([None, 0, 1, 3, -1, 10**30, "", "ada", "zoe", "r1-t1", "cut", "NaN", [], ["ada"], {}])

    for _ in range(10):
        with suppress(DamagedLog):
            state = read(rechained(lines, meddle))
            assert to_json(
                [
                    lookups.view_of(state, ADMIN),
                    state.tournament.rounds,
                    *(match_view(state, match) for match in state.tournament.fixtures),
                ]
            )
            assert to_json(
                [
                    state.standings(),
                    GAMES.presenters[state.ruleset.id].standings(state),
                    [audit_sheet(GAMES.presenters[state.ruleset.id], state, m) for m in state.tournament.fixtures],
                ]
            )


def test_a_replay_that_forgets_old_matches_reads_them_back_for_a_late_correction(monkeypatch):
    table = given("stand_up_fight", destroyed("thistle"), crippled("pike"), TIME, level="casual")
    for _ in range(3):
        table.day.play("bo ada")
    table.post(void(table.seqs[0]))
    table.day.play("ada bo")
    table.day.post(SettingsChanged(SettingsChoice(half_pv=HalfPv.UP)))
    monkeypatch.setattr("service.projections.match_streams.MOST_MATCHES", 1)
    monkeypatch.setattr("service.events.store.PAGE", 1)
    monkeypatch.setattr("service.projections.sources.IN_MEMORY_BYTES", 100)
    replayed = replay(table.day.stored_entries)
    assert (replayed.standings(), match_view(replayed, table.id)) == (table.day.state.standings(), table.view)
