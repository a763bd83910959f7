"""Takes a hosted table to a chosen position. People sit in the order that they joined."""

from functools import partial
from random import Random

from rules.core import match
from rules.core.chance import Chance
from rules.poker.battlefield import TURNS
from rules.poker.cards import DECK
from rules.poker.hands import best_hand
from rules.poker.spells import SUMMONING
from tests.rules.poker.staging import ANN, BLUE, BOB, MANA, NOTHING, cards


def stack(club, monkeypatch, ann, bob=NOTHING, blue=BLUE):
    draws = {"red:1": f"{MANA[ANN]} {ann}".split(), "red:2": f"{MANA[BOB]} {bob}".split(), "blue": blue.split()}
    monkeypatch.setattr(match, "Chance", partial(Chance, fixed=draws))
    club.random.table_seed, club.random.shuffles = "00" * 32, False


async def skip_to(club, turn, phase):
    """Makes the default moves in one go, which is far quicker than pressing them."""

    def play_on(change):
        table, game = change.table, change.table.game
        while (game.turn, game.phase) != (turn, phase):
            seat = game.waiting()[0]
            table.match.play(seat, str(game.default_move(seat)), table.names)

    [table_id] = club.bot.services.channels.get(club.channel.id).tables
    await club.bot.services.host.change(table_id, play_on)
    await club.restart()  # The simulator does not wait for deliveries that no action of its own began.


def summonings():
    """Ann's, Bob's and the blue cards for a game in which both summon every turn."""
    rng, dealt = Random(1), ([], [], [])
    red, blue = [card for card in DECK if card not in cards(f"{MANA[ANN]} {MANA[BOB]}")], list(DECK)
    while len(dealt[2]) < 5 * TURNS:
        rng.shuffle(red)
        rng.shuffle(blue)
        one, other = best_hand(red[:2] + blue[:5]), best_hand(red[2:4] + blue[:5])
        if one != other and one.rank in SUMMONING and other.rank in SUMMONING:
            for pile, more in zip(dealt, (red[:2], red[2:4], blue[:5]), strict=True):
                pile += map(str, more)
            del red[:4], blue[:5]
    return [" ".join(pile) for pile in dealt]
