"""Plays the rules as a record would, for tests of any game."""

from importlib import import_module

import pytest

from bot.contract.sample import samples
from rules.core.catalog import find_game
from rules.core.record import BrokenRecord, Playback, Record


def tables_of(key):
    """Each game lists its own (seats, options) to try, as TABLES in tests/rules/<game>/tables.py."""
    return import_module(f"tests.rules.{key}.tables").TABLES


def samples_of(key, seeds):
    return (sample.start() for sample in samples(find_game(key), tables_of(key), seeds))


class Played:
    """A game after `moves`, each written "Ann: 100 Bob", or with no name for the whole table."""

    def __init__(self, game, *moves, players=("Ann", "Bob"), draws=None, seed="", version=None, **options):
        lines = [move.split(": ", 1) if ": " in move else [None, move] for move in moves]
        table = {"game": game, "rules_version": version or find_game(game).version, "options": options}
        record = Record(format=1, **table, players=list(players), seed=seed, draws=draws or {}, moves=lines)
        playback = Playback(record)
        self.events = [event for _, step in playback for event in step.events]
        self.match, self.game, self.names = playback.match, playback.match.game, playback.names

    @property
    def winners(self):
        """None while the game runs, and empty for a draw."""
        return self.game.outcome and [self.names[seat] for seat in self.game.outcome.winners]

    @property
    def waiting(self):
        return [self.names[seat] for seat in self.game.waiting()]

    @property
    def scores(self):
        return {self.names[seat]: score for seat, score in self.game.scores().items()}

    def view(self, name=None):
        return self.game.view(name and self.names.find(name))


def refusal(game, *moves, **table):
    """Why the last of `moves` is refused; with no moves, why the table is."""
    with pytest.raises(BrokenRecord) as broken:
        Played(game, *moves, **table)
    assert broken.value.at == len(moves), broken.value
    return str(broken.value)
