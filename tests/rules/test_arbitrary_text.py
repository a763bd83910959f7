"""Whatever is typed or loaded gives a move or a refusal, never a crash or a stall."""

import json
from contextlib import suppress
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.core.catalog import find_game, game_keys
from rules.core.match import Match
from rules.core.names import Names
from rules.core.record import BrokenRecord, Playback, Record
from rules.core.refusals import Refusal
from tests.rules.arbitrary import AWKWARD, QUICK, texts
from tests.rules.playing import samples_of

JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8) | st.sampled_from(AWKWARD),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["Ann", "1", "", "x"]), inner, max_size=3)
    ),
    max_leaves=5,
)

EVERYDAY = ["all", "none", "rest", "to", "and", "with", "two", "hundred", "x", "(", ")", "/", ":", "'s", "<@1>", "４"]

every_game = pytest.mark.parametrize("key", game_keys())


@cache
def samples(key):
    """The start of a random game at each of the game's tables, as options, seed, entries and names."""
    found = []
    for sample in samples_of(key, seeds=1):
        while not sample.game.outcome and len(sample.match.steps) < 30:
            sample.step()
        found.append((sample.options, sample.seed, sample.entries, sample.names))
    return found


def position(key, sample, moves):
    options, table_seed, entries, names = sample
    return Match.replay(find_game(key), options, len(names), table_seed, entries[:moves])


def play_or_refuse(match, seat, text, names):
    game = match.game
    before = [game.view(anyone) for anyone in (None, *game.seats)]
    try:
        step = match.agree(text) if seat is None else match.play(seat, text, names)
    except Refusal as refusal:
        reason = str(refusal)
    else:
        assert all(event.tell(names) for event in step.events)
        return step
    assert 0 < len(reason) < 2000
    assert [game.view(anyone) for anyone in (None, *game.seats)] == before
    return None


@every_game
@QUICK
@given(data=st.data())
def test_any_typed_move_is_played_or_refused(key, data):
    sample = data.draw(st.sampled_from(samples(key)))
    _, _, entries, names = sample
    moves = data.draw(st.integers(0, len(entries) - 1))
    seat, played = entries[moves]
    noise = data.draw(texts([word for entry in entries for word in entry.text.split()] + names.names + EVERYDAY))
    words = played.removeprefix("timeout ").split()
    place = data.draw(st.integers(0, len(words)))
    for text in noise, " ".join([*words[:place], noise, *words[place + 1 :]]):
        match = position(key, sample, moves)
        if step := play_or_refuse(match, seat, text, names):
            assert position(key, sample, moves).apply(step.entry, names) == step


@every_game
@QUICK
@given(data=st.data())
def test_any_proposal_is_carried_out_or_refused(key, data):
    sample = data.draw(st.sampled_from(samples(key)))
    option = data.draw(st.sampled_from(list(find_game(key).options_model.model_fields)))
    noise = data.draw(texts(["set", "end", "pause", "clock", "daily", "true", "1", "1,000", option]))
    for text in noise, f"set {option} {noise}":
        play_or_refuse(position(key, sample, 1), None, text, sample[-1])


@every_game
@pytest.mark.parametrize("unit", ["1", " ", "1, ", "#1 ", "a "])
def test_a_flood_is_refused_without_a_stall(key, unit):
    sample = samples(key)[0]
    _, _, entries, names = sample
    for moves, (seat, played) in enumerate(entries[:4]):
        # Long enough that reading in quadratic time would be noticed, and with an end that nothing can match.
        play_or_refuse(position(key, sample, moves), seat, f"{played} {unit * (20_000 // len(unit))}§", names)


@every_game
@pytest.mark.parametrize("unit", ["1 ", "to ", "ten ", "(", "'", "é\u0301", "🌸", "one hundred and ", "defnce "])
def test_text_that_could_be_many_names_is_read_without_a_stall(key, unit):
    sample = samples(key)[0]
    _, _, [(seat, played), *_], names = sample
    lookalikes = Names([unit * number for number in range(1, len(names) + 1)])
    play_or_refuse(position(key, sample, 0), seat, f"{played} {unit * 90}", lookalikes)


def read_or_refuse(text):
    with suppress(BrokenRecord):
        list(Playback(Record.read(text)))


@QUICK
@given(texts([*'{}[]:,"\\', '"format"', '"moves"', "1", "null"]))
def test_any_text_is_a_record_or_is_refused(text):
    read_or_refuse(text)


@every_game
@QUICK
@given(data=st.data())
def test_a_record_damaged_anywhere_is_played_or_refused(key, data):
    options, table_seed, entries, names = data.draw(st.sampled_from(samples(key)))
    record = Record.of(find_game(key), options, len(names), names.names, table_seed, entries[:8]).model_dump(
        mode="json"
    )
    record["draws"] = {stream: [] for stream in ("deck", "blue", "red:1", "bag:1", "dice:1")}
    part = record
    while True:
        place = data.draw(st.sampled_from(list(part) if isinstance(part, dict) else range(len(part))))
        if not (isinstance(part[place], dict | list) and part[place] and data.draw(st.integers(0, 4))):
            break
        part = part[place]
    part[place] = data.draw(JSON)
    read_or_refuse(json.dumps(record))
