"""`/privacy`: what is stored, a copy of it, deleting it, and being left in peace."""

import asyncio
from collections.abc import AsyncIterator

from discord import app_commands
from discord.utils import time_snowflake, utcnow

from bot.app import Huzzah
from bot.host import erasure
from bot.host.loading import Damaged
from bot.host.progress import DAYS_KEPT_IN_DM, MINUTE
from bot.host.scheduler import TryLater
from bot.host.tasks import Locks
from bot.interactions.cog import Cog, answered, control, timer
from bot.interactions.reply import Reply
from bot.languages import language_name
from bot.ui.options import shown
from bot.ui.screen import BRAND_COLOUR, Beside, Button, Divider, Parts, Row, Screen, control_id
from bot.ui.text import lines, small
from cogs.common.export_files import export_files
from cogs.common.game_choices import by_title
from cogs.common.language import language_button
from cogs.common.server.departures import DAYS_KEPT
from data import people, personal, timers
from data.database import Batch, StoreError
from data.timers import Timer
from rules.core.i18n import current_language, ngettext, pgettext, tr
from rules.core.names import shown_name
from rules.core.words import listed

ERASE = "erase"
SWITCHES: dict[str, people.Preference] = {"pings": "pings", "dms": "dms", "heard": "heard", "alerts": "alerts_by_dm"}


class Privacy(Cog):
    """This cog lets a person see, export and delete their data, and choose how the bot may contact them."""

    def __init__(self, bot: Huzzah) -> None:
        super().__init__(bot)
        self._erasing = Locks()
        self._scrubbed_at = 0.0

    @app_commands.command(
        description="See, export or delete what I store about you, and turn pings, DMs or listening off"
    )
    @answered
    async def privacy(self, reply: Reply) -> None:
        await self.show(reply)

    @control("privacy")
    async def show(self, reply: Reply) -> None:
        chosen = await people.preferences(self.database, reply.person.id)
        listeners = listed(tr(game.rules.title) for game in by_title(self.services) if game.rules.conversational)
        pings = tr("I tell you of your moves, invitations and votes.") if chosen.pings else tr("I never notify you.")
        dms = tr("I send you your hands.") if chosen.dms else tr("I send you no DMs. Open your hand from the board.")
        if chosen.alerts_by_dm:
            alerts = tr("I tell you of your move by DM, or in the channel if that fails.")
        else:
            alerts = tr("In games without a hand, I tell you of your move in the channel.")
        if not listeners:
            heard = tr("No game listens to chat.")
        elif chosen.heard:
            heard = tr("{game} can count your keywords.", game=listeners)
        else:
            heard = tr("{game} ignores all that you say.", game=listeners)
        buttons = [
            Button(tr("Export mine"), control_id("export")),
            Button(tr("Delete mine…"), control_id("erase-ask"), "danger"),
        ]
        parts: Parts = [
            "## 🔒 " + tr("Privacy"),
            _what_is_stored(),
            Divider(),
            _switch(tr("Pings"), "pings", chosen.pings, pings),
            _switch(tr("DMs"), "dms", chosen.dms, dms),
            # Translators: whether games may listen to this person's chat.
            _switch(tr("Listening"), "heard", chosen.heard, heard),
            _switch(tr("Turn alerts by DM"), "alerts", chosen.alerts_by_dm, alerts)
            if chosen.pings and chosen.dms
            else None,
            Beside(f"**{tr('Language')}** · {language_name(current_language().code)}", language_button()),
            Row(buttons),
        ]
        await reply.show(Screen(parts, BRAND_COLOUR))

    @control("prefer")
    async def prefer(self, reply: Reply, choice: str, is_on: int) -> None:
        await people.prefer(self.database, reply.person.id, SWITCHES[choice], is_on)
        await self.show(reply)

    @control("export")
    async def export(self, reply: Reply) -> None:
        user_id = reply.person.id
        stored = await personal.export(self.database, user_id)
        hidden = {table_id async for table_id in self._hidden_from(user_id)}
        kept = {name: [row for row in rows if row.get("table_id") not in hidden] for name, rows in stored.items()}
        text = lines(
            tr("This is all that I store about you, from every server."),
            small(tr("A hidden game that you have not joined is always left out until it ends.")),
        )
        first, *others = await asyncio.to_thread(export_files, user_id, kept)
        await reply.private(Screen([text, first]))
        for file in others:  # Discord also limits the size of a whole message.
            await reply.private(Screen([file]))

    @control("erase-ask")
    async def ask_to_erase(self, reply: Reply) -> None:
        buttons = [
            Button(tr("Delete my data"), control_id("erase"), "danger"),
            Button(pgettext("my data", "Keep it"), control_id("privacy")),
        ]
        await reply.show(Screen([_warning(), Row(buttons)], BRAND_COLOUR))

    @control("erase")
    async def erase(self, reply: Reply) -> None:
        user_id = reply.person.id
        # The deletion removes this timer last of all, so it runs only if the deletion is cut short.
        timers.put(batch := Batch(), ERASE, str(user_id), self.host.now() + MINUTE, user_id=user_id)
        await self.database.commit(batch)
        await reply.update(tr("Deleting your data…"))
        try:
            await self._erase(user_id)
        except StoreError:
            await reply.update(tr("I could not finish just now. I will keep trying until your data is gone."))
        else:
            await reply.update("✅ " + tr("Your data is deleted. You are welcome to play again whenever you like."))

    async def _hidden_from(self, user_id: int) -> AsyncIterator[int]:
        """The hidden tables that hold something of theirs, though they have not joined."""
        for table_id in await personal.live_tables(self.database, user_id):
            table = await self.host.look_at(table_id)
            if not table or not table.is_open:
                continue
            if isinstance(table, Damaged):  # Its options cannot be trusted to say whether it is hidden.
                if not table.has_player(user_id):
                    yield table_id
            elif table.is_hidden and all(seat.user_id != user_id for seat in table.players):
                yield table_id

    async def _erase(self, user_id: int) -> None:
        async with self._erasing[user_id]:
            stamp = time_snowflake(utcnow(), high=True)
            for table_id in await personal.live_tables(self.database, user_id):
                # A delivery half way through would write to them, and might store their DM again.
                with self.services.deliveries.holding(table_id):
                    await erasure.withdraw(self.host, table_id, user_id, stamp)
            for cog in self.services.client.cogs.values():
                if isinstance(cog, Cog):
                    await cog.before_user_erased(user_id)
            await erasure.erase_person(self.host, user_id, stamp)
            for forget in self.host.on_user_erased:
                forget(user_id)

    @timer(ERASE)
    async def resume_erasing(self, timer: Timer) -> None:
        await self._erase(int(timer.key))

    @timer(erasure.SCRUB)
    async def scrub(self, timer: Timer) -> None:
        """At most once a minute, since moves wait for it."""
        if self.host.now() < (due := self._scrubbed_at + MINUTE):
            timers.put(batch := Batch(), timer.kind, timer.key, due)
            await self.database.commit(batch)
        elif await self.database.scrub():
            self._scrubbed_at = self.host.now()
        else:
            raise TryLater


