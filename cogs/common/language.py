"""`/language`, and what the other cogs need in order to offer a language or answer in the right one."""

import discord
from discord import app_commands

from bot.app import Huzzah
from bot.host.readers import SHARED_SECONDS
from bot.interactions.cog import Cog, answered, control
from bot.interactions.moving import tables_for
from bot.interactions.policy import server_language, server_of
from bot.interactions.reply import Reply
from bot.interactions.table_reply import REDRAW
from bot.languages import closest_code, find_language, language_codes, language_name
from bot.ui.screen import BRAND_COLOUR, Button, Choice, Menu, Parts, Row, Screen, control_id
from bot.ui.text import lines, small
from cogs.common.game_choices import all_games_button
from data import servers, timers
from data.database import Batch, Database
from rules.core.i18n import Language, current_language, tr, using_language

FOLLOW_DISCORD = "discord"


class Languages(Cog):
    """This cog lets a person choose the language of all that only they see."""

    @app_commands.command(description="Choose the language of your own screens and DMs")
    @answered
    async def language(self, reply: Reply) -> None:
        await self.show(reply)

    @control("language")
    async def show(self, reply: Reply) -> None:
        chosen = (await self.host.readers.choice_of(reply.person.id)).chosen
        choices = [following_discord(str(reply.interaction.locale), chosen), *language_choices(chosen)]
        parts: Parts = [
            lines(
                "## 🌐 " + tr("Your language"),
                tr("It is used in your DMs and in all that only you see. A board stays in its table's language."),
            ),
            Menu(tr("Language"), control_id("set-language"), choices),
            small(tr("An AI model wrote the translations, and no native speaker has reviewed them.")),
            Row([all_games_button()]),
        ]
        await reply.show(Screen(parts, BRAND_COLOUR))

    @control("set-language")
    async def choose(self, reply: Reply) -> None:
        await self.host.readers.choose(reply.person.id, picked_language(reply))
        await self._redraw_hands(reply)
        with using_language(await self.host.readers.language_of(reply.person.id)):
            await self.show(reply)

    async def _redraw_hands(self, reply: Reply) -> None:
        deliveries, batch = self.services.deliveries, Batch()
        for table in await tables_for(self.services, reply.person.id, None, reply.channel_id):
            if self.host.shards.holds(guild_id := table.row.guild_id):
                hands = (await deliveries.messages_of(table.id)).stored.hands
                if hand := hands.get(table.seats_by_user.get(reply.person.id, 0)):
                    hand.digest = ""  # At a large table of chat, a hand is otherwise redrawn only when it scores.
                deliveries.enqueue(table.id)
            else:  # The process that delivers it trusts the old choice for a moment longer.
                timers.put(batch, REDRAW, str(table.id), self.host.now() + SHARED_SECONDS, guild_id=guild_id)
        if batch.statements:
            await self.database.commit(batch)


def language_button() -> Button:
    """Its globe is for somebody who cannot read the language that they are shown."""
    return Button(tr("Language"), control_id("language"), emoji="🌐")


def language_choices(chosen: str | None) -> list[Choice]:
    return [Choice(language_name(code), code, chosen=code == chosen) for code in language_codes()]


def following_discord(locale: str, chosen: str | None) -> Choice:
    """The choice of no language. It names the one that Discord's `locale` then gives."""
    # Translators: use whichever language is set in Discord.
    return Choice(tr("Follow Discord"), FOLLOW_DISCORD, language_name(closest_code(locale)), chosen=not chosen)


def picked_language(reply: Reply) -> str | None:
    return None if reply.values[0] == FOLLOW_DISCORD else closest_code(reply.values[0])


async def language_of_server(database: Database, reply: Reply) -> Language:
    return find_language(server_language(await servers.settings(database, server_of(reply)), reply))


def language_of_guild(guild: discord.Guild, settings: servers.ServerSettings) -> Language:
    """As `language_of_server`, for a message that answers no interaction."""
    return find_language(settings.language or str(guild.preferred_locale))


def is_on_public_message(reply: Reply) -> bool:
    return bool(reply.guild_id) and not reply.is_on_private_message


def language_to_redraw(reply: Reply, public: Language) -> Language:
    """For the message whose control was used: `public` if everybody sees it, and otherwise the presser's own."""
    return public if is_on_public_message(reply) else current_language()


async def setup(bot: Huzzah) -> None:
    await bot.add_cog(Languages(bot))
