"""`/table`, and the same deeds behind a board's More button."""

from collections.abc import Callable, Sequence

from discord import app_commands

from bot.app import Huzzah
from bot.host import lobby, play, votes
from bot.host.change import Change
from bot.host.host import DamagedTable
from bot.host.loading import Damaged
from bot.host.table import NOT_AT_TABLE, Person, Table
from bot.interactions.cog import Cog, Interaction, answered, control
from bot.interactions.moving import damaged_tables_for, tables_for
from bot.interactions.reply import Reply
from bot.ui.ballot import proposal_panel
from bot.ui.frames import details, dice_note, rules_button, undo_button
from bot.ui.labels import clock_line
from bot.ui.rulesets import option_lines
from bot.ui.screen import BRAND_COLOUR, MOST_IN_A_MENU, Button, Choice, Menu, Parts, Row, Screen, control_id, rows
from bot.ui.table_names import table_label, table_place
from bot.ui.text import clipped, countdown, escaped, lines, small
from cogs.common.game_choices import all_games_button
from data.tables import open_in
from rules.core.i18n import pgettext, tr, using_language
from rules.core.refusals import Illegal

WHICH = "Which table, if there is more than one"
MOST_CHANNELS_ASKED_FOR = 25
"""An archived thread looks like a deleted channel until Discord is asked, which costs a request."""


