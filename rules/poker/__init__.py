"""Battle Poker: hands of hold 'em cast spells and summon creatures."""

from rules.poker.game import Poker

GAME = Poker
