"""The base of a game's cog: `/<game> start`, `move` and `rules`."""

from collections.abc import Mapping
from functools import partial
from typing import ClassVar

import discord
from discord import app_commands
from pydantic import JsonValue

from bot.discord_api.internals import make_command_group
from bot.host.change import Change
from bot.host.opening import NewTable
from bot.host.play import seat_for
from bot.host.table import Person, Table
from bot.interactions.cog import Cog, Interaction, answered
from bot.interactions.interpreter import Interpreter, TypedMove
from bot.interactions.moving import refuse_if_damaged, tables_for
from bot.interactions.policy import defaults_in, rulesets_to_offer, server_language
from bot.interactions.reply import Reply
from bot.interactions.services import HasServices
from bot.interactions.start_command import OPPONENTS, Argument, Parameter, parameters_of, start_command
from bot.interactions.starting import can_start_here, new_table_here, start_table
from bot.ui.guide import guide_screen
from bot.ui.options import options_of
from bot.ui.scene import Scene
from bot.ui.screen import MOST_IN_A_MENU, Screen
from bot.ui.screens import AnyScreens
from bot.ui.text import clipped, length
from data import servers
from rules.core.computer import LEVELS
from rules.core.game import View
from rules.core.i18n import current_language, tr, using_language
from rules.core.refusals import Illegal, Refusal
from rules.core.rulesets import has_rulesets
from rules.core.translated_vocabulary import typing_in