class Tables(Cog):
    """This cog handles what can be done at any game's table, such as showing it again, resigning or cancelling."""

    group = app_commands.Group(name="table", description="Your tables")

    @group.command(name="list", description="Your open tables, and where it is your move")
    @answered
    async def list_command(self, reply: Reply) -> None:
        await self.list_tables(reply)

    @group.command(name="show", description="Your own screen at a table. It also brings a buried board down")
    @app_commands.describe(table=WHICH)
    @answered
    async def show_command(self, reply: Reply, table: str | None = None) -> None:
        await self._for_one(reply, table, "show", lambda table: True)

    @group.command(name="resign", description="Leave a game or a lobby")
    @app_commands.describe(table=WHICH)
    @answered
    async def resign_command(self, reply: Reply, table: str | None = None) -> None:
        await self._for_one(reply, table, "resign", lambda table: _may_resign(table, reply.person))

    @group.command(name="cancel", description="Close a table with no result: a moderator, or its creator before play")
    @app_commands.describe(table=WHICH)
    @answered
    async def cancel_command(self, reply: Reply, table: str | None = None) -> None:
        await self._for_one(reply, table, "cancel", lambda table: True)

    @group.command(name="propose", description="Offer to change an option or the clock, to pause, or to end the game")
    @app_commands.describe(table=WHICH)
    @answered
    async def propose_command(self, reply: Reply, table: str | None = None) -> None:
        await self._for_one(reply, table, "propose", lambda table: votes.has_a_say(table, reply.person))

    @show_command.autocomplete("table")
    @propose_command.autocomplete("table")
    @resign_command.autocomplete("table")
    @cancel_command.autocomplete("table")
    async def _suggest_tables(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        tables = await tables_for(self.services, interaction.user.id, interaction.guild_id, interaction.channel_id or 0)
        with using_language(await self.host.readers.note_reported(interaction.user.id, str(interaction.locale))):
            labels = {table.id: clipped(table_label(table), 100) for table in tables}
        choices = [app_commands.Choice(name=label, value=str(table_id)) for table_id, label in labels.items()]
        return [choice for choice in choices if typed.casefold() in choice.name.casefold()][:MOST_IN_A_MENU]

    @control("tables")
    async def list_tables(self, reply: Reply) -> None:
        user_id = reply.person.id
        healthy = await tables_for(self.services, user_id, reply.guild_id)
        healthy.sort(key=lambda table: _is_out(table, user_id))
        tables: list[Table | Damaged] = [
            *healthy,
            *await damaged_tables_for(self.services, reply.person, reply.guild_id),
        ]
        if not tables:
            text = (
                tr("You have no open tables in this server. Start one with /games.")
                if reply.guild_id
                else tr("You have no open tables. Start one with /games.")
            )
            await reply.private(Screen([text, Row([all_games_button()])]))
            return
        listing = "\n".join(
            f"{self._emoji(table)} {escaped(clipped(table_label(table), 60))}\n"
            + small(f"{table_place(table)} · {_standing(table, user_id)}")
            for table in tables[:MOST_IN_A_MENU]
        )
        await reply.private(
            Screen(
                ["### " + tr("Your tables"), listing, _menu(pgettext("a table", "Open one"), "show", tables)],
                BRAND_COLOUR,
            )
        )

    @control("table")
    async def act(self, reply: Reply, deed: str, table_id: str) -> None:
        """The table is in the id, or else was picked from a menu."""
        deeds = {
            "show": self._show,
            "resign": self._ask_to_resign,
            "cancel": self._ask_to_cancel,
            "propose": self._offer_proposals,
        }
        if await self.host.is_hidden_from(picked := int(table_id or reply.values[0]), reply.person.id):
            raise Illegal(tr(NOT_AT_TABLE))
        await deeds[deed](reply, picked)

    @control("more")
    async def more(self, reply: Reply, table_id: int) -> None:
        self.services.deliveries.note_seen(table_id, reply.person.id)
        async with self.host.reading(table_id) as table:
            play.check_running(table)
            screens, person = self.services.screens[table.row.game], reply.person
            buttons = [rules_button(table), *([] if screens.private_label else undo_button(table, person.id))]
            if votes.has_a_say(table, person):
                label = pgettext("button", "Vote") if votes.pending(table) else tr("Propose")
                buttons.append(Button(label, control_id("table", "propose", table_id), "primary"))
            if _may_resign(table, person):
                buttons.append(Button(tr("Resign"), control_id("table", "resign", table_id), "danger"))
            if table.rules.conversational and table.is_run_by(person):
                label = tr("End game unrated") if table.is_rated else tr("End game")
                buttons.append(Button(label, control_id("end", table_id), "danger"))
            if table.is_moderated_by(person):
                buttons.append(Button(tr("Cancel table"), control_id("table", "cancel", table_id), "danger"))
            late = [seat for seat in table.people_in() if table.match.missed[seat] and table.is_run_by(person)]
            removable = [Choice(table.names.plain(seat), str(seat)) for seat in late]
            parts: Parts = [
                f"### {screens.heading}",
                *details(screens, table, person.id),
                lines(
                    option_lines(table),
                    "" if table.rules.conversational else clock_line(table.clock),
                ),
                *rows(buttons),
                Menu(tr("Remove a player who missed their clock"), control_id("remove", table_id), removable),
                dice_note(table),
            ]
        await reply.private(Screen(parts, screens.colour))

    @control("resign")
    async def resign(self, reply: Reply, table_id: int) -> None:
        await self.host.change(table_id, lambda change: play.resign(change, reply.person.id), reply.id)
        await reply.show(tr("You have resigned."))

    @control("end")
    async def end(self, reply: Reply, table_id: int) -> None:
        await reply.show(await self.host.change(table_id, lambda change: play.end(change, reply.person)))

    @control("cancel")
    async def cancel(self, reply: Reply, table_id: int) -> None:
        try:
            await self.host.change(table_id, lambda change: play.cancel(change, reply.person))
        except DamagedTable as damaged:
            if not damaged.table.may_be_cancelled_by(reply.person):
                raise
            await self.host.cancel_damaged(damaged.table)
        await reply.show(tr("The table is cancelled."))

    @control("remove")
    async def remove(self, reply: Reply, table_id: int) -> None:
        await self.host.change(table_id, lambda change: play.remove(change, reply.person, int(reply.values[0])))
        # Translators: one player, who has just been removed.
        await reply.show(tr("They are out of the game."))

    @control("never-mind")
    async def never_mind(self, reply: Reply) -> None:
        await reply.show(tr("Nothing has changed."))

    async def _show(self, reply: Reply, table_id: int) -> None:
        async with self.services.table_reply(reply, table_id) as table_reply:
            async with self.host.reading(table_id) as table:
                has_a_say = reply.person.id in table.seats_by_user or table.is_run_by(reply.person)
                if has_a_say and table.row.channel_id == reply.channel_id:
                    table_reply.bring_board_down()
            await table_reply.open_private()

    async def _offer_proposals(self, reply: Reply, table_id: int) -> None:
        async with self.host.reading(table_id) as table:
            panel = proposal_panel(self.services.screens[table.row.game], table, reply.person)
        await reply.show(panel)

    async def _ask_to_resign(self, reply: Reply, table_id: int) -> None:
        def leave_if_lobby(change: Change) -> str | None:
            if change.table.played:
                return table_label(change.table)
            lobby.leave(change, reply.person.id)
            return None

        if label := await self.host.change(table_id, leave_if_lobby):
            question = tr("Resign from {table}? This cannot be undone.", table=escaped(label))
            await _confirm(reply, question, tr("Resign"), "resign", table_id)
        else:
            await reply.show(tr("You have left the lobby."))

    async def _ask_to_cancel(self, reply: Reply, table_id: int) -> None:
        try:
            async with self.host.reading(table_id) as table:
                play.check_may_cancel(table, reply.person)
                label = escaped(table_label(table))
                question = tr("Cancel {table}? It will have no result.", table=label) if table.played else None
        except DamagedTable as damaged:
            if not damaged.table.may_be_cancelled_by(reply.person):
                raise
            question = tr("I cannot read this table, so it is set aside until it is fixed. Cancel it, with no result?")
        if question:
            await _confirm(reply, question, tr("Cancel table"), "cancel", table_id)
        else:
            await self.cancel(reply, table_id)

    async def _for_one(self, reply: Reply, named: str | None, deed: str, wanted: Callable[[Table], bool]) -> None:
        place = reply.guild_id, reply.channel_id
        tables: list[Table | Damaged] = [*await tables_for(self.services, reply.person.id, *place, wanted)]
        if deed == "cancel":
            found = [
                *await damaged_tables_for(self.services, reply.person, *place),
                *await self._without_channel(reply),
            ]
            tables = list({table.id: table for table in [*tables, *found]}.values())
        elif named or not tables:  # Nothing else can be done at a damaged table, so it is never in another's way.
            tables += await damaged_tables_for(self.services, reply.person, reply.guild_id)
        if named:
            tables = [
                table for table in tables if named == str(table.id) or named.casefold() in table_label(table).casefold()
            ]
        else:
            tables = [table for table in tables if table.row.channel_id == reply.channel_id] or tables
            if deed == "show":
                tables = [table for table in tables if _is_own(table, reply.person)] or tables
        command = f"/table {deed}"
        if not tables and named:
            raise Illegal(tr("I see no such table for {command}. Yours are in /table list.", command=command))
        if not tables:
            raise Illegal(tr("I see no table for {command}. Yours are in /table list.", command=command))
        if len(tables) == 1:
            await self.act(reply, deed, str(tables[0].id))
        else:
            await reply.private(Screen([tr("Which table?"), _menu(tr("Pick the table"), deed, tables)]))

    async def _without_channel(self, reply: Reply) -> list[Table | Damaged]:
        """For a moderator, the open tables whose channel is gone, since nobody can use a command there."""
        if not reply.person.moderates:
            return []
        in_server = await open_in(self.database, reply.person.moderates)
        unknown = {table.channel_id for table in in_server if not self.services.client.get_channel(table.channel_id)}
        asked_for = sorted(unknown - {reply.channel_id})[:MOST_CHANNELS_ASKED_FOR]
        gone = [channel_id for channel_id in asked_for if not await self.services.sender.find_channel(channel_id)]
        found = [await self.host.look_at(table.id) for table in in_server if table.channel_id in gone]
        return [table for table in found if table and not await self.host.is_hidden_from(table.id, reply.person.id)]

    def _emoji(self, table: Table | Damaged) -> str:
        return "🛠️" if isinstance(table, Damaged) else self.services.screens[table.row.game].emoji


def _is_own(table: Table | Damaged, person: Person) -> bool:
    return isinstance(table, Table) and person.id in table.seats_by_user


def _may_resign(table: Table, person: Person) -> bool:
    return person.id in (table.people_in().values() if table.played else table.seats_by_user)


def _is_out(table: Table, user_id: int) -> bool:
    return table.is_running and table.seats_by_user.get(user_id) in table.game.out


def _standing(table: Table | Damaged, user_id: int) -> str:
    if isinstance(table, Damaged):
        return tr("I cannot read it just now")
    if table.awaits(user_id):
        # Translators: Discord shows {when} as “in 2 minutes”, in the reader's language.
        return "⏳ " + tr("**your move**, due {when}", when=countdown(table.row.deadline or 0))
    if not table.played:
        return pgettext("state of a table", "waiting to start")
    if _is_out(table, user_id):
        return pgettext("state of a table", "you are out")
    if table.match.paused:
        return pgettext("state of a table", "paused")
    return (
        pgettext("state of a table", "listening")
        if table.game.conversational
        else pgettext("state of a table", "waiting for others")
    )


def _menu(placeholder: str, deed: str, tables: Sequence[Table | Damaged]) -> Menu:
    choices = [Choice(table_label(table), str(table.id)) for table in tables[:MOST_IN_A_MENU]]
    return Menu(placeholder, control_id("table", deed, ""), choices)


async def _confirm(reply: Reply, question: str, label: str, deed: str, table_id: int) -> None:
    buttons = [
        Button(label, control_id(deed, table_id), "danger"),
        Button(tr("Keep playing"), control_id("never-mind")),
    ]
    await reply.show(Screen([question, Row(buttons)]))


async def setup(bot: Huzzah) -> None:
    await bot.add_cog(Tables(bot))
