"""Reading a format, and saying what is wrong with one."""

import codecs
import json
import tomllib
from importlib.resources import files

import pytest

from service.domain.refusals import Unreadable
from service.events.encoding import to_json
from service.games.odyssey.format_files import as_toml, read_format
from service.games.odyssey.rules.formats import index
from service.games.odyssey.rules.formats.index import ODYSSEY_350, SHIPPED
from service.games.odyssey.rules.formats.wording import changes_between, title_of
from tests.games.odyssey.formats.house import SALVAGE, THURSDAY

TYPED = 'name = "Zoë’s 300"\n\n[force]\npv = 300  # points\nbanned = ["Füsilier"]\n'


def read(document):
    return read_format(json.dumps(document).encode())


def limits(*given):
    return {"force": {"limits": given}}


def salvage(**changes):
    return {"scenarios": ["salvage"], "scenario": {"salvage": SALVAGE | changes}}


def shipped_file(name):
    return (files(index.__package__) / "shipped" / f"{name}.toml").read_bytes()


def test_a_key_left_out_keeps_its_parents_value():
    format_ = read({"extends": "wolfnet-350-v3", "scoring": {"modified_win": {"mov": 100}}})
    assert (format_.scoring.modified_win.objective_points, format_.scoring.modified_win.mov) == (2, 100)
    assert format_.force.limit("vehicle_count").max == 6
    assert title_of(format_) == "Wolfnet 350, version 3.2, with house rules"
    assert title_of(read({})) == "Odyssey 350"


def test_limits_merge_by_code_and_other_lists_replace():
    given = [{"code": "mech_count", "max": 3}, {"code": "jump", "off": True}, {"code": "few", "min": 2}]
    force = read({"force": {"limits": given, "banned_abilities": ["ECM"]}}).force
    assert (force.limit("mech_count").of.types, force.limit("mech_count").max) == (("BM", "IM"), 3)
    assert (force.limit("jump"), force.limits[-1].code, force.banned_abilities) == (None, "few", ("ECM",))


def test_the_two_forms_of_a_forces_size_agree():
    assert read({"force": {"pv": 300}}).force.limit("force_pv").max == 300
    assert read(limits({"code": "unit_count", "max": 9})).force.units == 9
    assert read(limits({"code": "unit_count", "off": True})).force.units is None
    both = read({"force": {"pv": 300, "limits": [{"code": "force_pv", "max": 280}]}})
    assert (both.force.pv, [note.code for note in both.notes]) == (300, ["overridden"])


@pytest.mark.parametrize(
    "document",
    [
        THURSDAY,
        limits({"code": "unit_count", "off": True}, {"code": "chassis", "per": "force", "of": {"except_types": []}}),
        {"extends": "alpha-strike-open", "force": {"pv": 200}},
        {"extends": "wolfnet-350-v3", "force": {"by_hand": []}},
    ],
)
def test_what_is_answered_or_downloaded_reads_back_the_same(document):
    format_ = read(document)
    assert read_format(to_json(format_)) == read_format(as_toml(format_).encode()) == format_


@pytest.mark.parametrize("name", SHIPPED)
def test_a_shipped_file_passes_as_a_document_and_as_a_download(name):
    for content in (shipped_file(name), as_toml(SHIPPED[name]).encode()):
        format_ = read_format(content)
        assert (list(changes_between(SHIPPED[name], format_)), format_.notes) == ([], ())


def test_an_edit_of_the_format_that_old_logs_mean_is_refused():
    text = shipped_file("odyssey-350").decode()
    index.require_unedited(tomllib.loads(f"# A comment is no edit\n{text}"))
    with pytest.raises(SystemExit, match="would rescore old logs"):
        index.require_unedited(tomllib.loads(text.replace("objective_points = 4", "objective_points = 5")))


@pytest.mark.parametrize(
    "saved",
    [
        codecs.BOM_UTF8 + TYPED.replace("\n", "\r\n").encode(),
        TYPED.encode("utf-16"),
        f"```toml\n{TYPED}```".encode(),
        codecs.BOM_UTF8 + json.dumps(tomllib.loads(TYPED), indent=2).replace("\n", "\r\n").encode(),
    ],
)
def test_however_it_was_saved_it_reads_the_same(saved):
    assert read_format(saved) == read_format(TYPED.encode())


