"""`/playtest`: how one game has gone in this server, and for moderators the players' comments."""

import asyncio
import json
import zlib
from collections.abc import Iterable, Sequence
from contextlib import suppress

from discord import app_commands

from bot.interactions.cog import Cog, answered, control
from bot.interactions.policy import server_of
from bot.interactions.reply import Reply
from bot.reports.groups import Group, groups_of
from bot.ui.screen import BRAND_COLOUR, MOST_IN_A_MENU, Button, Choice, Divider, Menu, Parts, Row, Screen, control_id
from bot.ui.text import escaped, length, lines, quoted, small, without_markup
from cogs.common.game_choices import EVERY_GAME, GAME_CHOICES, game_menu
from cogs.common.playtest.report_screens import details, rules_name, subtitle, summary, title
from cogs.common.playtest.variant_screens import variants_screen
from data import feedback, played, servers
from data.database import Database
from data.feedback import Comment
from rules.core.catalog import find_game
from rules.core.i18n import pgettext, tr
from rules.core.refusals import Illegal, Refusal
from rules.core.variants import Variants, variant_name
from rules.core.words import listed

MOST_GAMES = 2000
"""The newest are counted, so that a report stays quick."""
GROUPS_COMPARED = 4
TEXT_ON_A_PAGE = 2000


class Reports(Cog):
    """This cog shows how a game has gone in a server, by rule set and options."""

    group = app_commands.Group(name="playtest", description="How games have gone in this server", guild_only=True)

    @group.command(name="report", description="Fun, fairness, draws, seats and length, beside the computers' figures")
    @app_commands.describe(game="Only this game")
    @app_commands.choices(game=GAME_CHOICES)
    @answered
    async def report_command(self, reply: Reply, game: str = "") -> None:
        await (self.show_report(reply, game, 0) if game else self._ask_for_game(reply, "playtest-game"))

    @group.command(name="variants", description="This server's named sets of options. Its managers can save more")
    @app_commands.describe(game="Only this game")
    @app_commands.choices(game=GAME_CHOICES)
    @answered
    async def variants_command(self, reply: Reply, game: str = "") -> None:
        if game:
            await reply.show(variants_screen(reply, self.services.screens[game], await self._variants(reply, game)))
        else:
            await self._ask_for_game(reply, control_id("variants", ""), f"## {tr('Variants')}")

    @control("playtest-game")
    async def pick_game(self, reply: Reply) -> None:
        await self._report(reply, reply.values[0], False, "")

    @control("playtest")
    async def show_report(self, reply: Reply, game: str, with_computers: int) -> None:
        """A menu may have picked one group."""
        await self._report(reply, game, bool(with_computers), "".join(reply.values))

    @control("playtest-comments")
    async def show_comments(self, reply: Reply, game: str, page: int) -> None:
        if not reply.person.moderates:
            raise Illegal(tr("Only this server's moderators can read the comments."))
        screens, variants = self.services.screens[game], await self._variants(reply, game)
        comments = await feedback.comments(self.database, server_of(reply), game)
        pages = _paged(_comment(game, comment, variants) for comment in comments)
        page = min(page, len(pages) - 1)
        paging = [
            Button(pgettext("page", "Previous"), control_id("playtest-comments", game, page - 1), disabled=not page),
            Button(
                pgettext("page", "Next"),
                control_id("playtest-comments", game, page + 1),
                disabled=page == len(pages) - 1,
            ),
        ]
        parts: Parts = [
            lines(
                f"## {screens.heading} · {tr('Comments')}", small(tr("They are unsigned, and not in order of time."))
            ),
            pages[page] or tr("Nobody has left a comment yet."),
            Row([*(paging if len(pages) > 1 else []), Button(tr("Back"), control_id("playtest", game, 0))]),
        ]
        await reply.show(Screen(parts, screens.colour))

    async def _ask_for_game(self, reply: Reply, menu_id: str, heading: str = "") -> None:
        await reply.show(Screen([heading, game_menu(self.services, menu_id, EVERY_GAME)], BRAND_COLOUR))

    async def _variants(self, reply: Reply, game: str) -> Variants:
        return (await servers.settings(self.database, server_of(reply))).variants.get(game, {})

    async def _report(self, reply: Reply, game: str, with_computers: bool, picked: str) -> None:
        screens, is_moderator = self.services.screens[game], bool(reply.person.moderates)
        groups = await _read_groups(self.database, server_of(reply), game, with_computers=with_computers)
        played = {name for group in groups for name in group.variants}
        unplayed = listed(escaped(name) for name in await self._variants(reply, game) if name not in played)
        is_cut = sum(group.games for group in groups) == MOST_GAMES
        scopes = tr("Games between people"), tr("Games with computers")
        buttons = [Button(scopes[not with_computers], control_id("playtest", game, int(not with_computers)))]
        if is_moderator:
            buttons.append(Button(tr("Comments"), control_id("playtest-comments", game, 0), emoji="💬"))
        menu_id = control_id("playtest", game, int(with_computers))
        parts = [
            lines(
                f"## {screens.heading}",
                small(scopes[with_computers]),
                small(tr("Only the last {most} are counted.", most=MOST_GAMES)) if is_cut else "",
            ),
            *(
                _groups(groups, picked, menu_id, is_moderator)
                if groups
                else [tr("No such table has finished in this server yet.")]
            ),
            small(tr("Variants with no games yet: {names}", names=unplayed)) if unplayed else "",
            Row(buttons),
            game_menu(self.services, "playtest-game", EVERY_GAME),
        ]
        await reply.show(Screen(parts, screens.colour))


def _groups(groups: Sequence[Group], picked: str, menu_id: str, is_moderator: bool) -> Parts:
    """One group in full, and then the largest of the others. A long menu is centred on the one that is shown."""
    place = next((place for place, group in enumerate(groups) if _key(group) == picked), 0)
    shown, first = groups[place], max(0, place - MOST_IN_A_MENU // 2)
    parts = details(shown, is_moderator=is_moderator)
    if not (others := [group for group in groups if group is not shown]):
        return parts
    choices = [
        Choice(without_markup(title(group)), _key(group), subtitle(group), chosen=group is shown)
        for group in groups[first : first + MOST_IN_A_MENU]
    ]
    compared = lines(*(summary(group, is_moderator=is_moderator) for group in others[:GROUPS_COMPARED]))
    return [*parts, Divider(), compared, Menu(tr("Rules"), menu_id, choices)]


def _key(group: Group) -> str:
    """It stays the same as more games finish, which a place in the list would not."""
    return str(zlib.crc32(repr((group.setup, group.variants)).encode()))


def _comment(game: str, comment: Comment, variants: Variants) -> str:
    label = ""
    with suppress(Refusal, ValueError):  # A damaged table must not hide the other comments.
        rules, values = find_game(game, comment.rules_version), json.loads(comment.options)
        label = rules_name(rules, values, variant_name(rules, variants, values))
    return lines(quoted(escaped(comment.text)), small(label))


def _paged(texts: Iterable[str]) -> list[str]:
    pages = [""]
    for text in texts:
        if length(pages[-1]) + length(text) > TEXT_ON_A_PAGE:
            pages.append("")
        pages[-1] = lines(pages[-1], text)
    return pages


async def _read_groups(database: Database, guild_id: int, game: str, *, with_computers: bool) -> list[Group]:
    games = await played.games(database, game, with_computers=with_computers, guild_id=guild_id, limit=MOST_GAMES)
    variants = {guild_id: (await servers.settings(database, guild_id)).variants.get(game, {})}
    return await asyncio.to_thread(groups_of, game, games, variants, pooled=False)
