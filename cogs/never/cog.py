from contextlib import suppress
from copy import copy
from functools import partial

from discord import app_commands

from bot.api import (
    DAY,
    Batch,
    Change,
    ChannelAlert,
    GameCog,
    Huzzah,
    NoSuchTable,
    Reply,
    Screen,
    Timer,
    Undelivered,
    alert_people,
    answered,
    at_most_once,
    control,
    find_language,
    nonce,
    timer,
)
from bot.ui.text import countdown
from cogs.never import log, offers, pledge_screens, pledges, striking
from cogs.never.pledges import CHEER_STRUCK, DUE, NEARLY_DUE, OFFERS, PLEDGES, Offer, Pledge
from cogs.never.screens import NeverScreens
from rules.core.i18n import tr, using_language
from rules.core.refusals import Illegal
from rules.never.events import Revealed


class NeverCog(GameCog):
    """This cog keeps pledges and offers of help, shows the log, and lets moderators strike a statement."""

    screens = NeverScreens()

    async def on_moves(self, change: Change) -> None:
        table = change.table
        for event in change.events:
            if not (isinstance(event, Revealed) and event.pledge_days):
                continue
            pledge = Pledge(
                words=event.stated.statement.words,
                is_whole=event.stated.statement.is_whole,
                language=table.language.code,
                days=event.pledge_days,
                due=change.now + event.pledge_days * DAY,
                guild_id=table.row.guild_id,
                channel_id=table.row.channel_id,
            )
            if user_id := table.seats[event.stated.speaker - 1].user_id:
                pledges.save(change.batch, user_id, pledges.pledge_key(table.id, event.stated.number), pledge)

    async def before_user_erased(self, user_id: int) -> None:
        batch = Batch()
        for key in await PLEDGES.of(self.database, user_id):
            OFFERS.delete_with_key(batch, key)
        if batch.statements:
            await self.database.commit(batch)

    @app_commands.command(name="pledges", description="Your pledges: mark one done, extend it or let it go")
    @answered
    async def pledges_command(self, reply: Reply) -> None:
        await self._list(reply)

    @app_commands.command(name="strike", description="For moderators: take a statement out of view")
    @answered
    async def strike_command(self, reply: Reply) -> None:
        channel, statements = self.services.channels.get(reply.channel_id), []
        for table_id in channel.tables_of(self.key) if channel else []:
            with suppress(NoSuchTable):
                async with self.host.reading(table_id) as table:
                    statements.append(striking.choices(table, reply.person))
        await reply.private(striking.question(*statements))

    @control("never-statements")
    async def offer_statements(self, reply: Reply, table_id: int) -> None:
        async with self.host.reading(table_id) as table:
            statements = striking.choices(table, reply.person)
        await reply.private(striking.question(statements))

    @control("never-strike")
    async def strike(self, reply: Reply) -> None:
        table_id, move = map(int, reply.values[0].split(":"))
        await self.host.change(table_id, lambda change: striking.strike(change, reply.person, move))
        await reply.show(tr("The statement is struck."))

    @control("never-log")
    async def show_log(self, reply: Reply, table_id: int, page: int) -> None:
        """Page 0 is a board's button. That board may be a private copy, which the log must not replace."""
        async with self.host.reading(table_id) as table:
            screen = log.log_screen(table, table.seats_by_user.get(reply.person.id), page)
        await (reply.show if page else reply.private)(screen)

    @control("never-help")
    async def offer_help(self, reply: Reply, table_id: int, number: int, is_sure: int) -> None:
        offer = partial(offers.offer, person=reply.person, number=number, is_sure=bool(is_sure))
        await (reply.show if is_sure else reply.private)(await self.host.change(table_id, offer))

    @control("never-withdraw-help")
    async def withdraw_help(self, reply: Reply, key: str) -> None:
        if key in await OFFERS.of(self.database, reply.person.id):
            OFFERS.put(batch := Batch(), reply.person.id, key, Offer(name=""))
            await self.database.commit(batch)
        await reply.show(tr("You have withdrawn your offer."))

    @control("never-own-pledges")
    async def open_pledges(self, reply: Reply) -> None:
        await reply.private(await self._listing(reply.person.id))

    @control("never-pledges")
    async def turn_page(self, reply: Reply, page: int) -> None:
        await self._list(reply, page=page)

    @control("never-pledge")
    async def settle(self, reply: Reply, deed: str, due: int, key: str) -> None:
        user_id, batch = reply.person.id, Batch()
        pledge = (await PLEDGES.of(self.database, user_id)).get(key)
        if not pledge or pledge.kept or (deed == "extend" and int(pledge.due) != due):
            await self._list(reply, tr("That pledge has changed since then. Here is how yours stand."))
        elif deed == "drop":
            await reply.update(pledge_screens.confirm_letting_go(key, pledge))
        elif deed == "delete":
            pledges.drop(batch, user_id, key)
            await self.database.commit(batch)
            await self._list(reply, tr("You have let that one go."))
        elif deed == "extend":
            pledge.due = max(pledge.due, self.host.now()) + pledge.days * DAY
            await self._save(user_id, key, pledge)
            await self._list(reply, tr("Extended. It is now due {when}.", when=countdown(pledge.due)))
        else:
            pledge.kept = deed
            await self._save(user_id, key, pledge)
            await reply.update(pledge_screens.congratulation(key, pledge))

    @control("never-cheer")
    async def cheer(self, reply: Reply, key: str) -> None:
        person = reply.person
        pledge = (await PLEDGES.of(self.database, person.id)).get(key)
        if not pledge or pledge.cheered:
            raise Illegal(tr("That pledge has had its cheer.") if pledge else tr("That pledge is gone."))
        with using_language(find_language(pledge.language)):
            screen = pledge_screens.cheer(person.name, pledge)
        try:
            pledge.cheer_id = await self.services.sender.send(pledge.channel_id, screen, nonce("cheer", key))
        except Undelivered:
            raise Illegal(tr("I could not post in that channel just now. The pledge still counts as kept.")) from None
        if key not in await PLEDGES.of(self.database, person.id):  # It was struck while the cheer was on its way.
            pledges.strike_cheer(batch := Batch(), pledge, self.host.now())
            await self.database.commit(batch)
            raise Illegal(tr("That pledge is gone."))
        pledge.cheered = True
        await self._save(person.id, key, pledge)
        await self._list(reply, tr("I have told {channel}.", channel=f"<#{pledge.channel_id}>"))

    async def _list(self, reply: Reply, notice: str = "", page: int = 0) -> None:
        await (reply.update if reply.message else reply.private)(await self._listing(reply.person.id, notice, page))

    async def _listing(self, user_id: int, notice: str = "", page: int = 0) -> Screen:
        own = await PLEDGES.of(self.database, user_id)
        offered = await self._offers_on([key for key, pledge in own.items() if not pledge.kept])
        return pledge_screens.listing(own, self.host.now(), page, notice, offered)

    async def _offers_on(self, keys: list[str]) -> dict[str, list[Offer]]:
        """Leaves out those that are withdrawn."""
        stored = await OFFERS.with_keys(self.database, keys)
        return {key: [offer for offer in offered if offer.name] for key, offered in stored.items()}

    async def _save(self, user_id: int, key: str, pledge: Pledge) -> None:
        batch = Batch()
        pledges.save(batch, user_id, key, pledge)
        await self.database.commit(batch)

    @timer(CHEER_STRUCK)
    async def redraw_cheer(self, timer: Timer) -> None:
        place, _, language = timer.key.partition(" ")
        channel_id, message_id = map(int, place.split(":"))
        with using_language(find_language(language)):
            screen = pledge_screens.struck_cheer()
        await at_most_once(self.services.sender.edit(channel_id, message_id, screen))

    @timer(offers.OFFERED)
    async def tell_of_offer(self, timer: Timer) -> None:
        table_id, number, _ = map(int, timer.key.split(":"))
        async with self.host.reading(table_id) as table:
            owner, row, language = offers.owner_of(table, number), copy(table.row), table.language
        key = pledges.pledge_key(table_id, number)
        offered = (await OFFERS.of(self.database, timer.user_id or 0)).get(key)
        if not (owner and offered and offered.name and (pledge := (await PLEDGES.of(self.database, owner)).get(key))):
            return
        with using_language(language):
            in_channel = ChannelAlert(row.guild_id, row.channel_id, offers.told_in_channel())
        await alert_people(self.services, timer, [owner], partial(offers.told_by_dm, offered, pledge), in_channel)

    @timer(NEARLY_DUE, DUE)
    async def remind(self, timer: Timer) -> None:
        user_id, now = timer.user_id or 0, self.host.now()
        pledge = (await PLEDGES.of(self.database, user_id)).get(timer.key)
        # After a long outage both fall due together, and one is enough.
        if not pledge or (timer.kind == NEARLY_DUE and pledge.due <= now):
            return
        offered = await self._offers_on([timer.key])
        with using_language(await self.host.readers.language_of(user_id)):
            screen = pledge_screens.reminder(timer.key, pledge, now, offered[timer.key])
        await at_most_once(self.services.notifier.by_dm(user_id, screen, nonce(timer.token)))


async def setup(bot: Huzzah) -> None:
    await bot.add_cog(NeverCog(bot))
