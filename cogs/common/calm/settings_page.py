"""The page of `/settings` that keeps a channel calm."""

from bot.interactions.cog import Cog, control
from bot.interactions.reply import Reply
from bot.ui.options import shown
from bot.ui.screen import BRAND_COLOUR, Beside, Button, ChannelMenu, Parts, Row, Screen, control_id
from bot.ui.text import lines, small
from cogs.common.calm.index import redraw_index
from cogs.common.server.settings import managed_server
from cogs.common.server.settings_screens import cannot_post_warning
from data import servers
from data.database import Batch
from data.servers import ServerSettings
from rules.core.i18n import tr


class CalmSettings(Cog):
    """This cog lets a server's managers choose where tables, their index and their results go."""

    @control("settings-calm")
    async def show_page(self, reply: Reply) -> None:
        await reply.show(self._page(reply, await servers.settings(self.database, managed_server(reply))))

    @control("settings-set-calm")
    async def set_one(self, reply: Reply, name: str) -> None:
        guild_id, picked = managed_server(reply), next(map(int, reply.values), None)

        def alter(settings: ServerSettings) -> None:
            match name:
                case "threads-on":
                    settings.threads = "always"
                case "threads-off":
                    settings.threads = "optional"
                case "index":
                    settings.index_channel = picked
                case "results":
                    settings.results_channel = picked

        redraw_index(batch := Batch(), guild_id, self.host.now())
        await reply.show(self._page(reply, await servers.change(self.database, guild_id, alter, batch)))

    def _page(self, reply: Reply, settings: ServerSettings) -> Screen:
        has_threads, picked = settings.threads == "always", (settings.index_channel, settings.results_channel)
        switch = Button(
            tr("Turn off") if has_threads else tr("Turn on"),
            control_id("settings-set-calm", "threads-off" if has_threads else "threads-on"),
        )
        threads = f"**{tr('Threads')}** · {shown(has_threads)}"
        parts: Parts = [
            f"## 🤫 {tr('Calm channel')}",
            Beside(lines(threads, small(tr("Every table with turns gets a new thread"))), switch),
            lines(f"**{tr('Open tables')}**", small(tr("One message lists them, and I keep it up to date. Pin it."))),
            _channel_menu("index", settings.index_channel),
            lines(f"**{tr('Results')}**", small(tr("I post the result of each game there."))),
            _channel_menu("results", settings.results_channel),
            cannot_post_warning(self.services, managed_server(reply), picked),
            small(tr("Hidden games are left out, and so are tables that some of the channel's readers cannot see.")),
            Row([Button(tr("Back"), control_id("settings"))]),
        ]
        return Screen(parts, BRAND_COLOUR)


def _channel_menu(name: str, channel_id: int | None) -> ChannelMenu:
    return ChannelMenu(tr("Not posted"), control_id("settings-set-calm", name), [channel_id] if channel_id else [], 1)
