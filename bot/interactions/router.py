"""Sees that every interaction is answered, once and in time, and finds a control's handler by its id."""

import asyncio
import inspect
import logging
import re
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import ExitStack, suppress
from functools import cache, partial
from typing import TypeAlias

import discord
from cachetools import LRUCache

from bot import metrics
from bot.discord_api.components import REPEAT_MARK
from bot.discord_api.errors import DISCORD_ERRORS, describe, is_bug
from bot.discord_api.installs import install_link
from bot.host.host import HAS_STORED, Host
from bot.host.table import NOT_AT_TABLE
from bot.host.tasks import Locks, Tasks
from bot.interactions.lag import GatewayLag
from bot.interactions.offers import OfferedForm, can_send, is_number, pressed_control
from bot.interactions.reply import BotAbsent, Reply
from bot.languages import find_language
from bot.ui.screen import Link, Row, Screen
from bot.ui.text import escaped
from data.database import StoreError, Uncertain
from rules.core.i18n import N_, tr, using_language
from rules.core.refusals import Illegal, Refusal

log = logging.getLogger(__name__)

DEFER_AFTER = 1.5
"""Seconds, of Discord's three."""
MOST_LAG_COUNTED = 1.4
"""However late it is, quick work gets a moment to answer in one request, and a form to open."""
FORMS_REMEMBERED = 1000
MOST_WAITING = 8
"""Of one user's interactions, which are taken one at a time."""
NO_LONGER_WORKS = N_("That control no longer works. Try /table show, or /games.")
NOT_STORED = N_("I could not save that, so it did not count. Nothing has changed; please try again in a moment.")
NOT_SHOWN = N_("That counted, but I lost my database before I could show it. Try `/table show` in a moment.")
UNCERTAIN = N_(
    "I lost my database while saving that, so it may not have counted. Check with `/table show` in a moment."
)
_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")

Handler: TypeAlias = Callable[..., Awaitable[None]]


