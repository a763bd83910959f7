"""A lobby's buttons, and the creator's private panel behind Options."""

from collections.abc import Callable

from pydantic import JsonValue

from bot.app import Huzzah
from bot.host import lobby
from bot.host.change import Change
from bot.host.host import Action
from bot.host.opening import rematch
from bot.host.table import Table
from bot.interactions.cog import Cog, control
from bot.interactions.policy import check_lobby, check_options, defaults_in
from bot.interactions.reply import Reply
from bot.interactions.starting import start_table
from bot.ui.labels import CLOCK_WORDS, clock_label
from bot.ui.options import form_buttons, form_fields, keep_what_fits, listing, options_of, pages, read_form
from bot.ui.screen import MOST_IN_A_MENU, Button, Choice, Form, Menu, Parts, PeopleMenu, Row, Screen, control_id
from bot.ui.text import small
from cogs.common.language import language_choices, language_of_server, picked_language
from cogs.common.server.settings import is_manager
from data import servers, tables
from data.database import Conflict
from rules.core.i18n import tr
from rules.core.names import shown_name


class Lobbies(Cog):
    """This cog handles a lobby's controls, from joining to starting, and opens rematches."""

    @control("join")
    async def join(self, reply: Reply, table_id: int) -> None:
        await check_lobby(self.services, reply, table_id, starting=False)
        await self._change(reply, table_id, lambda change: lobby.join(change, reply.person))

    @control("leave")
    async def leave(self, reply: Reply, table_id: int) -> None:
        await self._change(reply, table_id, lambda change: lobby.leave(change, reply.person.id))

    @control("start")
    async def start(self, reply: Reply, table_id: int) -> None:
        await check_lobby(self.services, reply, table_id, starting=True)
        await self._change(reply, table_id, lambda change: lobby.start(change, reply.person))

    @control("rematch")
    async def rematch(self, reply: Reply, table_id: int) -> None:
        async with self.host.reading(table_id) as table:
            new_table = rematch(table, reply.id, reply.person)
        while opened := await tables.open_rematch(self.database, table_id):
            if not await self.host.is_hidden_from(opened, reply.person.id):
                await self.join(reply, opened)
                return
            # A table has one open rematch, so theirs follows the one that they must not know of.
            new_table.rematch_of = table_id = opened
        try:
            await start_table(self.services, reply, new_table)
        except Conflict:  # Another player pressed at the same moment.
            if not (opened := await tables.open_rematch(self.database, table_id)):
                raise
            await self.join(reply, opened)

    @control("computer")
    async def add_computer(self, reply: Reply, table_id: int) -> None:
        await self._change(reply, table_id, lambda change: lobby.add_computer(change, reply.person, reply.values[0]))

    @control("ruleset")
    async def switch_ruleset(self, reply: Reply, table_id: int, name: str) -> None:
        async with self.host.reading(table_id) as table:
            guild_id, screens = table.row.guild_id, self.services.screens[table.row.game]
        held = defaults_in(await servers.settings(self.database, guild_id), screens, saved=False)
        await self._change(reply, table_id, lambda change: lobby.set_ruleset(change, reply.person, name, held))

    @control("options")
    async def open_panel(self, reply: Reply, table_id: int) -> None:
        await reply.private(await self._panel(reply, table_id))

    @control("refresh-options")
    async def refresh_panel(self, reply: Reply, table_id: int) -> None:
        await reply.update(await self._panel(reply, table_id))

    @control("option-form")
    async def open_form(self, reply: Reply, table_id: int, page: int) -> None:
        async with self.host.reading(table_id) as table:
            lobby.lobby_run_by(table, reply.person)
            fields = form_fields(pages(options_of(table.rules.options_model))[page], table.option_values())
        await reply.form(
            Form(tr("{game}: options", game=tr(table.rules.title)), control_id("set-options", table_id), fields)
        )

    @control("set-options")
    async def set_options(self, reply: Reply, table_id: int) -> None:
        async with self.host.reading(table_id) as table:
            settings = await servers.settings(self.database, table.row.guild_id)

        def set_some(change: Change, values: dict[str, JsonValue]) -> None:
            check_options(settings, self.services.screens[change.table.row.game], values)
            lobby.set_options(change, reply.person, values)

        def set_all_that_fit(change: Change) -> str:
            table = lobby.lobby_run_by(change.table, reply.person)
            model = table.rules.options_model
            values = read_form(model, options_of(model), reply.fields, table.option_values())
            return keep_what_fits(values, lambda some: set_some(change, some))[1]

        await self._adjust(reply, table_id, set_all_that_fit)

    @control("clock")
    async def set_clock(self, reply: Reply, table_id: int) -> None:
        def choose(change: Change) -> str:
            lobby.set_clock(change, reply.person, reply.values[0])
            if change.table.clock != reply.values[0]:
                return tr("There is no hurry while you are the only person. That clock applies if somebody joins.")
            return "✅ " + tr("The lobby shows the new clock.")

        await self._adjust(reply, table_id, choose)

    @control("table-language")
    async def set_language(self, reply: Reply, table_id: int) -> None:
        usual, picked = (await language_of_server(self.database, reply)).code, picked_language(reply)

        def choose(change: Change) -> str:
            lobby.set_language(change, reply.person, picked or usual, usual)
            return "✅ " + tr("The lobby is now in the new language.")

        await self._adjust(reply, table_id, choose)

    @control("invite")
    async def invite(self, reply: Reply, table_id: int) -> None:
        def invite_all(change: Change) -> list[int]:
            newcomers = [guest.id for guest in reply.people if guest.id not in change.table.seats_by_user]
            for guest in reply.people:
                lobby.invite(change, reply.person, guest)
            return newcomers

        invited = await self.host.change(table_id, invite_all)
        notice = "" if reply.people else tr("A bot cannot be invited. To play against me, use Add computer.")
        await reply.update(await self._panel(reply, table_id, notice))
        self.services.notifier.invite(table_id, reply.person, invited, reply.id)

    @control("unseat")
    async def remove(self, reply: Reply, table_id: int) -> None:
        await self._adjust(reply, table_id, lambda change: lobby.remove(change, reply.person, reply.values[0]))

    async def _change(self, reply: Reply, table_id: int, action: Action[None]) -> None:
        async with self.services.table_reply(reply, table_id) as table_reply:
            await self.host.change(table_id, action)
            await table_reply.redraw()

    async def _adjust(self, reply: Reply, table_id: int, action: Callable[[Change], str | None]) -> None:
        notice = await self.host.change(table_id, action)
        await reply.update(await self._panel(reply, table_id, notice or ""))

    async def _panel(self, reply: Reply, table_id: int, notice: str = "") -> Screen:
        refresh = Button(tr("Refresh"), control_id("refresh-options", table_id))
        save = Button(tr("Save as a variant…"), control_id("variant-from-lobby", table_id))
        async with self.host.reading(table_id) as table:
            screens, values = self.services.screens[table.row.game], table.option_values()
            may_change = table.row.status == "lobby" and table.is_run_by(reply.person)
            parts = [
                "### " + tr("{game}: options", game=screens.heading),
                listing(options_of(table.rules.options_model), values),
                *(
                    _controls(table)
                    if may_change
                    else [small(tr("The table's creator can change these before it starts."))]
                ),
                Row([refresh, save] if may_change and is_manager(reply) else [refresh]),
            ]
        return Screen(parts, screens.colour, notice)


def _controls(table: Table) -> Parts:
    forms = form_buttons(pages(options_of(table.rules.options_model)), tr("Change options"), "option-form", table.id)
    # None is marked as chosen: a third player changes the clock, and only the lobby can follow that.
    clocks = [Choice(clock_label(clock), clock, tr(words)) for clock, words in CLOCK_WORDS.items()]
    others = [
        Choice(shown_name(seat.name), lobby.member_key(seat))
        for seat in table.seats
        if seat.user_id != table.row.creator_id
    ]
    room = table.rules.most_seats - len(table.seats)
    return [
        Row(forms),
        None if table.rules.conversational else Menu(tr("Change the clock"), control_id("clock", table.id), clocks),
        Menu("🌐 " + tr("Change the table's language"), control_id("table-language", table.id), language_choices(None)),
        PeopleMenu(tr("Invite someone"), control_id("invite", table.id), min(room, MOST_IN_A_MENU)) if room else None,
        Menu(tr("Remove someone"), control_id("unseat", table.id), others),
    ]


async def setup(bot: Huzzah) -> None:
    await bot.add_cog(Lobbies(bot))
