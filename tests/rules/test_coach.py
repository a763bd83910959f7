"""Hints and reviews, for every game that computers play."""

from copy import deepcopy
from random import Random

import pytest

from rules.core import review as reviewing
from rules.core.catalog import find_computer, find_game, game_keys
from rules.core.chance import Chance
from rules.core.coach import find_coach, good_move
from rules.core.computer import random_choice
from rules.core.match import Match
from rules.core.names import Names
from rules.core.review import advice_seed, review
from rules.core.rulesets import ruleset_names

COACHED = [key for key in game_keys() if find_computer(key)]
TABLES = [(key, name) for key in COACHED for name in ruleset_names(find_game(key))]
NAMES = Names(["Ann", "Bob"])
NUMBERS = {"keywords": ["1", "2", "3"], "complexity": 2}


def start(key, ruleset="original", seed="0a", seats=2, **values):
    rules = find_game(key)
    values = {**rules.rulesets.get(ruleset, {}), **(NUMBERS if key == "kodo" else {}), **values}
    return Match(rules, rules.options_model.read(values), seats, Chance(seed))


def play(match, *moves):
    for seat, text in moves:
        match.play(seat, text, NAMES)
    return match


def play_until(match, is_there):
    rng = Random(1)
    while not is_there(match.game):
        seat = match.game.movers()[0]
        play(match, (seat, find_computer(match.game.key).choose("normal", match.game.view(seat), rng)))
    return match


def reviewed(match, seat=1, seed="0a"):
    if not match.game.outcome:
        match.agree("end")
    return review(type(match.game), match.game.options, 2, seed, match.entries, seat, "table")


def hint(match, seat):
    game, view = match.game, match.game.view(seat)
    text = good_move(game.key, view, advice_seed("table", match))
    return text, " ".join(find_coach(game.key).reasons(view, seat, game.parse(seat, text, NAMES), NAMES))


@pytest.mark.parametrize(("key", "ruleset"), TABLES)
def test_any_move_is_weighed_and_explained(key, ruleset):
    seats, rng, coach, kinds = min(3, find_game(key).most_seats), Random(2), find_coach(key), set()
    match, names = start(key, ruleset, seats=seats), Names.numbered(seats)
    while not (game := match.game).outcome and len(match.steps) < 60:
        view = game.view(seat := game.movers()[0])
        for move in view.choices():
            if (kind := move if isinstance(move, str) else type(move)) not in kinds:
                kinds.add(kind)
                assert 0 <= coach.chances(view, seat, [move], rng)[0] <= 1
                assert all(coach.reasons(view, seat, move, names))
        match.play(seat, str(random_choice(view, rng)), names)
    assert kinds


@pytest.mark.parametrize("key", ["elementism", "exalted", "othello", "poker", "psywar"])
def test_a_hint_is_the_same_whatever_is_hidden(key):
    matches = start(key, "balanced"), start(key, "balanced")
    game, other = (match.game for match in matches)
    other.chance = Chance("ffff")
    if key == "poker":
        other.cards = other.cards | {2: tuple(other.red_deck[:2])}
    if key == "elementism":
        other.hands[2] = type(other.hands[2])([other.hands[2].size, 0, 0, 0, 0])
    if 2 in game.asked:
        game.play(2, game.view(2).choices()[0])
        other.play(2, other.view(2).choices()[-1])
    assert key == "othello" or game.view(2) != other.view(2)
    assert hint(matches[0], 1) == hint(matches[1], 1)


def test_a_reason_states_what_the_move_does():
    game = (match := start("othello")).game
    text, why = hint(match, 1)
    before = game.scores()
    game.play(1, game.parse(1, text, NAMES))
    assert f"It converts {game.last.converted[0]}: your score changes by +{game.scores()[1] - before[1]}," in why

    ready = reached("elementism", lambda game: game.view(2).spell.can_be_cast and can_disrupt(game))[0].game
    view = ready.view(1)
    for move in view.disruptions():
        after = deepcopy(ready)
        after.play(1, move)
        says_so = "this stops it" in find_coach("elementism").reasons(view, 1, move, NAMES)[0]
        assert says_so == (not after.view(2).spell.can_be_cast)
    assert view.disruptions()


def can_disrupt(game):
    return any("disrupt" in str(move) for move in game.view(1).choices())


def can_cast(game):
    return game.asked and "cast" in map(str, game.view(game.asked[0]).choices())


