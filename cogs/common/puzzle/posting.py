"""Posts the puzzle each day in the channels that a server's managers have picked."""

import logging
from datetime import timedelta

from bot.discord_api.errors import UNKNOWN_CHANNEL, FailureAction, Undelivered
from bot.discord_api.pacing import Priority
from bot.discord_api.sender import nonce
from bot.host.scheduler import TryLater
from bot.interactions.cog import Cog, control, timer
from bot.interactions.reply import Reply
from bot.interactions.services import HasServices
from bot.languages import find_language
from bot.ui.screen import BRAND_COLOUR, Button, ChannelMenu, Parts, Row, Screen, control_id
from bot.ui.text import lines
from cogs.common.puzzle.screens import Daily, post_screen
from cogs.common.puzzle.supply import Supply, end_of
from cogs.common.server.settings import managed_server
from cogs.common.server.settings_screens import cannot_post_warning
from data import puzzles, servers, timers
from data.database import Batch
from data.servers import ServerSettings
from data.timers import Timer
from rules.core.i18n import tr, using_language

log = logging.getLogger(__name__)

POST = "puzzle-post"


class PuzzlePosts(Cog):
    """This cog keeps a timer for each channel that gets the daily puzzle, and has that page of `/settings`."""

    def __init__(self, bot: HasServices, supply: Supply) -> None:
        super().__init__(bot)
        self._supply = supply

    @control("settings-puzzle")
    async def show_page(self, reply: Reply) -> None:
        await reply.show(self._page(reply, await servers.settings(self.database, managed_server(reply))))

    @control("settings-set-puzzle")
    async def pick_channels(self, reply: Reply) -> None:
        guild_id, picked, batch = managed_server(reply), list(map(int, reply.values)), Batch()

        def alter(settings: ServerSettings) -> None:
            for channel_id in set(settings.puzzle_channels) - set(picked):
                timers.cancel(batch, POST, f"{guild_id}:{channel_id}")
            for channel_id in set(picked) - set(settings.puzzle_channels):
                timers.put(batch, POST, f"{guild_id}:{channel_id}", self.host.now(), guild_id=guild_id)
            settings.puzzle_channels = picked

        await reply.show(self._page(reply, await servers.change(self.database, guild_id, alter, batch)))

    @timer(POST)
    async def post(self, due: Timer) -> None:
        guild_id, channel_id = map(int, due.key.split(":"))
        settings, day = await servers.settings(self.database, guild_id), self._supply.today()
        if channel_id not in settings.puzzle_channels:
            return
        puzzle = await self._supply.puzzle(day)
        yesterday = await puzzles.solvers(self.database, guild_id, day - timedelta(days=1))
        guild, sender = self.services.client.get_guild(guild_id), self.services.sender
        try:
            with using_language(find_language(settings.language or str(guild.preferred_locale if guild else "en"))):
                screen = post_screen(Daily(day, puzzle, self.services.screens[puzzle.game]), yesterday)
                with sender.sending(Priority.BOARD, guild_id):
                    await sender.send(channel_id, screen, nonce(POST, due.key, due.token, day), guild_id=guild_id)
        except Undelivered as failure:
            if failure.action is FailureAction.LATER:
                raise TryLater from None
            log.info("The puzzle could not be posted in channel %d: %s", channel_id, failure)
            if failure.code == UNKNOWN_CHANNEL:
                return
        batch = Batch()
        timers.put(batch, POST, due.key, end_of(day), guild_id=guild_id)
        await self.database.commit(batch)

    def _page(self, reply: Reply, settings: ServerSettings) -> Screen:
        about = tr(
            "Pick a channel, and I post the puzzle there now and at each midnight UTC, "
            "with who solved the last one in this server. Nobody is pinged."
        )
        parts: Parts = [
            lines(f"## 🧩 {tr('Daily puzzle')}", about),
            ChannelMenu(tr("Not posted"), control_id("settings-set-puzzle"), settings.puzzle_channels),
            cannot_post_warning(self.services, managed_server(reply), settings.puzzle_channels),
            Row([Button(tr("Back"), control_id("settings"))]),
        ]
        return Screen(parts, BRAND_COLOUR)
