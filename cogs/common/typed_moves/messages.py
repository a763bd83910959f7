"""Moves typed as a DM, or as a reply to the bot in a table's channel."""

import logging
from contextlib import ExitStack, suppress
from functools import partial

import discord
from cachetools import LRUCache

from bot.app import Huzzah
from bot.delivery.channels import Channel
from bot.discord_api.errors import Undelivered
from bot.discord_api.sender import DM, nonce
from bot.host.host import AlreadyCounted
from bot.host.table import Person, Table
from bot.host.tasks import Locks
from bot.interactions.cog import Cog
from bot.interactions.interpreter import Interpreter, NotPlayable, Reading, TypedMove
from bot.interactions.moving import refuse_if_damaged, tables_for
from bot.interactions.router import explain
from bot.interactions.throttle import Throttle
from bot.ui.screen import Screen
from bot.ui.text import small
from cogs.common.typed_moves import answers
from cogs.common.typed_moves.answers import Answer, Kind
from cogs.common.typed_moves.replied_to import replies_to_a_person, replies_to_the_bot, table_replied_to
from data import people
from data.database import StoreError
from rules.core.i18n import N_, tr, using_language
from rules.core.refusals import Refusal

log = logging.getLogger(__name__)

REMEMBERED_IDS = 10_000
ANSWERS_A_MINUTE = {Kind.CHAT: 5, Kind.HELP: 5, Kind.NEAR_MISS: 10, Kind.ILLEGAL: 10, Kind.FAULT: 10, Kind.QUESTION: 20}
"""To each person. A question is about a legal move, so only repeats of one text count. Receipts have no limit."""
FRESH_EDIT_SECONDS = 300
"""Pinning a message is an update too, and carries the time of its last edit."""
UNKNOWN_TABLE = N_("I cannot tell which table you were replying to.")
OLD_MESSAGE = N_("You edited an earlier message, and I cannot be sure which move it is for.")