def can_convert_much(game):
    return game.asked == (1,) and max(map(sum, game.view(1).swings().values())) >= 12


EARLY = {"elementism": 12, "othello": 8, "poker": 5}
"""In decisions. A short game is quick to review."""
BLUNDERS = {
    "elementism": (can_cast, lambda view: next(str(move) for move in view.choices() if "-" in str(move))),
    "exalted": (lambda game: True, lambda view: "bid 10"),
    "kodo": (lambda game: game.view(1).points == 3, lambda view: min({*view.legal} - {good_move("kodo", view, "")})),
    "life": (lambda game: game.view(1).turn == 2, lambda view: worst_step(view)),
    "othello": (can_convert_much, lambda view: str(view.choices()[1])),
    "poker": (lambda game: "fireball #1" in map(str, game.view(1).choices()), lambda view: "fireball #1"),
    "psywar": (lambda game: True, lambda view: "1 defence"),
}


def worst_step(view):
    return str(max(view.steps(), key=lambda step: len(view.after(step).at_risk(view.seat))))


def reached(key, is_there):
    """The first game that comes to such a position early, and its seed."""
    for seed in (f"{n:02x}" for n in range(256)):
        match = start(key, seed=seed, **{"life": 30} if key == "poker" else {})
        play_until(match, lambda game: game.outcome or is_there(game) or game.decision > EARLY.get(key, 4))
        if not match.game.outcome and is_there(match.game):
            return match, seed
    raise AssertionError("No game came to that position.")


@pytest.mark.parametrize("key", BLUNDERS)
def test_a_planted_blunder_is_the_costliest_move(key):
    is_there, blunder = BLUNDERS[key]
    match, seed = reached(key, is_there)
    seat = match.game.movers()[0]
    play(match, (seat, blunder(match.game.view(seat))))
    step, played = len(match.entries), match.entries[-1].text
    worst = reviewed(play(match, (seat, "resign")), seat, seed).mistakes()[0]
    assert (worst.step, worst.played) == (step, played)
    assert worst.better != played


@pytest.mark.parametrize("key", COACHED)
def test_following_the_hints_is_never_a_mistake_and_a_review_repeats(key):
    match = start(key, "balanced")
    for _ in range(2):
        game = play_until(match, lambda game: 1 in game.movers()).game
        play(match, (1, good_move(key, game.view(1), advice_seed("table", match))))
    first = reviewed(match)
    assert first.moves
    assert not first.mistakes()
    assert first == reviewed(match)


def test_a_move_is_judged_alike_whatever_came_of_it_and_a_loss_may_be_only_luck():
    plan = hint(start("psywar", "balanced", lives=1), 1)[0]
    defence = start("psywar").game.parse(1, plan, NAMES).defence
    lucky = reviewed(play(start("psywar", "balanced", lives=1), (1, plan), (2, "truce")))
    unlucky = reviewed(
        play(start("psywar", "balanced", lives=1), (1, plan), (2, f"{99 - defence} defence, {defence + 1} #1"))
    )
    assert lucky.moves == unlucky.moves
    assert (lucky.is_lost_to_luck, unlucky.is_lost_to_luck) == (False, True)


def test_a_loss_is_not_luck_after_a_blunder_or_a_resignation():
    assert not reviewed(play(start("psywar"), (1, "1 defence"), (2, "100 #1"))).is_lost_to_luck
    assert not reviewed(play(start("psywar"), (1, "100 defence"), (2, "100 #1"), (1, "resign"))).bad_luck()


def test_an_undo_leads_back_to_the_same_hint():
    first = hint(match := start("psywar"), 1)
    play(match, (1, "100 defence"), (2, "100 defence")).agree("undo 2")
    assert hint(match, 1) == first


def test_a_changed_secret_move_and_the_clocks_move_are_not_judged():
    match = play(start("psywar"), (1, "1 defence"), (1, "100 defence"), (2, "100 defence"))
    match.time_out(1)
    assert [move.played for move in reviewed(match).moves] == ["100 defence"]


def test_a_game_with_no_coach_is_reviewed_by_playouts(monkeypatch):
    monkeypatch.setattr(reviewing, "find_coach", lambda key: None)
    match = play(start("psywar"), (1, "1 defence"), (2, "100 #1"))
    assert [move.played for move in reviewed(match).mistakes()] == ["1 defence"]
    first, second = (play(start("psywar"), (2, plan), (1, "1 defence")) for plan in ("truce", "100 #1"))
    assert reviewed(first).moves == reviewed(second).moves