@pytest.mark.parametrize(
    ("document", "pointer"),
    [
        ({"force": {"pvv": 300}}, "/force/pvv"),
        ({"force": {"pv": "300"}}, "/force/pv"),
        ({"force": {"pv": True}}, "/force/pv"),
        ({"force": 300}, "/force"),
        ({"force": {"types": ["BM", "MECH"]}}, "/force/types/1"),
        ({"force": {"rules_levels": ["Standrad"]}}, "/force/rules_levels/0"),
        ({"name": "Loop", "extends": "Loop"}, "/extends"),
        ({"extends": "../shipped/odyssey-350"}, "/extends"),
        ({"deployment": {"pv": 400}}, "/deployment/pv"),
        ({"scoring": {"objective_points": 0}}, "/scoring/objective_points"),
        ({"scoring": {"modified_win": {"objective_points": 5}}}, "/scoring/modified_win/objective_points"),
        ({"scoring": {"modified_win": {"mov": 251}}}, "/scoring/modified_win/mov"),
        ({"scoring": {"points": {"win": 0}}}, "/scoring/points/win"),
        ({"scoring": {"draws": True, "points": {"draw": 2}}}, "/scoring/points/draw"),
        ({"clock": {"play": 0}}, "/clock/play"),
        ({"scenarios": []}, "/scenarios"),
        ({"scenarios": ["bunkers", "bunker"]}, "/scenarios/1"),
        ({"scenarios": ["point_capture", "hold_the_line"]}, "/scenarios/1"),
        ({"scenario": {"bunkers": SALVAGE}}, "/scenario/bunkers/objectives"),
        ({"scenario": {"bunkers": {"pv_destroyed": [50]}}}, "/scenario/bunkers/pv_destroyed"),
        ({"scenario": {"stand_up_fight": {"pv_destroyed": [90, 60]}}}, "/scenario/stand_up_fight/pv_destroyed"),
        ({"scenario": {"stand_up_figth": {"pv_destroyed": [60]}}}, "/scenario/stand_up_figth/title"),
        (salvage(objectives=SALVAGE["objectives"][:1] * 2), "/scenario/salvage/objectives/1/id"),
        (salvage(objectives=[{"id": "x", "name": "X", "points": 1}]), "/scenario/salvage/objectives/0/kind"),
        (salvage(objectives=[SALVAGE["objectives"][1] | {"times": 2}]), "/scenario/salvage/objectives/0/times"),
        (limits({"max": 2}), "/force/limits/0/code"),
        (limits({"code": "mech_cuont", "off": True}), "/force/limits/0/code"),
        (limits({"code": "jump", "max": 1}, {"code": "jump", "max": 3}), "/force/limits/1/code"),
        (limits({"code": "jump", "max": 1}, {"code": "new"}), "/force/limits/1"),
        (limits({"code": "mech_count", "min": 13}), "/force/limits/0/min"),
        (limits({"code": "new", "measure": "rating", "max": 1}), "/force/limits/0/measure"),
    ],
)
def test_a_fault_is_pointed_at(document, pointer):
    with pytest.raises(Unreadable) as refusal:
        read(document)
    assert [fault.pointer for fault in refusal.value.faults] == [pointer]


@pytest.mark.parametrize(
    ("content", "saying"),
    [
        (b"", "empty"),
        (b"name = Thursday", "line 1"),
        ("name = “Thursday”".encode(), "straight quotes"),
        ('name =\N{NO-BREAK SPACE}"Thursday"'.encode(), "line 1.*no-break spaces"),
        (b'{"name": "Thursday",}', "not valid JSON"),
        (b'// our rules\n{"name": "Thursday"}', "not valid JSON.*line 1"),
        (b'[force]\npv = "300"', "force.pv: .* no quotes"),
        (b'{"name": null}', "name: .* null"),
        (b"[[force.limits]]\ncode = 'jump'\nmax = 'two'", r"force.limits \(item 1\).max"),
        (b"[clock]\nplay = 01:20:00", "clock.play"),
        (b"[scoring.points]\nwin = nan", "scoring.points.win"),
        (b"[force]\npv = " + b"9" * 5000, "not valid TOML"),
        (b"[force]\npv = 0x" + b"f" * 5000, "force.pv"),
        (b"#" * 32769, "32 KiB"),
        (b"a." * 16000 + b"a = 1", "full stops"),
        (b"a = " + b"[" * 16000, "nested too deeply"),
        (b"%PDF-1.7", "a PDF. Save the document as plain text"),
        (b"[force]\npoints = 300", "can stand here: availability, .* pv,"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_file_is_refused_with_its_cause(content, saying):
    with pytest.raises(Unreadable, match=saying):
        read_format(content)


@pytest.mark.parametrize(
    ("document", "noted"),
    [
        (THURSDAY, ["/scenario/bunkers"]),
        (salvage(objectives=SALVAGE["objectives"][:1]), ["/scenario/salvage"]),
        (salvage(objectives=SALVAGE["objectives"][:1], pv_destroyed=[100, 200]), []),
        (salvage(pv_destroyed=[100, 260]), ["/scenario/salvage/pv_destroyed"]),
        ({"scoring": {"destruction_bonus": 0}}, ["/scenario/stand_up_fight"]),
        ({"scenario": {"salvage": SALVAGE}}, ["/scenario/salvage"]),
        ({"force": {"pv": 200, "units": 8}}, ["/deployment/pv", "/deployment/units"]),
        ({"scoring": {"points": {"draw": 1}}}, ["/scoring/points/draw"]),
        ({"force": {"banned": ["Foot (Rifle, Ballistic)", "Stoat, Pike"]}}, ["/force/banned/1"]),
        (
            salvage(objectives=[each | {"name": "It"} for each in SALVAGE["objectives"]]),
            ["/scenario/salvage/objectives"],
        ),
    ],
)
def test_what_is_allowed_but_odd_is_noted(document, noted):
    assert [note.pointer for note in read(document).notes] == noted


def test_differences_are_put_in_words():
    assert list(
        changes_between(ODYSSEY_350, read(limits({"code": "jump", "off": True}, {"code": "mech_count", "max": 1})))
    ) == [
        "Changed: A force has at most 1 BattleMech or IndustrialMech.",
        "Does not apply: The JMPS ratings of a force's units add up to at most 2.",
    ]
