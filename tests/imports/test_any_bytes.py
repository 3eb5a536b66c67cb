"""Whatever a reader is given, it answers with something that can be stored, or with a refusal that says why."""

import json

import msgspec
import pytest
from hypothesis import given as for_all
from hypothesis import settings
from hypothesis import strategies as st

from service.domain.fields import Name
from service.domain.refusals import Unreadable
from service.events.encoding import to_json
from service.games.odyssey.catalogue.quicklist import read_quicklist
from service.games.odyssey.rules.forces.check import ForceReport
from service.imports.sign_ups.reading import read_sign_ups
from tests.games.odyssey.lists.samples import (
    CATALOGUE,
    EMPTY,
    as_json,
    checked,
    ods,
    only,
    response,
    unzipped,
    xlsx,
    zipped,
)

ROWS = [["Name", "Variant", "Type", "Skill", "PV", "Damage", "Specials"], ["Pike", "PK-1", "BM", 3, 47, "3/2/0", "ENE"]]
MEMBER = {"name": "Wren W", "class": "Wren", "type": "BM", "basePoints": 19, "damage": {"short": 2}, "abilities": ["A"]}
DOCUMENTS = [
    {"era": "Thaw", "units": [{"id": "a", "chassis": "Pike", "variant": "PK-1", "type": "BM", "pv": 9, "mul_id": 1}]},
    {"currentASForce": {"groups": [{"members": [MEMBER | {"mulID": 1, "rulesLevel": 2, "variant": "W"}]}]}},
    {"lcVersion": 1, "units": [{"mulId": 1, "skill": 3}], "bs": [[13, 1]]},
    json.loads(response(only(4), "Marsh League")),
]
TEXTS = [
    "\n".join(",".join(map(str, row)) for row in ROWS).encode(),
    b"Title\nPike PK-1 3 47\nImp 4\t4\t12",
    b"{{1,3},{2,4}}",
    *map(as_json, DOCUMENTS),
]
WORKBOOKS = [unzipped(xlsx(ROWS)), unzipped(ods(ROWS))]
SPLINTERS = [b'"', b",", b"\n", b"\t", b"(", b"-", b"0", b"9" * 30, b"1e99", b"\xff", b"\xc2\x85", b"\0", b"ZZ", b"<"]

junk = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text(max_size=6),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=3), inner, max_size=2),
    max_leaves=3,
)
many = settings(max_examples=settings().max_examples * 8)


@st.composite
def mutated(draw, content):
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(content)))
        splinter = draw(st.sampled_from(SPLINTERS) | st.binary(max_size=3))
        content = content[:at] + splinter + content[at + draw(st.integers(0, 4)) :]
    return content


@st.composite
def with_junk(draw, value):
    if not isinstance(value, dict | list) or not draw(st.integers(0, 7)):
        return draw(junk)
    key = draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
    changed = value.copy()
    changed[key] = draw(with_junk(value[key]))
    return changed


def read_as_list(content):
    report = checked(content, CATALOGUE)
    assert msgspec.json.decode(to_json(report), type=ForceReport) == report


def read_as_sign_ups(content):
    assert msgspec.convert([each.name for each in read_sign_ups(content).players], list[Name])


def read_as_catalogue(content):
    read = read_quicklist(content)
    catalogue = EMPTY.including(read)
    assert all(catalogue.named(record.name) for record in read.records.values())


def survives(content, *readers):
    for read in readers or (read_as_list, read_as_sign_ups, read_as_catalogue):
        try:
            read(content)
        except Unreadable as refusal:
            detail = refusal.detail
        else:
            continue
        assert to_json(detail).endswith(b'."')


@many
@for_all(st.binary(max_size=80) | st.text(max_size=80).map(str.encode))
def test_any_bytes(content):
    survives(content)


@many
@for_all(st.sampled_from(TEXTS).flatmap(mutated))
def test_damaged_text(content):
    survives(content)


@many
@for_all(st.sampled_from(DOCUMENTS).flatmap(with_junk))
def test_any_value_anywhere_in_json(document):
    survives(as_json(document))


@pytest.mark.parametrize("members", WORKBOOKS, ids=["xlsx", "ods"])
@for_all(st.data())
def test_damaged_workbooks(members, data):
    name = data.draw(st.sampled_from([None, *(name for name in members if "sheet" in name or "content" in name)]))
    content = (
        zipped(members | {name: data.draw(mutated(members[name]))}) if name else data.draw(mutated(zipped(members)))
    )
    survives(content, read_as_list)


@pytest.mark.parametrize(
    ("book", "name", "old", "new"),
    [
        (0, "xl/worksheets/sheet1.xml", b'r="A2"', b'r="ZZZZZZZZ99999999999"'),
        (0, "xl/worksheets/sheet1.xml", b'r="A2"', b'r="XFD900000"'),
        (0, "xl/worksheets/sheet1.xml", b'r="D2" t="n"', b'r="D2" t="s"'),
        (1, "content.xml", b"<table:table-row>", b'<table:table-row table:number-rows-repeated="999999999999">'),
    ],
)
def test_workbooks_that_make_the_reader_panic_or_ask_for_all_memory(book, name, old, new):
    assert old in WORKBOOKS[book][name]
    with pytest.raises(Unreadable):
        checked(zipped(WORKBOOKS[book] | {name: WORKBOOKS[book][name].replace(old, new)}))
