"""`/history`: page through a server's finished tables, and look into one."""

import asyncio

import discord
from cachetools import LRUCache
from discord import app_commands

from bot.app import Huzzah
from bot.discord_api.audiences import can_see
from bot.host.archive import Archived
from bot.interactions.cog import Cog, answered, control
from bot.interactions.policy import find_channel, server_of
from bot.interactions.reply import Reply
from bot.ui.rulesets import rules_label
from bot.ui.screen import (
    BRAND_COLOUR,
    Beside,
    Button,
    Download,
    Form,
    Part,
    Picture,
    Row,
    Screen,
    TextField,
    control_id,
)
from bot.ui.text import clipped, countdown, escaped, lines, small
from cogs.common.game_choices import EVERY_GAME, GAME_CHOICES, bold_title, game_menu
from cogs.common.results.replay import animation, step_screen
from data import history
from data.history import Finished, Finisher, Search
from data.tables import NO_SERVER
from rules.core.catalog import find_game
from rules.core.i18n import ngettext, pgettext, tr
from rules.core.names import shown_name
from rules.core.refusals import Illegal, Refusal
from rules.core.words import listed, whole_number

ON_A_PAGE = 6
LONGEST_NAME = 32
LONGEST_LABEL = 200
THREADS_REMEMBERED = 1000


class History(Cog):
    """This cog lists a server's finished tables, and lets people step through one or download it."""

    def __init__(self, bot: Huzzah) -> None:
        super().__init__(bot)
        self._animating = asyncio.Lock()
        """One GIF at a time, so that drawing them never crowds out the boards."""
        self._threads = LRUCache[int, discord.Thread](THREADS_REMEMBERED)
        """An archived one costs a request to find, and neither its parent nor its privacy can change."""

    @app_commands.command(description="Finished tables: step through one, download its record or make a GIF")
    @app_commands.describe(player="Only this player's tables", game="Only this game")
    @app_commands.choices(game=GAME_CHOICES)
    @app_commands.guild_only()
    @answered
    async def history(self, reply: Reply, player: discord.User | None = None, game: str = EVERY_GAME) -> None:
        await self.turn_page(reply, player.id if player else 0, 0, 0, game)

    @control("history")
    async def turn_page(self, reply: Reply, user_id: int, past: int, newer: int, game: str) -> None:
        """The page on one side of the table `past`. The game is in the id, or else was picked from a menu."""
        game = game or reply.values[0]
        search = Search(server_of(reply), user_id or None, None if game == EVERY_GAME else game)
        found = await history.page(self.database, search, ON_A_PAGE + 1, past=past, newer=bool(newer))
        has_more = len(found) > ON_A_PAGE
        if newer and not has_more:
            await self.turn_page(reply, user_id, 0, 0, game)
            return
        shown = found[ON_A_PAGE - 1 :: -1] if newer else found[:ON_A_PAGE]

        def button(label: str, whose: int, beyond: int = 0, *, upwards: bool = False, usable: bool = True) -> Button:
            return Button(label, control_id("history", whose, beyond, int(upwards), game), disabled=not usable)

        everybodys, mine = pgettext("whose tables", "Everybody's"), pgettext("whose tables", "Mine")
        buttons = [button(everybodys, 0) if user_id else button(mine, reply.person.id)]
        if not shown:
            buttons.append(Button(tr("Find a game"), control_id("play"), "primary"))
        elif past or has_more:
            buttons[:0] = [
                button(pgettext("tables", "Newer"), user_id, shown[0].id, upwards=True, usable=bool(past)),
                button(pgettext("tables", "Older"), user_id, shown[-1].id, usable=has_more),
            ]
        here = control_id("history", user_id, past, newer, game)
        entries = await asyncio.gather(*(self._entry(reply, table, here) for table in shown))
        parts = [
            lines("## 📜 " + tr("History"), small(tr("Tables of {name}", name=f"<@{user_id}>")) if user_id else ""),
            *(entries or [tr("No such table has finished in this server yet.")]),
            Row(buttons),
            game_menu(self.services, control_id("history", user_id, 0, 0, ""), game),
        ]
        await reply.show(Screen(parts, BRAND_COLOUR))

    @control("step")
    async def step(self, reply: Reply, table_id: int, step: int, back: str) -> None:
        archived = await self._open(reply, table_id)
        screens = self.services.screens[archived.row.game]
        await reply.show(await asyncio.to_thread(step_screen, screens, archived, step, back, reply.person.id))

    @control("step-form")
    async def ask_for_step(self, reply: Reply, table_id: int, last: int, back: str) -> None:
        field = TextField("move", tr("Move, from 0 to {last}", last=str(last)), longest=12)
        await reply.form(Form(tr("Go to a move"), control_id("step-to", table_id, back), [field]))

    @control("step-to")
    async def go_to_step(self, reply: Reply, table_id: int, back: str) -> None:
        typed = "".join(reply.fields.get("move", ())).strip().replace(",", "")
        await self.step(reply, table_id, whole_number(typed), back)

    @control("record")
    async def download(self, reply: Reply, table_id: int) -> None:
        archived = await self._open(reply, table_id)
        record = await asyncio.to_thread(lambda: archived.record().write().encode())
        filename = f"{archived.row.game}-{table_id}.json"
        note = small(
            tr("`huzzah replay` plays this file back, and checks its seed against the hash shown at the start.")
        )
        await reply.private(Screen([Download(filename, record), note]))

    @control("gif")
    async def animate(self, reply: Reply, table_id: int) -> None:
        archived = await self._open(reply, table_id)
        screens = self.services.screens[archived.row.game]
        show = reply.private if reply.is_answered else reply.update
        await reply.private("🎞️ " + tr("Drawing the game…"))
        async with self._animating:
            drawn = await asyncio.to_thread(animation, screens, archived)
        alt = tr("A whole game of {game}, move by move.", game=tr(screens.rules.title))
        refusal = tr("I need the Attach Files permission here to send a GIF.")
        await show(Screen([Picture(lambda: drawn, alt, refusal, f"{archived.row.game}-{table_id}.gif")]))

    async def _open(self, reply: Reply, table_id: int) -> Archived:
        archived = await Archived.load(self.database, reply.guild_id or NO_SERVER, table_id)
        if not await self._may_look(reply, table_id, archived.row.channel_id):
            raise Illegal(tr("That table was in a channel that you cannot see, so only its players can look into it."))
        async with self.host.reading(table_id):  # This refuses a table that is damaged.
            return archived

    async def _may_look(self, reply: Reply, table_id: int, channel_id: int) -> bool:
        if channel_id == reply.channel_id or await history.sat_at(self.database, table_id, reply.person.id):
            return True
        channel = self._threads.get(channel_id) or await find_channel(self.services, reply, channel_id)
        if isinstance(channel, discord.Thread):
            self._threads[channel_id] = channel
        return isinstance(member := reply.interaction.user, discord.Member) and can_see(member, channel)

    async def _entry(self, reply: Reply, table: Finished, back: str) -> Part:
        screens, result = self.services.screens.get(table.game), tr("In a channel that you cannot see")
        label = ""
        if await self._may_look(reply, table.id, table.channel_id):
            label = _rules_played(table, await history.options_voted(self.database, table.id))
            result = _result(await history.finishers(self.database, table))
        title = bold_title(screens) if screens else f"**{tr('A game that I cannot read')}**"
        text = lines(title, small(f"{result} · {countdown(table.ended_at)}"), small(label) if label else "")
        return Beside(text, Button(pgettext("open a screen", "Open"), control_id("step", table.id, 0, back)))


