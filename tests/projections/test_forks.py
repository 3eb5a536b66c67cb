"""A fork can be changed without touching its original, and a rule that fails is never scored."""

from collections import deque
from dataclasses import dataclass, field
from pathlib import Path

import pytest

from service.domain.state import State
from service.events import codec
from service.events.errors import DamagedLog
from service.events.export import read_export
from service.games.odyssey.rules.match.endings import TurnEnded
from service.projections.state import TournamentState
from tests.support.day import given, replay
from tests.support.games import RULESETS

LOGS = sorted((Path(__file__).parents[1] / "releases").glob("0*/*.jsonl"))


@dataclass
class Nest(State):
    lists: dict = field(default_factory=lambda: {"none": None, "ada": [[1]]})
    sets: list = field(default_factory=lambda: [{1}])
    nests: dict = field(default_factory=dict)


def test_a_fork_copies_containers_however_they_are_nested():
    original = Nest(nests={"ada": [Nest()]})
    fork = original.fork()
    for nest in (fork, fork.nests["ada"][0]):
        nest.lists["ada"][0].append(2)
        nest.sets[0].add(2)
    assert original == Nest(nests={"ada": [Nest()]})


@dataclass
class Purse:
    coins: int = 0


class Tin:
    coins = 0


def test_a_fork_copies_whatever_else_can_change():
    original = Nest(nests={"purse": Purse(), "tin": Tin(), "queue": deque(), "pair": ("ada", ([],))})
    held = original.fork().nests
    held["purse"].coins = held["tin"].coins = 1
    held["queue"].append(1)
    held["pair"][1][0].append(1)
    assert original.nests.pop("tin").coins == 0
    assert original.nests == {"purse": Purse(), "queue": deque(), "pair": ("ada", ([],))}


def kinds_of_state(value):
    if isinstance(value, State):
        yield type(value)
        value = vars(value)
    for part in value.values() if isinstance(value, dict) else ():
        yield from kinds_of_state(part)


def concrete(kind):
    own = [kind] if kind.__module__.startswith("service.games") and not kind.__subclasses__() else []
    return {*own, *(each for subclass in kind.__subclasses__() for each in concrete(subclass))}


def test_no_entry_of_any_game_in_mid_play_reaches_the_state_that_was_forked():
    met = set()
    for path in LOGS:
        with path.open("rb") as file:
            log = list(read_export(file))
        state = TournamentState(path.stem, codec.ruleset_of(log[0].body, RULESETS))
        for seq, stored in enumerate(log, 1):
            entry = codec.decode(stored.body, seq, state.ruleset)
            shared = state.stream(entry.match).state
            before, fork = repr(vars(shared)), state.fork()
            fork.evolve(entry, stored.hash)
            assert (repr(vars(shared)), state.head.seq) == (before, seq - 1), f"{path.name}, entry {seq}"
            met.update(kinds_of_state(shared))
            state = fork
    assert concrete(State) <= met


def test_a_rule_that_fails_names_its_entry_and_stores_nothing(monkeypatch):
    table = given("bunkers", TurnEnded())
    monkeypatch.setattr(TurnEnded, "apply", lambda *_: 1 / 0)
    with pytest.raises(DamagedLog, match="cannot be scored: the rule of turn_ended fails") as caught:
        replay(table.day.stored_entries).results()
    assert caught.value.seq == table.seqs[0]
    with pytest.raises(DamagedLog):
        table.post(TurnEnded())
    assert table.view.version == 3
