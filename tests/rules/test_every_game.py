"""What must hold for every game, checked over seeded random play."""

import copy
import pickle
from importlib import import_module
from random import Random

import pytest

from rules.core.catalog import find_computer, find_game, game_keys
from rules.core.chance import Chance
from rules.core.computer import BASELINE, LEVELS, random_choice
from rules.core.match import Match
from rules.core.names import Names
from rules.core.record import Playback, Record
from rules.core.refusals import Refusal

MOST_MOVES = 5000
NAMES = ["Ann", "truce", "12", "Bob, Jr.", "@everyone", "**x**", "ann", *(f"Player {n}" for n in range(8, 26))]


def tables_of(key):
    """Each game lists its own (seats, options) to try, as TABLES in tests/rules/<game>/tables.py."""
    return import_module(f"tests.rules.{key}.tables").TABLES


@pytest.fixture(params=game_keys())
def key(request):
    return request.param


def matches(key, seeds):
    rules = find_game(key)
    for number, (seats, values) in enumerate(tables_of(key)):
        for seed in (f"{number:02x}{n:02x}" for n in range(seeds)):
            yield Match(rules, rules.options_model.read(values), seats, Chance(seed)), seed, Names(NAMES[:seats])


def everything_seen(game, but=None):
    views = [game.view(seat) for seat in [None, *game.seats] if seat is None or seat != but]
    return views, game.waiting(), game.scores(), game.decision, game.outcome


def step_at_random(match, names, rng):
    game = match.game
    assert len(match.steps) < MOST_MOVES, "the game does not end"
    seat, luck = rng.choice(game.movers()), rng.random()
    if luck < 0.005:
        return match.play(rng.choice([seat for seat in game.still_in() if game.may_resign(seat)]), "resign", names)
    if luck < 0.05 and not game.conversational:
        return match.time_out(seat)
    return match.play(seat, str(random_choice(game.view(seat), rng)), names)


def test_a_random_game_ends_and_its_record_replays(key):
    for match, seed, names in matches(key, seeds=4):
        rng, options, seats = Random(seed), match.game.options, len(names)
        while not match.game.outcome:
            assert all(event.tell(names) for event in step_at_random(match, names, rng).events)
        assert match.game.waiting() == []
        assert all(not match.game.view(seat).choices() for seat in match.game.seats)

        again = Match.replay(find_game(key), options, seats, seed, match.entries)
        assert again.steps == match.steps
        assert everything_seen(again.game) == everything_seen(match.game)

        playback = Playback(
            Record.read(Record.of(find_game(key), options, seats, names.names, seed, match.entries).write())
        )
        list(playback)
        assert (playback.match.game.outcome, playback.match.game.scores()) == (match.game.outcome, match.game.scores())


def test_offered_and_default_moves_are_legal_and_parse_back(key):
    for match, seed, names in matches(key, seeds=1):
        rng, game = Random(seed), match.game
        while not game.outcome and len(match.steps) < 40:
            seat = rng.choice(game.still_in())
            offered = list(game.view(seat).choices())
            moves = rng.sample(offered, min(3, len(offered)))
            if seat in game.waiting():
                moves.append(game.default_move(seat))
            for move in moves:
                assert game.parse(seat, str(move), names) == move
                copy.deepcopy(game).play(seat, move)
            step_at_random(match, names, rng)


def test_trying_a_move_out_changes_nothing(key):
    match, seed, names = next(matches(key, seeds=1))
    rng, game = Random(seed), match.game
    while not game.outcome and len(match.steps) < 15:
        before, seat = (everything_seen(game), len(match.steps)), game.movers()[0]
        match.try_out(seat, str(rng.choice(game.view(seat).choices())), names)
        assert (everything_seen(game), len(match.steps)) == before
        step_at_random(match, names, rng)
    again = Match.replay(find_game(key), game.options, len(names), seed, match.entries)
    assert again.steps == match.steps


def test_a_refusal_changes_nothing(key):
    refused = 0
    for match, seed, names in matches(key, seeds=2):
        rng, game, seen = Random(seed), match.game, ["", "nonsense"]
        while not game.outcome and len(match.steps) < 60:
            before = everything_seen(game), len(match.steps)
            try:
                match.play(rng.choice(game.seats), rng.choice(seen), names)
            except Refusal as refusal:
                refused += 1
                reason = str(refusal)
            else:
                continue
            assert reason
            assert "{#" not in reason
            assert (everything_seen(game), len(match.steps)) == before
            assert not game.events
            seen.append(step_at_random(match, names, rng).entry.text)
    assert refused


def test_a_sealed_move_looks_the_same_to_everybody_else_whatever_it_is(key):
    for match, seed, names in matches(key, seeds=1):
        rng, game = Random(seed), match.game
        assert not game.view(None).choices()
        while not game.outcome and len(match.steps) < 40:
            if len(game.waiting()) > 1:
                seat, worlds = rng.choice(game.waiting()), []
                for _ in range(3):
                    world = copy.deepcopy(game)
                    world.play(seat, rng.choice(game.view(seat).choices()))
                    if seat in world.sealed:
                        worlds.append((everything_seen(world, but=seat), world.events))
                assert all(world == worlds[0] for world in worlds)
            step_at_random(match, names, rng)


def test_a_game_can_be_ended_at_any_point(key):
    for match, seed, names in matches(key, seeds=3):
        rng = Random(seed)
        for _ in range(rng.randrange(12)):
            if not match.game.outcome:
                step_at_random(match, names, rng)
        if not match.game.outcome:
            scores = match.game.scores()
            match.agree("end")
            assert match.game.outcome
            assert match.game.scores() == scores


@pytest.mark.parametrize("level", [BASELINE, *LEVELS])
@pytest.mark.parametrize("game", [key for key in game_keys() if find_computer(key)])
def test_a_computer_moves_legally_from_its_view_alone_and_a_seed_repeats(game, level):
    computer = find_computer(game)
    for match, seed, names in matches(game, seeds=1):
        while not match.game.outcome and len(match.steps) < 8:
            seat = match.game.movers()[0]
            view = match.game.view(seat)
            move = computer.choose(level, view, Random(seed))
            assert computer.choose(level, pickle.loads(pickle.dumps(view)), Random(seed)) == move
            match.play(seat, move, names)


def test_option_descriptions_fit_a_slash_command(key):
    for field in find_game(key).options_model.model_fields.values():
        assert 0 < len(field.description) <= 100