class Typed(Cog):
    """This reads each person's messages in order. It answers them afterwards, so no move waits for an answer."""

    def __init__(self, bot: Huzzah) -> None:
        super().__init__(bot)
        self._interpreter, self._answers = Interpreter(self.services), Throttle(self.host.now)
        self._seen = LRUCache[int, None](REMEMBERED_IDS)
        self._refused = LRUCache[int, None](REMEMBERED_IDS)
        """The messages that have played nothing, so that an edit is only a correction."""
        self._played = LRUCache[int, tuple[int, int]](REMEMBERED_IDS)
        """The table and decision at which each message was played."""
        self._author_locks = Locks()

    async def on_dm(self, message: discord.Message) -> None:
        await self._hear(message)

    async def on_chat(self, message: discord.Message, channel: Channel) -> None:
        if message.reference and not replies_to_a_person(message):
            await self._hear(message)

    async def on_edit(self, message: discord.Message) -> None:
        if not message.edited_at or message.edited_at.timestamp() < self.host.now() - FRESH_EDIT_SECONDS:
            return
        if not message.guild:
            await self.on_dm(message)
        elif channel := self.services.channels.get(message.channel.id):
            await self.on_chat(message, channel)

    async def _hear(self, message: discord.Message) -> None:
        if (cause := _cause(message)) in self._seen or message.is_system():
            return
        self._seen[cause] = None
        with ExitStack() as until_answered:
            async with self._author_locks[message.author.id]:
                try:
                    answer = await self._act_on(message, until_answered)
                except AlreadyCounted:
                    return
                except Exception as error:
                    answer = Answer(Kind.FAULT, Screen([explain(error, message.id)]))
            if answer:
                await self._send(message, answer)

    async def _act_on(self, message: discord.Message, until_answered: ExitStack) -> Answer | None:
        tables, doubt = await self._tables_meant(message)
        if message.guild and not tables:
            return None
        language = await self.host.readers.language_of(message.author.id)
        until_answered.enter_context(using_language(tables[0].language if message.guild else language))
        if not message.guild and answers.asks_for_help(message.content):
            return answers.help_answer(list(dict.fromkeys(self.services.screens[table.row.game] for table in tables)))
        if not tables:
            await refuse_if_damaged(self.services, message.author.id, None)
            return answers.no_game()
        if message.edited_at:
            tables, doubt = self._narrow_for_edit(message, tables, doubt)
        sent_at = (message.edited_at or message.created_at).timestamp()
        typed = TypedMove(
            message.author.id, message.content, sent_at, bool(message.guild), doubt and tr(doubt), language
        )
        try:
            meant = await self._interpreter.interpret(typed, tables)
            if isinstance(meant, Screen):
                self._refused.pop(message.id, None)
                return Answer(Kind.QUESTION, meant)
            until_answered.enter_context(self.services.deliveries.holding(meant.table.id))
            return await self._play(message, meant)
        except NotPlayable as refusal:
            if not message.edited_at:
                self._refused[message.id] = None
            async with self.host.reading(refusal.reading.table.id):
                answer = _refusal(message, refusal.reading, among_several=len(tables) > 1)
            if answer and answer.by_dm and language is not tables[0].language:
                return answer._replace(by_dm=await self._reason_for_writer(typed, refusal.reading))
            return answer

    async def _reason_for_writer(self, typed: TypedMove, refused: Reading) -> Screen:
        with using_language(typed.language):
            reading = await self._interpreter.read_again(typed, refused)
            async with self.host.reading(reading.table.id):
                return answers.private_refusal(reading).screen

    async def _tables_meant(self, message: discord.Message) -> tuple[list[Table], str]:
        """Returns the tables that a message may be for, and any reason to doubt that it is for one of them."""
        user_id, channel_id = message.author.id, message.channel.id

        def takes_it(table: Table) -> bool:
            is_heard_elsewhere = table.rules.conversational and not table.is_in_dm
            is_playing = table.is_running and not is_heard_elsewhere and user_id in table.people_in().values()
            return is_playing and (not message.guild or table.row.channel_id == channel_id)

        tables = await tables_for(self.services, user_id, None, wanted=takes_it)
        if not message.reference or replies_to_a_person(message):
            return tables, ""
        here = channel.tables if message.guild and (channel := self.services.channels.get(channel_id)) else None
        if named := await table_replied_to(self.services, message, list(here or (table.id for table in tables))):
            return [table for table in tables if table.id == named], ""
        # It may be meant for a table that has ended.
        return tables if not message.guild or replies_to_the_bot(message) else [], UNKNOWN_TABLE

    def _narrow_for_edit(self, message: discord.Message, tables: list[Table], doubt: str) -> tuple[list[Table], str]:
        """An edit is played unasked only at the decision that the message was written for."""
        if played := self._played.get(message.id):
            if same := [table for table in tables if table.id == played[0]]:
                return same, "" if same[0].decision == played[1] else OLD_MESSAGE
        elif message.id in self._refused and all(t.row.asked_at <= message.created_at.timestamp() for t in tables):
            return tables, doubt
        return tables, OLD_MESSAGE

    async def _play(self, message: discord.Message, reading: Reading) -> Answer | None:
        person, table_id = Person(message.author.id, message.author.display_name), reading.table.id
        await self.services.deliveries.messages_of(table_id)  # Loaded before the move, it knows what is shown.
        if not message.guild:
            self.services.deliveries.note_typed(table_id, person.id)
        try:
            receipt = await self.host.change(table_id, partial(reading.play, person), _cause(message))
        except AlreadyCounted:
            raise
        except Refusal as refusal:
            reading.refusal = refusal
            raise NotPlayable(reading) from None
        self._played[message.id] = table_id, reading.decision
        if message.guild:
            return Answer(Kind.RECEIPT, Screen(["✅ " + tr("That counted.")]))
        with suppress(StoreError):  # The move is stored, so it must not be called lost.
            if await self._put_on_next_hand(table_id, person.id, receipt.text):
                return None
        return Answer(Kind.RECEIPT, Screen([receipt.text]))

    async def _put_on_next_hand(self, table_id: int, user_id: int, receipt: str) -> bool:
        """Returns whether a new hand will carry the receipt. One that is being sent already would come without it."""
        deliveries, takes_hands = self.services.deliveries, (await people.preferences(self.database, user_id)).dms
        async with self.host.reading(table_id) as table:
            if deliveries.is_delivering(table_id) or not (takes_hands or table.is_in_dm):
                return False
            return deliveries.carry_receipt(table, user_id, receipt)

    async def _send(self, message: discord.Message, answer: Answer) -> None:
        sender, screen, user_id = self.services.sender, answer.screen, message.author.id
        if most := ANSWERS_A_MINUTE.get(answer.kind):
            topic = hash(message.content) if answer.kind is Kind.QUESTION else None
            if (given := self._answers.use((user_id, answer.kind, topic))) > most:
                return
            if given == most:
                screen = Screen([*screen.parts, small(tr(answers.SLOW_DOWN))])
        elif message.guild:
            with suppress(Undelivered):
                await sender.react(message.channel.id, message.id, "✅")
                return
        guild_id, identity = message.guild.id if message.guild else DM, nonce(_cause(message))
        try:
            await sender.send(message.channel.id, screen, identity, reply_to=message.id, guild_id=guild_id)
        except Undelivered as undelivered:
            log.warning("Message %d could not be answered: %s", message.id, undelivered)
        if answer.by_dm:
            with suppress(Undelivered):  # The channel has been told of another way to see it.
                await sender.send_dm(user_id, answer.by_dm, nonce(identity, "reason"))


def _refusal(message: discord.Message, reading: Reading, *, among_several: bool) -> Answer | None:
    """In the channel, chat gets no answer."""
    if not message.guild:
        return answers.private_refusal(reading, among_several=among_several)
    may_be_chat = reading.screens.needs_confirming(reading.move or "", in_public=True)
    if reading.is_chat or (may_be_chat and not reading.table.awaits(message.author.id)):
        return None
    return answers.public_refusal(reading)


def _cause(message: discord.Message) -> int:
    """The id that makes a message count once. Each edit gets its own, which is like a Discord id of that moment."""
    if not message.edited_at:
        return message.id
    return discord.utils.time_snowflake(message.edited_at) + int(nonce(message.id, message.content), 16) % 2**22


async def setup(bot: Huzzah) -> None:
    await bot.add_cog(Typed(bot))
