"""Posts each result in the channel that a server keeps for them."""

from bot.delivery.reminders import at_most_once
from bot.discord_api.audiences import is_open_to_readers_of
from bot.discord_api.pacing import Priority
from bot.discord_api.sender import nonce, recovery_id
from bot.host.change import Change
from bot.host.progress import MINUTE
from bot.host.table import Table
from bot.interactions.cog import Cog, timer
from bot.ui import results
from bot.ui.screen import Button, Link, Row, Screen, control_id
from bot.ui.screens import AnyScreens
from bot.ui.text import ShownNames, lines, link
from cogs.common.language import language_of_guild
from data import servers, timers
from data.timers import Timer
from rules.core.events import Outcome
from rules.core.i18n import tr, using_language

RESULT = "post-result"


class ResultsChannel(Cog):
    """This cog posts a short result for each game that the channel's readers could have watched."""

    async def on_lifecycle(self, change: Change) -> None:
        table, guild_id = change.table, change.table.row.guild_id
        if not change.ended_the_game or table.rules.options_model.hide_table(table.option_values()):
            return
        if (await servers.settings(self.database, guild_id)).results_channel not in (None, table.row.channel_id):
            timers.put(change.batch, RESULT, str(table.id), change.now, guild_id=guild_id)

    @timer(RESULT)
    async def on_due(self, due: Timer) -> None:
        async with self.host.reading(int(due.key)) as table:
            row, outcome, sender = table.row, table.game.outcome, self.services.sender
        settings = await servers.settings(self.database, row.guild_id)
        guild, channel_id = self.services.client.get_guild(row.guild_id), settings.results_channel
        if not (guild and channel_id and outcome) or outcome.is_abandoned:
            return
        with sender.sending(Priority.BOARD, guild.id), using_language(language_of_guild(guild, settings)):
            if is_open_to_readers_of(await sender.find_channel(row.channel_id), guild.get_channel(channel_id)):
                screen = _result_screen(self.services.screens[row.game], table, outcome)
                await at_most_once(self._post_once(guild.id, channel_id, screen, due))

    async def _post_once(self, guild_id: int, channel_id: int, screen: Screen, due: Timer) -> None:
        """A late timer may have run before a crash, so long ago that Discord has forgotten its nonce."""
        sender, identity = self.services.sender, nonce(RESULT, due.key)
        may_be_there = due.failures or self.host.now() - due.due > MINUTE
        if not (may_be_there and recovery_id(identity) in await sender.find_recent(channel_id, guild_id)):
            await sender.send(channel_id, screen, identity, guild_id=guild_id, recovery_id=recovery_id(identity))


def _result_screen(screens: AnyScreens, table: Table, outcome: Outcome) -> Screen:
    heading = lines(
        f"### {results.emblem(outcome)} {outcome.verdict(ShownNames(table.names))}",
        f"{screens.heading}: {results.cause(table, outcome)}",
    )
    buttons: list[Button | Link] = [
        Button(tr("Replay"), control_id("step", table.id, 0, "")),
        Link(tr("Go to the table"), link(table.row.guild_id, table.row.channel_id)),
    ]
    return Screen([heading, results.scores(screens, table, outcome), Row(buttons)], screens.colour)
