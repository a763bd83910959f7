"""Tells a person what has become of their search, or of their lobby."""

from functools import partial
from typing import Literal, TypeAlias

from bot.host.change import Change
from bot.host.lobby import MOST_FOR_A_USER
from bot.interactions.cog import Cog, timer
from bot.interactions.services import HasServices
from bot.ui.screen import Screen, alert
from cogs.common.game_choices import computer_button
from cogs.common.play import screens
from cogs.common.play.matching import PACES
from cogs.common.play.messenger import Messenger
from cogs.common.play.panels import Panels
from cogs.common.play.terms import is_there, pace_of
from data import people, searches, timers
from data.database import Batch
from data.searches import Search
from data.timers import Timer
from rules.core.i18n import tr

NOTICE, LOBBY_EXPIRED = "play-notice", "lobby-expired"

Reason: TypeAlias = Literal["found", "expired", "missed", "busy", "full"]


def notify(batch: Batch, search: Search, reason: Reason, now: float) -> None:
    key = f"{search.guild_id}:{search.user_id}:{search.channel_id}:{search.pace}:{search.game}:{reason}"
    timers.put(batch, NOTICE, key, now, guild_id=search.guild_id, user_id=search.user_id)


class Notices(Cog):
    """This cog sends each notice from a timer, which was set in the transaction that it tells of."""

    def __init__(self, bot: HasServices, messenger: Messenger, panels: Panels) -> None:
        super().__init__(bot)
        self._messenger, self._panels = messenger, panels

    @timer(NOTICE)
    async def on_notice(self, due: Timer) -> None:
        *ids, pace, game, reason = due.key.split(":")
        guild_id, user_id, channel_id = map(int, ids)
        if not (guild := self.services.client.get_guild(guild_id)):
            return
        tell = partial(self._messenger.tell, guild, [user_id], channel_id, cause=due)
        if reason == "found":
            search = await searches.find(self.database, guild_id, user_id, pace)
            if search and search.match_id and not is_there(search):
                await tell(partial(self._question, search), seconds_shown=PACES[pace].time_to_answer)
            return

        def ending() -> str:
            return f"{screens.game_name(self.services.screens, game)}: {_why_it_ended(reason)}"

        await self._panels.redraw(guild, user_id, ending)
        await tell(lambda: alert(ending(), screens.find_button(tr("Look again"), guild_id, channel_id, pace, game)))

    async def on_lifecycle(self, change: Change) -> None:
        row, before = change.table.row, change.before
        if (before.status, row.status) == ("lobby", "cancelled") and before.deadline and before.deadline <= change.now:
            timers.put(change.batch, LOBBY_EXPIRED, str(row.id), change.now, guild_id=row.guild_id)

    @timer(LOBBY_EXPIRED)
    async def on_lobby_expired(self, due: Timer) -> None:
        async with self.host.reading(int(due.key)) as table:
            row, game = table.row, self.services.screens[table.row.game]

        def draw() -> Screen:
            text = tr("{game}: your lobby has closed, because the game did not start in time.", game=game.heading)
            find = screens.find_button(tr("Find a game"), row.guild_id, row.channel_id, pace_of(table.clock), row.game)
            return alert(text, *([] if game.rules.conversational else [find]), *computer_button(game))

        if row.creator_id and (guild := self.services.client.get_guild(row.guild_id)):
            willing = await people.open_to_pings(self.database, [row.creator_id])
            await self._messenger.tell(guild, willing, None if table.is_hidden else row.channel_id, draw, due)

    def _question(self, search: Search) -> Screen:
        return alert(screens.presence_question(self.services.screens, search), *screens.presence_buttons(search))


def _why_it_ended(reason: str) -> str:
    return {
        "expired": tr("I found no players in time, so I have stopped looking."),
        "missed": tr("You did not answer in time, so I have stopped looking."),
        "busy": tr(
            "You are at {most} open tables, the limit. See /table list, and leave or finish one.", most=MOST_FOR_A_USER
        ),
        "full": tr("I found players, but there was no room for another table. Try another channel."),
    }[reason]
