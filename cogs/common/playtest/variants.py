"""Saving, changing and deleting a server's variants, and choosing one in a lobby."""

import json
from collections.abc import Callable
from dataclasses import replace

from pydantic import JsonValue

from bot.host import lobby
from bot.host.change import Change
from bot.interactions.cog import Cog, control
from bot.interactions.policy import check_options, defaults_in, server_language, server_of
from bot.interactions.reply import Reply
from bot.ui.options import form_fields, keep_what_fits, pages, read_form
from bot.ui.screen import Form, Screen, TextField, control_id
from bot.ui.text import clipped, one_line
from cogs.common.playtest.variant_screens import editable, variant_page, variants_screen
from cogs.common.server.settings import is_manager
from data import servers
from data.servers import ServerSettings
from rules.core.i18n import tr
from rules.core.refusals import Illegal
from rules.core.rulesets import ORIGINAL, kept_across_rulesets, ruleset_names, ruleset_options
from rules.core.variants import Variants, find_variant, variant_options, variant_values
from rules.core.words import excerpt

MOST_FOR_A_GAME = 10
LONGEST_NAME = 24
"""So that it fits in a control's id."""


class SavedVariants(Cog):
    """This cog lets a server's managers keep named sets of options, and a lobby's creator choose one."""

    @control("variant")
    async def choose(self, reply: Reply, table_id: int) -> None:
        async with self.host.reading(table_id) as table:
            guild_id, screens = table.row.guild_id, self.services.screens[table.row.game]
        settings, name = await servers.settings(self.database, guild_id), reply.values[0]
        variants = settings.variants.get(screens.rules.key, {})
        options = find_variant(variants, name)
        check_options(settings, screens, options)

        def switch(change: Change) -> None:
            lobby.set_ruleset(change, reply.person, ORIGINAL, options | defaults_in(settings, screens, saved=False))
            change.table.row.variants = json.dumps(variants)

        async with self.services.table_reply(reply, table_id) as table_reply:
            await self.host.change(table_id, switch)
            await table_reply.redraw()

    @control("variants")
    async def show_all(self, reply: Reply, game: str) -> None:
        """The game is in the id, or else was picked from a menu."""
        screens = self.services.screens[game or reply.values[0]]
        settings = await servers.settings(self.database, server_of(reply))
        await reply.show(variants_screen(reply, screens, settings.variants.get(screens.rules.key, {})))

    @control("variant-page")
    async def show_one(self, reply: Reply, game: str) -> None:
        name = reply.values[0]
        await reply.show(await self._page(reply, game, name))

    @control("variant-new")
    async def ask_for_name(self, reply: Reply, game: str) -> None:
        await _ask_for_name(reply, control_id("variant-add", game))

    @control("variant-add")
    async def add(self, reply: Reply, game: str) -> None:
        name, _ = await self._add(reply, game, {})
        await reply.show(await self._page(reply, game, name))

    @control("variant-from-lobby")
    async def ask_for_name_in_lobby(self, reply: Reply, table_id: int) -> None:
        await _ask_for_name(reply, control_id("variant-add-lobby", table_id))

    @control("variant-add-lobby")
    async def add_from_lobby(self, reply: Reply, table_id: int) -> None:
        async with self.host.reading(table_id) as table:
            game, values = lobby.lobby_run_by(table, reply.person).row.game, table.option_values()
            chosen = {key: values[key] for key in json.loads(table.row.options)}
        name, variants = await self._add(reply, game, variant_options(table.rules, chosen, table.language.code))

        def offer(change: Change) -> None:
            lobby.lobby_run_by(change.table, reply.person).row.variants = json.dumps(variants)

        await self.host.change(table_id, offer)
        await reply.private(await self._page(reply, game, name, "✅ " + tr("Thank you. That is saved.")))

    @control("variant-form")
    async def open_form(self, reply: Reply, game: str, page: int, name: str) -> None:
        rules = self.services.screens[game].rules
        values = variant_values(rules, *await self._open(reply, game, name))
        fields = form_fields(pages(editable(rules.options_model))[page], values)
        await reply.form(Form(name, control_id("variant-save", game, name), fields))

    @control("variant-save")
    async def save(self, reply: Reply, game: str, name: str) -> None:
        screens, faults = self.services.screens[game], ""
        rules, model = screens.rules, screens.rules.options_model

        def alter(settings: ServerSettings, variants: Variants) -> None:
            def check(changes: dict[str, JsonValue]) -> None:
                check_options(settings, screens, changes)
                model.read(current | changes)

            nonlocal faults
            language = server_language(settings, reply)
            saved = variant_options(rules, find_variant(variants, name), language)
            current = variant_values(rules, saved, language)
            changes, faults = keep_what_fits(read_form(model, editable(model), reply.fields, current), check)
            checked = model.read(current | changes).values()
            variants[name] = variant_options(rules, {key: checked[key] for key in saved | changes}, language)

        await self._change(reply, game, alter)
        await reply.show(await self._page(reply, game, name, faults))

    @control("variant-reset")
    async def reset(self, reply: Reply, game: str, ruleset: str, name: str) -> None:
        screens = self.services.screens[game]

        def alter(settings: ServerSettings, variants: Variants) -> None:
            kept = kept_across_rulesets(screens.rules.options_model, find_variant(variants, name))
            variants[name] = ruleset_options(screens.rules, ruleset) | kept

        await self._change(reply, game, alter)
        await reply.show(await self._page(reply, game, name))

    @control("variant-delete")
    async def delete(self, reply: Reply, game: str, name: str) -> None:
        variants = await self._change(reply, game, lambda settings, variants: variants.pop(name, None))
        await reply.show(variants_screen(reply, self.services.screens[game], variants))

    async def _add(self, reply: Reply, game: str, options: dict[str, JsonValue]) -> tuple[str, Variants]:
        name = clipped(one_line("".join(reply.fields["name"])), LONGEST_NAME)
        rules = self.services.screens[game].rules

        def alter(settings: ServerSettings, variants: Variants) -> None:
            if not name:
                raise Illegal(tr("A variant needs a name."))
            if name.casefold() in {taken.casefold() for taken in (*variants, *ruleset_names(rules))}:
                raise Illegal(tr("The name {text} is taken. Choose another.", text=excerpt(name)))
            if same := next((other for other in variants if options and variants[other] == options), None):
                raise Illegal(tr("The variant {text} has these options already.", text=excerpt(same)))
            if len(variants) >= MOST_FOR_A_GAME:
                raise Illegal(tr("This game has {most} variants, the limit. Delete one first.", most=MOST_FOR_A_GAME))
            variants[name] = options

        return name, await self._change(reply, game, alter)

    async def _open(self, reply: Reply, game: str, name: str) -> tuple[dict[str, JsonValue], str]:
        """Returns a variant's options, and the code of the language that its other options follow."""
        settings = await servers.settings(self.database, _managed_server(reply))
        return find_variant(settings.variants.get(game, {}), name), server_language(settings, reply)

    async def _page(self, reply: Reply, game: str, name: str, notice: str = "") -> Screen:
        page = variant_page(self.services.screens[game], name, *await self._open(reply, game, name))
        return replace(page, notice=notice)

    async def _change(self, reply: Reply, game: str, alter: Callable[[ServerSettings, Variants], object]) -> Variants:
        def alter_game(settings: ServerSettings) -> None:
            alter(settings, settings.variants.setdefault(game, {}))

        return (await servers.change(self.database, _managed_server(reply), alter_game)).variants[game]


async def _ask_for_name(reply: Reply, form_id: str) -> None:
    _managed_server(reply)
    await reply.form(Form(tr("Variants"), form_id, [TextField("name", tr("The variant's name"), longest=LONGEST_NAME)]))


def _managed_server(reply: Reply) -> int:
    if not is_manager(reply):
        raise Illegal(tr("Only someone with the Manage Server permission can change variants."))
    return server_of(reply)
