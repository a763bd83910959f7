"""Knows which language each person reads."""

from collections.abc import Callable, Iterable
from math import inf

from cachetools import TTLCache

from bot.languages import find_language
from data import people
from data.database import Database
from data.people import LanguageChoice
from rules.core.i18n import Language

PEOPLE_KEPT = 20_000
SHARED_SECONDS = 5
"""How long a choice is trusted where another process may change it."""


class Readers:
    """This gives the language that a person chose, or else the one that Discord last reported for them."""

    def __init__(self, database: Database, now: Callable[[], float]) -> None:
        self._database = database
        self._known = TTLCache[int, LanguageChoice](PEOPLE_KEPT, SHARED_SECONDS if database.shared else inf, timer=now)

    async def language_of(self, user_id: int) -> Language:
        return (await self.languages_of([user_id]))[user_id]

    async def languages_of(self, user_ids: Iterable[int]) -> dict[int, Language]:
        choices = await self._choices(user_ids)
        return {user_id: find_language(choice.chosen or choice.reported) for user_id, choice in choices.items()}

    async def note_reported(self, user_id: int, locale: str) -> Language:
        """Returns their language. English is the default, so nothing is stored of somebody who uses it."""
        choice, reported = (await self._choices([user_id]))[user_id], None if locale.startswith("en") else locale
        if reported != choice.reported:
            await self._store(user_id, choice._replace(reported=reported))
        return find_language(choice.chosen or reported)

    async def choice_of(self, user_id: int) -> LanguageChoice:
        return (await self._choices([user_id]))[user_id]

    async def choose(self, user_id: int, code: str | None) -> None:
        """With None, they follow Discord again."""
        await self._store(user_id, (await self.choice_of(user_id))._replace(chosen=code))

    def forget_user(self, user_id: int) -> None:
        self._known.pop(user_id, None)

    async def _choices(self, user_ids: Iterable[int]) -> dict[int, LanguageChoice]:
        cached = {user_id: self._known.get(user_id) for user_id in user_ids}
        stored = await people.languages(self._database, [user_id for user_id in cached if not cached[user_id]])
        return {key: choice or self._known.setdefault(key, stored[key]) for key, choice in cached.items()}

    async def _store(self, user_id: int, choice: LanguageChoice) -> None:
        await people.save_language(self._database, user_id, choice)
        self._known[user_id] = choice