class GameCog(Cog):
    """This gives a game its slash commands. Any `@app_commands.command()` of a subclass joins the game's group."""

    screens: ClassVar[AnyScreens]

    def __init_subclass__(cls) -> None:
        make_command_group(cls, cls.screens.rules.key, cls.screens.rules.title)

    def __init__(self, bot: HasServices) -> None:
        super().__init__(bot)
        self.rules, self.key = self.screens.rules, self.screens.rules.key
        self._interpreter = Interpreter(self.services)
        if self.app_command:
            description = clipped(self.screens.blurb, 100)
            self.app_command.add_command(start_command(description, self.start_parameters(), self._on_start))

    async def on_moves(self, change: Change) -> None:
        """Override it to add to the transaction of this game's moves, by `change.events` and `change.batch`."""

    def on_table_changed(self, table: Table) -> None:
        """Override it to hear of each stored change to a table of this game."""

    def on_table_loaded(self, table: Table) -> None:
        """Override it to hear of a table that is read again, as it is after another process has changed it."""

    async def catch_up(self, table_id: int) -> None:
        """Override it to read the chat that a table has missed. The host awaits it before the game ends on time."""

    async def saved_options(self, user_id: int) -> dict[str, JsonValue]:
        """Override it to give a person who sits down their own values of the options that go by seat."""
        return {}

    def start_parameters(self) -> dict[str, Parameter]:
        return parameters_of(self.rules)

    def opening(self, reply: Reply, given: Mapping[str, Argument]) -> NewTable:
        """The table that these arguments of `/<game> start` ask for."""
        new_table, model = new_table_here(reply, self.key), self.rules.options_model
        new_table.options = {
            option.key: model.read_typed(option.key, str(given[option.key]))
            for option in options_of(model)
            if option.key in given
        }
        new_table.ruleset = str(given["ruleset"]) if "ruleset" in given and has_rulesets(self.rules) else None
        new_table.clock = str(given["clock"]) if "clock" in given else None
        new_table.guests = [_guest(reply, given[name]) for name in OPPONENTS if name in given]
        if level := given.get("computer", LEVELS[0] if new_table.is_in_dm else None):
            new_table.computers = [str(level)] * max(1, self.screens.seats_against_computer - 1 - len(new_table.guests))
        return new_table

    async def default_options(self, reply: Reply) -> dict[str, JsonValue]:
        """Returns the options that the server's settings and language give a table that is opened here."""
        settings = await servers.settings(self.database, new_table_here(reply, self.key).guild_id)
        saved = defaults_in(settings, self.screens)
        return self.rules.language_defaults(server_language(settings, reply), saved) | saved

    async def start(self, reply: Reply, given: Mapping[str, Argument]) -> None:
        await start_table(self.services, reply, self.opening(reply, given), in_thread=bool(given.get("thread")))

    @app_commands.command(name="rules", description="Learn the game on one screen")
    @answered
    async def show_rules(self, reply: Reply) -> None:
        offers = rulesets_to_offer(await servers.settings(self.database, reply.guild_id or 0), self.screens)
        can_start, in_dm = can_start_here(reply, self.key), not reply.guild_id
        await reply.private(guide_screen(self.screens, "lesson", can_start=can_start, offers=offers, in_dm=in_dm))

    @app_commands.command(description="Type a move. Only you see what you type")
    @app_commands.describe(move="The move that you want to play")
    @answered
    async def move(self, reply: Reply, move: app_commands.Range[str, 1, 2000]) -> None:
        tables = await self._tables_to_move_at(reply)
        if not tables:
            await refuse_if_damaged(self.services, reply.person.id, reply.guild_id, self.key)
            raise Illegal(self._not_playing(in_server=bool(reply.guild_id)))
        meant = await self._interpreter.interpret(TypedMove(reply.person.id, move, self.host.now()), tables)
        if isinstance(meant, Screen):
            await reply.private(meant)
            return
        async with self.services.table_reply(reply, meant.table.id) as table_reply:
            receipt = await self.host.change(meant.table.id, partial(meant.play, reply.person), reply.id)
            if meant.table.is_in_dm:
                self.services.deliveries.note_typed(meant.table.id, reply.person.id)
            # An answer can be edited for free, so the next hand need not wait for the rate limit.
            shows_hand = self.screens.deals_hands and not meant.table.is_in_dm
            await (table_reply.open_private if shows_hand else reply.private)(receipt.text)

    @move.autocomplete("move")
    async def _suggest_moves(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        for found in (await self._tables_to_move_at(Reply(interaction)))[:1]:
            language = await self.host.readers.note_reported(interaction.user.id, str(interaction.locale))
            async with self.host.reading(found.id) as table:
                with using_language(language):
                    return self._suggestions(table, interaction.user.id, typed.strip())
        return []

    def _suggestions(self, table: Table, user_id: int, typed: str) -> list[app_commands.Choice[str]]:
        seat = seat_for(table, user_id)
        scene: Scene[View] = Scene.of(table, seat)
        labels = {move: self.screens.suggestion_label(scene, move) for move in self.screens.suggestions(scene)}
        wanted = typed.casefold()
        matching = {move: label for move, label in labels.items() if wanted in label.casefold() or wanted in move}
        try:
            with typing_in(self.key, current_language(), table.language):
                table.game.parse(seat, typed, table.names)
            matching = {typed: typed} | matching
        except Refusal:
            pass
        fitting = [(move, label) for move, label in matching.items() if 0 < length(move) <= 100]
        return [app_commands.Choice(name=clipped(label, 100), value=move) for move, label in fitting[:MOST_IN_A_MENU]]

    async def _tables_to_move_at(self, reply: Reply) -> list[Table]:
        user_id, channel_id = reply.person.id, reply.channel_id

        def is_mine(table: Table) -> bool:
            may_move = user_id in table.seats_by_user or (
                self.rules.conversational and table.row.channel_id == channel_id
            )
            return table.row.game == self.key and table.is_running and may_move

        tables = await tables_for(self.services, user_id, reply.guild_id, channel_id, is_mine)
        return [table for table in tables if table.row.channel_id == channel_id] or tables

    def _not_playing(self, *, in_server: bool) -> str:
        game, command = tr(self.rules.title), f"/{self.key} start"
        if in_server:
            return tr(
                "You are not in a game of {game} in this server. Start one with {command}.", game=game, command=command
            )
        return tr("You are not in a game of {game}. Start one with {command}.", game=game, command=command)

    async def _on_start(self, interaction: Interaction, given: dict[str, Argument]) -> None:
        await self.services.router.answer(interaction, lambda reply: self.start(reply, given))


def _guest(reply: Reply, user: Argument) -> Person:
    if not isinstance(user, discord.Member | discord.User) or user.bot:
        raise Illegal(tr("A bot cannot be invited. To play against me, use the computer option."))
    if user.id == reply.person.id:
        raise Illegal(tr("You are at the table already. Invite somebody else."))
    return Person(user.id, user.display_name)