def _what_is_stored() -> str:
    kept = [
        tr("Your Discord id, and your display name at each table that you join, are invited to or score at."),
        tr("Your moves, statements among them, with your results and ratings."),
        tr("What you say of a game after it, with any comment."),
        tr("What you save, such as pledges and sheets, the choices below, and the id of our DM."),
        tr("The language that you choose, and the one that Discord reports for you unless it is English."),
    ]
    limits = ngettext(
        "I never store chat: where a game listens, I keep only the keyword that scored. "
        "Anyone who can see a table's channel can replay it once it is over. "
        "A server's data goes {n} day after I leave it.",
        "I never store chat: where a game listens, I keep only the keyword that scored. "
        "Anyone who can see a table's channel can replay it once it is over. "
        "A server's data goes {n} days after I leave it.",
        DAYS_KEPT,
    )
    in_dm = ngettext(
        "A game in our DM is yours alone, and goes {n} day after it ends.",
        "A game in our DM is yours alone, and goes {n} days after it ends.",
        DAYS_KEPT_IN_DM,
    )
    return _bulleted(f"**{tr('What I store')}**", kept, f"{limits} {in_dm}")


def _warning() -> str:
    effects = [
        tr("You resign from your games and leave your lobbies."),
        tr("Your id, name, statements, own keywords, pledges, sheets and ratings are removed."),
        tr("What you said of your games is removed, with your comments."),
        tr("Other people keep their history, in which you become “{name}”.", name=shown_name(personal.NAMELESS)),
        tr("Your choices go too, so pings, DMs and listening are on again, and your language follows Discord."),
    ]
    limits = tr(
        "Messages that are already on Discord stay, and the operator's backups are not scrubbed. "
        "**This cannot be undone.**"
    )
    return _bulleted("### " + tr("Delete your data in every server?"), effects, limits)


def _bulleted(heading: str, items: list[str], after: str) -> str:
    return lines(heading, *(f"- {item}" for item in items)) + f"\n\n{after}"


def _switch(label: str, choice: str, is_on: int, meaning: str) -> Beside:
    button = Button(tr("Turn off") if is_on else tr("Turn on"), control_id("prefer", choice, int(not is_on)))
    return Beside(lines(f"**{label}** · {shown(bool(is_on))}", small(meaning)), button)


async def setup(bot: Huzzah) -> None:
    await bot.add_cog(Privacy(bot))