def _rules_played(table: Finished, voted: list[str]) -> str:
    """Names the rules as they stood at the end, without replaying the table. A damaged one gets no label."""
    try:
        rules = find_game(table.game, table.rules_version)
        model = rules.options_model
        changes = (entry.split(maxsplit=2) for entry in voted)
        values = model.model_validate_json(table.options).values()
        return clipped(
            rules_label(rules, values | {key: model.read_typed(key, text) for _, key, text in changes}), LONGEST_LABEL
        )
    except (Refusal, ValueError):
        return ""


def _result(finishers: list[Finisher]) -> str:
    if not finishers:
        return tr("Nobody scored")
    winners = [escaped(clipped(shown_name(each.name), LONGEST_NAME)) for each in finishers if each.finish == "won"]
    others = [escaped(clipped(shown_name(each.name), LONGEST_NAME)) for each in finishers if each.finish != "won"]
    rest = finishers[0].seats - len(finishers)
    # Translators: it ends a list of players, as in “Ann, Bob and 3 others”.
    unlisted = [ngettext("{n} other", "{n} others", rest)] if rest else []
    won, lost = listed(winners), listed(others + unlisted)
    if finishers[0].finish == "abandoned":
        return tr("Abandoned by {names}", names=lost)
    if not winners:
        level = [name for name, each in zip(others, finishers, strict=True) if each.finish == "drew"]
        return "🤝 " + pgettext("nobody won", "{names} drew", names=lost if level == others else listed(level))
    if others:
        # Translators: the plural follows the number of winners, here and in the other results.
        text = ngettext("{winners} beat {losers}", "{winners} beat {losers}", len(winners), winners=won, losers=lost)
    elif unlisted:
        text = ngettext(
            "{winners} won, among {total} players",
            "{winners} won, among {total} players",
            len(winners),
            winners=won,
            total=finishers[0].seats,
        )
    else:
        text = ngettext("{winners} won", "{winners} won", len(winners), winners=won)
    return f"🏆 {text}"


async def setup(bot: Huzzah) -> None:
    await bot.add_cog(History(bot))