class Router:
    """This runs each interaction's handler, one at a time for each user, and turns any failure into an answer."""

    def __init__(self, host: Host | None = None) -> None:
        self._host = host
        self._controls: dict[str, Handler] = {}
        self._argument_kinds = cache(_argument_kinds)  # Read at first use, since reading all slows each start.
        self._waiting = Counter[int]()
        self._open_forms = LRUCache[int, OfferedForm](FORMS_REMEMBERED)
        self._lag = GatewayLag()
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
        self._controls[name] = handler

    async def press(self, reply: Reply) -> None:
        """Runs a control's handler. Its failure is a bug only if the bot offered that control, with those values."""
        name, _, rest = reply.custom_id.lstrip(REPEAT_MARK).partition(":")
        try:
            kinds = self._argument_kinds(handler := self._controls[name])
            words = rest.split(":", len(kinds) - 1) if kinds else []
            arguments = {key: kinds[key](word) for key, word in zip(kinds, words, strict=True)}
        except (KeyError, ValueError):
            raise Illegal(tr(NO_LONGER_WORKS)) from None
        is_offered, table_id = self._is_offered(reply), arguments.get("table_id")
        if self._host and isinstance(table_id, int) and await self._host.is_hidden_from(table_id, reply.person.id):
            raise Illegal(tr(NOT_AT_TABLE))
        try:
            await handler(reply, *arguments.values())
        except (Refusal, StoreError, *DISCORD_ERRORS):
            raise
        except Exception as error:
            # A message can outlive the game or the page that its control names.
            is_outdated = isinstance(error, KeyError) and any(key in [*words, *reply.values] for key in error.args)
            if HAS_STORED.get() or (is_offered and not is_outdated):
                raise
            log.debug("Interaction %d did not fit the control %s: %s", reply.id, name, type(error).__name__)
            raise Illegal(tr(NO_LONGER_WORKS)) from None
        if not reply.is_answered:
            raise Illegal(tr(NO_LONGER_WORKS))

    async def answer(
        self, interaction: discord.Interaction[discord.Client], work: Callable[[Reply], Awaitable[None]]
    ) -> None:
        lag = self._lag.measure(interaction.id, discord.utils.utcnow().timestamp())
        defer_at = asyncio.get_running_loop().time() + DEFER_AFTER - min(lag, MOST_LAG_COUNTED)
        reply = Reply(interaction, defer_at)
        with using_language(find_language(str(interaction.locale))):  # Until their own choice has been read.
            if self._is_closing:
                await _apologise(reply, tr("I am restarting, so that did not count. Please try again in a moment."))
            elif self._waiting[reply.person.id] >= MOST_WAITING:
                await _apologise(
                    reply,
                    tr("Slow down a little: that did not count, because I am still working on your earlier presses."),
                )
            else:
                with metrics.ANSWER_SECONDS.time(), ExitStack() as until_answered:
                    await self._answer_in_turn(reply, defer_at, partial(self._in_their_language, until_answered, work))

    async def close(self, grace: float) -> None:
        self._is_closing = True
        try:
            await asyncio.wait_for(self._all_answered.wait(), grace)
        except TimeoutError:
            log.warning("Stopping with %d interactions unanswered.", self._waiting.total())
        await self._deferrals.stop()

    def _is_offered(self, reply: Reply) -> bool:
        """Refuses what no control could have sent. An id that is not on its message may only be stale."""
        if any(map(_UNSTORABLE.search, [reply.custom_id, *reply.values])):
            raise Illegal(tr(NO_LONGER_WORKS))
        if reply.interaction.type is discord.InteractionType.modal_submit:
            form = self._open_forms.get(reply.person.id)
            return form is not None and form.is_answered_by(reply)
        if (control := pressed_control(reply)) and not can_send(control, reply.values):
            raise Illegal(tr(NO_LONGER_WORKS))
        return control is not None

    async def _in_their_language(
        self, until_answered: ExitStack, work: Callable[[Reply], Awaitable[None]], reply: Reply
    ) -> None:
        with suppress(StoreError):  # The work will meet the same fault, if it matters.
            if self._host:
                language = await self._host.readers.note_reported(reply.person.id, str(reply.interaction.locale))
                until_answered.enter_context(using_language(language))
        await work(reply)

    async def _answer_in_turn(self, reply: Reply, defer_at: float, work: Callable[[Reply], Awaitable[None]]) -> None:
        user_id = reply.person.id
        deferral = asyncio.get_running_loop().call_at(defer_at, lambda: self._deferrals.start(reply.defer()))
        self._waiting[user_id] += 1
        self._all_answered.clear()
        HAS_STORED.set(False)
        try:
            async with self._user_locks[user_id]:
                await work(reply)
                if reply.opened_form:
                    self._open_forms[user_id] = OfferedForm.of(reply.opened_form)
        except BotAbsent as absent:
            invite = Link(tr("Add me to the server"), install_link(reply.interaction.application_id, absent.guild_id))
            await _apologise(reply, Screen([str(absent), Row([invite])]))
        except Exception as error:
            if isinstance(error, DISCORD_ERRORS) and not is_bug(error):
                log.warning("Interaction %d could not be answered: %s", reply.id, describe(error))
            elif isinstance(error, StoreError) and HAS_STORED.get():
                log.warning("%d was stored, but could not be shown: %s", reply.id, error)
                await _apologise(reply, tr(NOT_SHOWN))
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
        return tr(UNCERTAIN)
    if isinstance(error, StoreError):
        log.warning("Nothing was stored for %d: %s", cause, error)
        return tr(NOT_STORED)
    log.error("Error %d", cause, exc_info=error)
    return tr(
        "Something went wrong on my side. Whoever runs this bot can find it in the log as error `{id}`.", id=str(cause)
    )


def _argument_kinds(handler: Handler) -> dict[str, Callable[[str], int | str]]:
    _, *parameters = inspect.signature(handler).parameters.values()
    return {each.name: _number if each.annotation is int else str for each in parameters}


def _number(word: str) -> int:
    if not is_number(word):
        raise ValueError(word)
    return int(word)


async def _apologise(reply: Reply, text: Screen | str) -> None:
    try:
        await reply.private(text)
    except DISCORD_ERRORS as error:
        log.warning("Interaction %d could not be answered: %s", reply.id, describe(error))
