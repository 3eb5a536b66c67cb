"""Verifying and replaying a receipt, and holding a log against one."""

import json

import pytest

from tests.support.client import M, T, event, slip
from tests.support.forgery import rechained
from tests.support.receipts import STRANGER, finished, forget, part, receipt, signed_again

NOWHERE = "sqlite:////nowhere/warledger.db"


@pytest.fixture
def saved(api, tmp_path):
    def save(content=None):
        (tmp_path / "receipt.jws").write_bytes(content or receipt(api))
        return tmp_path / "receipt.jws"

    return save


@pytest.fixture
def against(api, warledger, tmp_path):
    """What `verify` says of the export, after `change(entries)`."""

    def verify(file, change=None, exit_code=1):
        export = api.fetch(f"{T}/export").data
        (tmp_path / "log.jsonl").write_bytes(rechained(export.splitlines(), change) if change else export)
        return warledger("verify", tmp_path / "log.jsonl", "--receipt", file, exit_code=exit_code).output

    return verify


def first(entries, kind):
    return next(entry for entry in entries if entry["type"] == kind)


def test_the_signer_is_checked_only_against_a_key(api, warledger, saved):
    file, key = saved(receipt(finished(api))), part(receipt(api), 0)["kid"]
    output = warledger("verify", file, database_url=NOWHERE).output
    assert (key in output, "signer was not checked" in output, "Quillon Zarathe wins" in output) == (True,) * 3
    assert "not checked" not in warledger("verify", file, "--key", key.replace("I", "l").replace("O", "0")).output
    saved(signed_again(file.read_bytes(), lambda _: None))
    assert STRANGER.thumbprint in warledger("verify", file).output
    for wrong in (key, STRANGER.thumbprint[:5], ""):
        assert "and not with" in warledger("verify", file, "--key", wrong, exit_code=1).output


def test_a_receipt_is_replayed_as_the_service_replays_its_match(api, warledger, saved, tmp_path):
    file = saved(receipt(finished(api)))
    assert json.loads(warledger("replay", file, "--json", database_url=NOWHERE).stdout) == api.get(f"{M}/replay")
    assert warledger("replay", file).stdout == warledger("story", "r1-t1").stdout
    warledger("replay", file, "--pdf", tmp_path / "audit.pdf")
    assert (tmp_path / "audit.pdf").read_bytes().startswith(b"%PDF")
    warledger("replay", file, "--as-of", 3, exit_code=1)
    assert "cut short" in warledger("replay", saved(file.read_bytes()[:-9]), exit_code=1).output


def test_later_corrections_are_told_and_are_no_fault(api, warledger, saved, against):
    api.deployed().events(M, slip("ada", "bo"))
    file = saved()
    api.events(M, slip("bo", "ada", kind="result_ruled", reason="Swapped"))
    for output in (against(file, exit_code=0), warledger("verify", "--receipt", file).output):
        assert "1 entry since the receipt" in output
        assert "Later entries have changed the result" in output
        assert "has all that is in the receipt" in output


@pytest.mark.parametrize(
    ("change", "saying"),
    [
        (
            lambda log: log[11]["payload"]["scores"]["bo"].update(mov=60),
            "Entry 12: scores, Bo, mov is 50 in the receipt, and 60 in the log",
        ),
        (lambda log: log.__delitem__(slice(11, None)), "Entry 12 is in the receipt, and missing"),
        (lambda log: log.pop(), "Entry 13 is missing"),
        (lambda log: log[10].update(match="r1-t1"), "Entry 11 is not in the receipt"),
        (lambda log: log[12]["payload"].update(offence="slow_play_warning"), "Entry 13 (penalty issued) decides"),
        (lambda log: log[12]["payload"].update(offence="slow_play_warning"), "has this: Ada is given a game loss for"),
        (lambda log: log[1]["payload"].update(name="Eve"), 'names.ada is "Ada" in the receipt'),
        (lambda log: log[10]["payload"].update(winner="di"), "was rewritten"),
    ],
)
def test_a_log_that_was_chained_afresh_is_exposed(api, saved, against, change, saying):
    api.deployed().events(f"{T}/matches/r1-t2", slip("cy", "di"))
    api.events(M, slip("ada", "bo"))
    api.events(T, event("penalty_issued", player="ada", offence="game_loss", match="r1-t1", reason="Slow"))
    assert saying in against(saved(), change)


def test_forgetting_is_reported_and_excuses_only_names(api, warledger, saved, against):
    file, printed = saved(receipt(finished(api))), api.get(T)["head"]
    assert "“Judge Zarathe” becomes" in warledger("forget", "open", "ada", exit_code=1).output  # nobody said yes
    assert "Forgot 'ada', in 3 entries" in warledger("forget", "open", "ada", "--yes").output
    assert "forgotten already" in warledger("forget", "open", "ada").output
    assert "a player was forgotten in entry" in warledger("verify", "--head", printed, exit_code=1).output
    output = against(file, exit_code=0)
    assert 'reason was "Quillon missed, says Bo", and is "Forgotten player missed, says Bo"' in output
    assert ('actor, name was "Judge Zarathe"' in output, 'names.ada was "Quillon Zarathe"' in output) == (True, True)

    def listed_as_forgotten(kind, field, value):
        def change(log):
            target = entry = first(log, kind)
            *way, last = field.split(".")
            for key in way:
                target = target[key]
            target[last] = value
            log[-1]["payload"]["replaced"].append({"field": field, "seqs": [entry["seq"]]})

        return change

    for kind, field, value, words in (
        ("bunker_hit", "payload.damage", 4, "damage"),
        ("slip_submitted", "payload.scores.bo.mov", 60, "scores, Bo, mov"),
        ("event_voided", "reason", "Forgotten player cheated, says Bo", "reason"),
    ):
        assert f": {words} is " in against(file, listed_as_forgotten(kind, field, value))
    assert "names.bo is" in against(file, listed_as_forgotten("player_registered", "payload.name", "Forgotten player"))
    assert "reason is" in against(file, lambda log: log[-1]["payload"].update(replaced=[]))


def test_a_namesake_may_lose_their_number_and_a_second_may_be_forgotten(api, saved, against):
    api.paired().events(T, *(event("player_renamed", player=who, name="Dave") for who in ("bo", "ada")))
    api.events(M, slip("ada", "bo"))
    api.events(f"{T}/matches/r1-t2", slip("cy", "di"))
    api.events(T, event("tournament_finalized"))
    file = saved()
    forget(api)
    assert 'names.bo was "Dave (2)", and is "Dave"' in against(file, exit_code=0)
    forget(api, "bo")
    assert 'is "Forgotten player (2)"' in against(file, exit_code=0)
