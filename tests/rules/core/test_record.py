import json

import pytest

from rules.core.catalog import find_game
from rules.core.chance import seed_hash
from rules.core.game import Entry
from rules.core.record import BrokenRecord, Playback, Record

RECORD = {"format": 1, "game": "othello", "players": ["Ann", "Bob"], "moves": [["Ann", "g5"]]}


def played(**changes):
    fields = {key: value for key, value in {**RECORD, **changes}.items() if value is not None}
    playback = Playback(Record.read(json.dumps(fields)))
    list(playback)
    return playback.match.game


def test_draws_may_be_text_or_numbers():
    assert played(draws={"bag:1": ["2"]}).scores() == played(draws={"bag:1": [2]}).scores() == {1: 5, 2: 1}


def test_the_games_name_ignores_case_and_spaces():
    assert played(game=" Othello ").key == "othello"


def test_a_keyword_may_be_a_bare_number():
    assert played(game="kodo", options={"keywords": [1, 2]}, moves=[["ann", 2]]).scores() == {1: 1, 2: 0}


@pytest.mark.parametrize(
    ("changes", "at", "told"),
    [
        ({"format": 2}, 0, "format: it should be 1"),
        ({"game": "chess"}, 0, "kodo, life"),
        ({"game": "core"}, 0, "kodo, life"),
        ({"moves": None}, 0, "has no “moves”"),
        ({"move": []}, 0, "Its keys are format, game"),
        ({"options": {"colour": "red"}}, 0, "The options are size"),
        ({"options": {"size": 7}}, 0, "Option size"),
        ({"players": ["Ann"]}, 0, "for 2 players, not 1"),
        ({"players": ["Ann", " ANN"]}, 0, "Names must differ"),
        ({"players": ["Ann", " "]}, 0, "Player 2 has no name"),
        ({"seed": "abc"}, 0, "hexadecimal"),
        ({"seed": "00", "seed_hash": seed_hash("01")}, 0, f"its seed's hash is {seed_hash('00')}"),
        ({"seed_hash": seed_hash("01")}, 0, "it has no seed"),
        ({"draws": {"bag:1": ["6"]}}, 0, "Draw 1 of bag:1"),
        ({"draws": {"bag:2": ["6"]}}, 1, "Draw 1 of bag:2"),
        ({"draws": {"bag1": ["2"]}}, 0, "no stream “bag1”. Its streams are bag:1 and bag:2."),
        ({"game": "life", "draws": {"deck": ["air"]}}, 0, "It draws nothing."),
        ({"moves": [["Ann", "g5"], ["Sue", "a1"]]}, 2, "“Sue” is not one of the players"),
        ({"game": "kodo", "options": {"keywords": ["a", "b"]}, "moves": [[" ", "a"]]}, 1, "blank name"),
        ({"moves": [["Ann", "g5"], ["Bob", "g5"]]}, 2, "g5 is taken"),
        ({"moves": [["Ann", "g5"], ["Bob"]]}, 2, '["Ann", "g5"]'),
        ({"moves": ["g5"]}, 1, '["Ann", "g5"]'),
    ],
)
def test_a_fault_is_named_and_placed(changes, at, told):
    with pytest.raises(BrokenRecord) as broken:
        played(**changes)
    assert told in str(broken.value)
    assert broken.value.at == at


def test_a_written_record_has_unique_names_and_commits_to_its_seed():
    kodo = find_game("kodo")
    options = kodo.options_model.read({"personal": {"2": ["tea"]}})
    entries = [Entry(2, "tea"), Entry(3, "work"), Entry(None, "end")]
    record = Record.read(Record.of(kodo, options, 2, ["Kim", "KIM", "Sue"], "00ff", entries).write())
    assert (record.players, record.options["personal"]) == (["Kim", "KIM #2"], {"KIM #2": ["tea"]})
    assert record.moves == [("KIM #2", "tea"), ("Sue", "work"), (None, "end")]
    assert record.seed_hash == seed_hash("00ff")
    assert [step.entry for _, step in Playback(record)] == entries
