"""Somebody with only docs/records.md can work out every draw."""

import hmac
import re
import subprocess
import sys
from itertools import count
from pathlib import Path

from rules.core.record import Playback, Record
from tests.rules.playing import Played

PAGE = (Path(__file__).parents[3] / "docs" / "records.md").read_text(encoding="utf-8")
SEED = "00ff"
ELEMENTS = ["earth", "fire", "water", "air", "ether"]
CARDS = [value + suit for value in "23456789TJQKA" for suit in "cdhs"]


def example(language):
    return re.search(rf"```{language}\n(.*?)```", PAGE, re.DOTALL)[1]


class Stream:
    def __init__(self, name, pool, endless=False):
        self.messages = (f"{name}:{n}".encode() for n in count())
        self.pool, self.take = pool, pool.__getitem__ if endless else pool.pop

    def draw(self, items):
        digests = (hmac.digest(bytes.fromhex(SEED), next(self.messages), "sha256") for _ in range(items))
        return sorted(self.take(int.from_bytes(digest, "big") % len(self.pool)) for digest in digests)


def spelt(cards):
    return sorted(map(str, cards))


def test_the_pages_own_lines_give_its_records_hash_and_tiles():
    lines, record = example("python"), Record.read(example("json"))
    assert len(lines.splitlines()) <= 10
    shown, *tiles = subprocess.check_output([sys.executable, "-I", "-c", lines], text=True).split()
    assert shown == record.seed_hash
    assert len(list(Playback(record))) == len(record.moves)

    played, drawn = Played("othello", seed=record.seed), []
    while not played.game.outcome:
        drawn.append(tile := played.view().drawn)
        played.match.play(tile.owner, str(played.game.default_move(tile.owner)), played.names)
    assert [str(tile.number) for tile in drawn[::2]] == tiles


def test_elementisms_decks():
    for deck, pool in (0, ELEMENTS), (40, [element for element in ELEMENTS for _ in range(8)]):
        played, stream = Played("elementism", seed=SEED, deck=deck), Stream("deck", pool, endless=not deck)
        assert [spelt(played.view(name).hand.spread()) for name in ("Ann", "Bob")] == [stream.draw(5), stream.draw(5)]


def test_battle_pokers_decks():
    red = list(CARDS)
    ann, bob, blue = Stream("red:1", red), Stream("red:2", red), Stream("blue", list(CARDS))
    assert [spelt(mana) for mana in Played("poker", seed=SEED).view().mana.values()] == [ann.draw(3), bob.draw(3)]
    game = Played("poker", "Bob: mulligan", "Ann: mulligan", seed=SEED).game
    assert [spelt(mana) for mana in game.view(None).mana.values()] == [ann.draw(3), bob.draw(3)]
    assert [spelt(game.cards[seat]) for seat in (1, 2)] == [ann.draw(2), bob.draw(2)]
    assert spelt(game.view(None).blue) == blue.draw(3)


def test_exalted_gos_dice():
    opening = Played("exalted", "Ann: bid 3", "Bob: bid 3", seed=SEED).events[0]
    for seat, roll in opening.rolls.items():
        assert list(roll.faces) == Stream(f"dice:{seat}", list(range(1, 11)), endless=True).draw(8)[::-1]
    assert len(opening.rolls) == 2
