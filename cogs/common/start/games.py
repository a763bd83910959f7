"""`/games`: browse, learn and start."""

from discord import app_commands

from bot.app import Huzzah
from bot.interactions.cog import Cog, answered, control
from bot.interactions.game_cog import GameCog
from bot.interactions.policy import rulesets_to_offer
from bot.interactions.reply import Reply
from bot.interactions.starting import can_start_here
from bot.ui.guide import guide_screen
from bot.ui.screen import Row, Screen
from cogs.common.game_choices import all_games_button, computer_menu, games_on
from cogs.common.start.catalogue import catalogue_screen
from data import servers


class Games(Cog):
    """This cog lets people browse the games, read their rules and open a table."""

    @app_commands.command(description="Browse the games, learn one and start it")
    @answered
    async def games(self, reply: Reply) -> None:
        await reply.private(await self._catalogue(reply))

    @control("games")
    async def back(self, reply: Reply) -> None:
        if reply.values:
            await self.turn_page(reply, reply.values[0], can_start_here(reply, reply.values[0]), "lesson")
        else:
            await reply.show(await self._catalogue(reply))

    @control("rules")
    async def open_guide(self, reply: Reply, game: str, page: str) -> None:
        await reply.private(guide_screen(self.services.screens[game], page))

    @control("page")
    async def turn_page(self, reply: Reply, game: str, can_start: int, page: str) -> None:
        screens = self.services.screens[game]
        offers = rulesets_to_offer(await servers.settings(self.database, reply.guild_id or 0), screens)
        await reply.show(
            guide_screen(screens, page, can_start=bool(can_start), offers=offers, in_dm=not reply.guild_id)
        )

    @control("levels")
    async def offer_levels(self, reply: Reply, game: str) -> None:
        screens, settings = self.services.screens[game], await servers.settings(self.database, reply.guild_id or 0)
        menu = computer_menu(screens, rulesets_to_offer(settings, screens)[0])
        await reply.private(Screen([f"### {screens.heading}", menu, Row([all_games_button()])], screens.colour))

    @control("new")
    async def open_table(self, reply: Reply, game: str) -> None:
        level, _, ruleset = "".join(reply.values).partition(":")
        await self._start(reply, game, computer=level, ruleset=ruleset)

    @control("new-with")
    async def open_table_with(self, reply: Reply, game: str, ruleset: str) -> None:
        await self._start(reply, game, ruleset=ruleset)

    async def _start(self, reply: Reply, game: str, **given: str) -> None:
        if isinstance(cog := self.services.client.get_cog(game), GameCog):
            await cog.start(reply, {name: value for name, value in given.items() if value})

    async def _catalogue(self, reply: Reply) -> Screen:
        return catalogue_screen(await games_on(self.services, reply), in_server=bool(reply.guild_id))


async def setup(bot: Huzzah) -> None:
    await bot.add_cog(Games(bot))
