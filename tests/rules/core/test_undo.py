"""An `undo` entry takes moves back, in every game that a computer plays."""

from random import Random

import pytest

from rules.core.catalog import find_computer, find_game, game_keys
from rules.core.chance import Chance
from rules.core.computer import random_choice
from rules.core.game import Entry
from rules.core.match import Match
from rules.core.names import Names
from rules.core.record import BrokenRecord, Playback, Record
from rules.core.undo import still_counting, undo_entry

SEED = "00ff"


def views(match):
    return [match.game.view(seat) for seat in (None, *match.game.seats)]


def play_life(*moves):
    playback = Playback(Record(format=1, game="life", players=["Ann", "Bob"], moves=list(moves)))
    list(playback)
    return playback.match


@pytest.mark.parametrize("key", [key for key in game_keys() if find_computer(key)])
def test_undoing_restores_every_view_and_repeats_no_decision(key):
    rules, rng, names = find_game(key), Random(1), Names.numbered(2)
    options = rules.options_model()
    match, history, decisions = Match(rules, options, 2, Chance(SEED)), [], [0]
    for turn in range(1, 16):
        history.append(views(match))
        seat = rng.choice(match.game.movers())
        match.play(seat, str(random_choice(match.game.view(seat), rng)), names)
        if match.game.outcome:
            break
        decisions.append(match.game.decision)
        if turn in (1, 5, 8, 9):
            moves, _ = match.before_last_move(seat)
            match.agree(undo_entry(moves))
            assert views(match) == history[-moves]
            assert match.game.decision > max(decisions)
            del history[-moves:]
    assert match.undone
    again = Match.replay(rules, options, 2, SEED, match.entries)
    straight = Match.replay(rules, options, 2, SEED, still_counting(match.entries).values())
    assert views(again) == views(straight) == views(match)
    assert again.game.decision == match.game.decision == straight.game.decision + match.decisions_undone


def test_secret_moves_that_have_been_seen_are_taken_back_too():
    rules = find_game("psywar")
    entries = [Entry(seat, "100 defence") for seat in (2, 3, 1, 2)]
    assert Match.replay(rules, rules.options_model(), 3, SEED, entries).before_last_move(1) == (4, set())


def test_what_the_table_agreed_outlasts_an_undo():
    rules = find_game("psywar")
    entries = [Entry(1, "truce"), Entry(None, "set carryover true"), Entry(None, "undo 1")]
    game = Match.replay(rules, rules.options_model(), 2, SEED, entries).game
    assert (game.waiting(), game.options.carryover) == ([1, 2], True)


@pytest.mark.parametrize("entry", ["undo 0", "undo 1", "undo -1", "undo all", "undo", "undo " + "9" * 3000])
def test_a_record_cannot_undo_what_was_not_played(entry):
    with pytest.raises(BrokenRecord):
        play_life((None, entry))


def test_a_record_cannot_make_endless_work_by_undoing():
    moves = [("Ann", "truce")] * 1000 + [(None, "undo 1")] * 6
    with pytest.raises(BrokenRecord, match="limit on taking moves back") as broken:
        list(Playback(Record(format=1, game="psywar", players=["Ann", "Bob"], moves=moves)))
    assert broken.value.at == 1006
