"""Whose keywords are whose, and which one a message holds."""

from collections.abc import Collection, Iterable

from rules.core.names import Seat
from rules.kodo.options import BaseKodoOptions
from rules.kodo.speech import Speech


def are_numbers(keywords: Collection[str]) -> bool:
    """Returns whether these shared keywords make the paper-and-pencil form, which is played with buttons."""
    return bool(keywords) and all(keyword.isdecimal() for keyword in keywords)


class Lexicon:
    """This holds a table's keywords. Of several spellings that sound the same, the first stands for all."""

    def __init__(self, options: BaseKodoOptions, named: int) -> None:
        self._speech_in = options.speech_in
        spellings: dict[Speech, str] = {}
        standard = {typed: spellings.setdefault(self._speech_in(typed), typed) for typed in options.every_keyword}

        def spelt(keywords: Iterable[str]) -> tuple[str, ...]:
            return tuple(dict.fromkeys(standard[typed] for typed in keywords))

        self.all = tuple(spellings.values())
        self.shared = spelt(options.keywords)
        self.hands = {seat: spelt(self.shared + options.personal.get(seat, ())) for seat in range(1, named + 1)}
        self._by_first_token: dict[str, list[tuple[Speech, str]]] = {}
        for speech in sorted(spellings, key=len, reverse=True):
            self._by_first_token.setdefault(speech[0], []).append((speech, spellings[speech]))

    def hand(self, seat: Seat | None) -> tuple[str, ...]:
        """A named player has the shared keywords and their own. Anyone else may use any."""
        return self.hands.get(seat, self.all) if seat else self.all

    def first_in(self, text: str, hand: Collection[str]) -> str | None:
        """The earliest of these keywords in a message, and the longer of two that start together."""
        if text in hand:
            return text
        speech = self._speech_in(text)
        for place, token in enumerate(speech):
            for wanted, keyword in self._by_first_token.get(token, ()):
                if keyword in hand and speech[place : place + len(wanted)] == wanted:
                    return keyword
        return None
