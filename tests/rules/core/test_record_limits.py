"""Whatever a file holds, reading it gives a game or a short refusal."""

import json
from functools import reduce
from random import Random

import pytest

from rules.core.catalog import find_game, game_keys
from rules.core.game import Entry
from rules.core.record import BrokenRecord, Playback, Record
from tests.rules.arbitrary import AWKWARD
from tests.rules.core.test_record import RECORD, played

ODD_VALUES = [*AWKWARD, None, True, -1, 0, 2, 1.5, 10**30, float("nan"), [], {}, [[]], {"a\nb": 0}, "Ann", "end"]
FIRST_MOVES = {"kodo": "work", "life": "pass", "never": "I never ski", "othello": "g5", "psywar": "1 Bob"}


@pytest.mark.parametrize(
    ("changes", "at", "limit"),
    [
        ({"game": "o" * 101}, 0, "100 characters"),
        ({"players": ["Ann"] * 101}, 0, "100 items"),
        ({"players": ["Ann", "B" * 101]}, 0, "100 characters"),
        ({"seed": "00" * 513}, 0, "1,024 characters"),
        ({"seed_hash": "00" * 513}, 0, "1,024 characters"),
        ({"options": {"personal": {"Ann": ["tea"] * 999}}}, 0, "1,000 values"),
        ({"options": {"keywords": ["t" * 4001]}}, 0, "4,000 characters"),
        ({"options": {"personal": {"A" * 4001: []}}}, 0, "4,000 characters"),
        ({"options": {"size": reduce(lambda inner, _: [inner], range(10), 0)}}, 0, "10 levels"),
        ({"draws": {str(number): [] for number in range(101)}}, 0, "100 items"),
        ({"draws": {"b" * 101: []}}, 0, "100 characters"),
        ({"draws": {"bag:1": [2] * 10_001}}, 0, "10,000 items"),
        ({"draws": {"bag:1": [10**100]}}, 0, "100 characters"),
        ({"moves": [["Ann", "g5"]] * 30_001}, 0, "30,000 items"),
        ({"moves": [["Ann", "g5"], ["B" * 101, "g6"]]}, 2, "100 characters"),
        ({"moves": [["Ann", "g5".ljust(4001)]]}, 1, "4,000 characters"),
        ({"moves": [[None, "set theme sheep"], [None, " SET theme stars"]] * 51}, 101, "100 times"),
    ],
)
def test_each_limit_is_named(changes, at, limit):
    with pytest.raises(BrokenRecord, match=f"the limit of {limit}") as broken:
        played(**changes)
    assert broken.value.at == at


def test_a_name_and_a_move_may_reach_their_limits():
    assert played(players=["A" * 100, "Bob"], moves=[["A" * 100, "g5".ljust(4000)]]).waiting() == [2]


def test_a_whole_channels_longest_game_can_be_read():
    kodo = find_game("kodo")
    keywords = [chr(0x20000 + number) * 40 for number in range(25)]
    options = kodo.options_model.read({"keywords": keywords})
    entries = [Entry(seat, keywords[seat % 25]) for seat in range(1, 10_001)]
    text = Record.of(kodo, options, 0, ["🎲" * 32] * 10_000, "00" * 32, entries).write()
    assert len(text.encode()) < 5_000_000
    assert len(Record.read(text).moves) == 10_000


def test_a_game_that_names_no_streams_takes_any(monkeypatch):
    monkeypatch.setattr(find_game("othello"), "streams", None)
    assert played(draws={"bag:1": ["2"], "spare": ["x"]}).scores() == {1: 5, 2: 1}


def spoilt(value, rng):
    """With one part replaced, dropped or doubled."""
    if not (isinstance(value, list | dict) and value) or rng.random() < 0.1:
        return rng.choice(ODD_VALUES)
    items = list(value.items() if isinstance(value, dict) else enumerate(value))
    key, inner = items[place := rng.randrange(len(items))]
    changes = [[(key, spoilt(inner, rng))], [], [(key, inner), (rng.choice(AWKWARD), inner)]]
    items[place : place + 1] = rng.choices(changes, [8, 1, 1])[0]
    return dict(items) if isinstance(value, dict) else [inner for _, inner in items]


def refusal_of(text):
    try:
        list(Playback(Record.read(text)))
    except BrokenRecord as broken:
        return str(broken)
    return ""


@pytest.mark.parametrize("key", game_keys())
def test_a_spoilt_record_plays_or_is_refused_in_one_line(key):
    rules, rng = find_game(key), Random(key)
    record = RECORD | {
        "game": key,
        "options": rules.options_model().values(),
        "seed": "00ff",
        "draws": {stream: [] for stream in rules.streams or ()},
        "moves": [["Ann", FIRST_MOVES.get(key, "resign")], [None, "pause"], [None, "end"]],
    }
    whole = json.dumps(record)
    texts = [json.dumps(spoilt(record, rng)) for _ in range(300)]
    texts += [
        whole[:place] + rng.choice([*AWKWARD, *'[]{}",:\\']) + whole[place + rng.randrange(3) :]
        for place in rng.choices(range(len(whole)), k=100)
    ]
    refusals = {refusal_of(text) for text in texts}
    assert len(refusals) > 30
    assert [refusal for refusal in refusals if len(refusal) > 400 or "\n" in refusal] == []
