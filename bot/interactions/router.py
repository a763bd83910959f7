"""Sees that every interaction is answered, once and in time, and finds a control's handler by its id."""

import asyncio
import inspect
import logging
from collections import Counter
from collections.abc import Awaitable, Callable
from typing import TypeAlias

import discord

from bot import metrics
from bot.discord_api.components import REPEAT_MARK
from bot.discord_api.errors import DISCORD_ERRORS, describe, is_bug
from bot.host.host import HAS_STORED, Host
from bot.host.table import NOT_AT_TABLE
from bot.host.tasks import Locks, Tasks
from bot.interactions.reply import Reply
from bot.ui.text import escaped
from data.database import StoreError, Uncertain
from rules.core.refusals import Illegal, Refusal

log = logging.getLogger(__name__)

DEFER_AFTER = 1.5
"""Seconds, of Discord's three."""
MOST_WAITING = 8
"""Of one user's interactions, which are taken one at a time."""
NOT_STORED = "I could not save that, so it did not count. Nothing has changed; please try again in a moment."
NOT_SHOWN = "That counted, but I lost my database before I could show it. Try `/table show` in a moment."
UNCERTAIN = "I lost my database while saving that, so it may not have counted. Check with `/table show` in a moment."

Handler: TypeAlias = Callable[..., Awaitable[None]]


class Router:
    """This runs each interaction's handler, one at a time for each user, and turns any failure into an answer."""

    def __init__(self, host: Host | None = None) -> None:
        self._host = host
        self._controls: dict[str, tuple[Handler, dict[str, type[int | str]]]] = {}
        self._waiting = Counter[int]()
        self._user_locks = Locks()
        self._deferrals = Tasks()
        self._all_answered = asyncio.Event()
        self._all_answered.set()
        self._is_closing = False

    def add(self, name: str, handler: Handler) -> None:
        """The handler takes the reply and then the id's arguments, each an `int` or a `str`.

        If one is `table_id: int`, the handler is not called for a person whom that table is hidden from.
        """
        if name in self._controls:
            raise ValueError(f"Two controls are called {name}.")
        parameters = list(inspect.signature(handler).parameters.values())[1:]
        self._controls[name] = handler, {each.name: int if each.annotation is int else str for each in parameters}

    async def press(self, reply: Reply) -> None:
        name, _, rest = reply.custom_id.lstrip(REPEAT_MARK).partition(":")
        try:
            handler, kinds = self._controls[name]
            words = rest.split(":", len(kinds) - 1) if kinds else []
            arguments = {key: kinds[key](word) for key, word in zip(kinds, words, strict=True)}
        except (KeyError, ValueError):
            raise Illegal("That control no longer works. Try /table show, or /games.") from None
        table_id = arguments.get("table_id")
        if self._host and isinstance(table_id, int) and await self._host.is_hidden_from(table_id, reply.person.id):
            raise Illegal(NOT_AT_TABLE)
        await handler(reply, *arguments.values())

    async def answer(
        self, interaction: discord.Interaction[discord.Client], work: Callable[[Reply], Awaitable[None]]
    ) -> None:
        reply, user_id = Reply(interaction), interaction.user.id
        if self._is_closing:
            await _apologise(reply, "I am restarting, so that did not count. Please try again in a moment.")
        elif self._waiting[user_id] >= MOST_WAITING:
            await _apologise(reply, "Slow down a little: that did not count, as I am still on your earlier presses.")
        else:
            with metrics.ANSWER_SECONDS.time():
                await self._answer_in_turn(reply, user_id, work)

    async def close(self, grace: float) -> None:
        self._is_closing = True
        try:
            await asyncio.wait_for(self._all_answered.wait(), grace)
        except TimeoutError:
            log.warning("Stopping with %d interactions unanswered.", self._waiting.total())
        await self._deferrals.stop()

    async def _answer_in_turn(self, reply: Reply, user_id: int, work: Callable[[Reply], Awaitable[None]]) -> None:
        deferral = asyncio.get_running_loop().call_later(DEFER_AFTER, lambda: self._deferrals.start(reply.defer()))
        self._waiting[user_id] += 1
        self._all_answered.clear()
        HAS_STORED.set(False)
        try:
            async with self._user_locks[user_id]:
                await work(reply)
        except Exception as error:
            if isinstance(error, DISCORD_ERRORS) and not is_bug(error):
                log.warning("Interaction %d could not be answered: %s", reply.id, describe(error))
            elif isinstance(error, StoreError) and HAS_STORED.get():
                log.warning("%d was stored, but could not be shown: %s", reply.id, error)
                await _apologise(reply, NOT_SHOWN)
            else:
                await _apologise(reply, explain(error, reply.id))
        finally:
            deferral.cancel()
            self._waiting[user_id] -= 1
            if not self._waiting[user_id]:
                del self._waiting[user_id]
            if not self._waiting:
                self._all_answered.set()


def explain(error: Exception, cause: int) -> str:
    """What to tell the person whose press or message met this error."""
    if isinstance(error, Refusal):
        return escaped(str(error))
    metrics.ERRORS.labels("database" if isinstance(error, StoreError) else "bug").inc()
    if isinstance(error, Uncertain):
        log.warning("It is not known whether %d was stored: %s", cause, error)
        return UNCERTAIN
    if isinstance(error, StoreError):
        log.warning("Nothing was stored for %d: %s", cause, error)
        return NOT_STORED
    log.error("Error %d", cause, exc_info=error)
    return f"Something went wrong on my side. Whoever runs this bot can find it in the log as error `{cause}`."


async def _apologise(reply: Reply, text: str) -> None:
    try:
        await reply.private(text)
    except DISCORD_ERRORS as error:
        log.warning("Interaction %d could not be answered: %s", reply.id, describe(error))
