"""`/leaderboard` and `/stats`."""

from datetime import datetime
from functools import partial

import discord
from discord import app_commands

from bot.app import Huzzah
from bot.art.chart import rating_chart
from bot.host.ratings import SETTLED_AFTER, highest_mu, points
from bot.interactions.cog import Cog, answered, control
from bot.interactions.policy import server_of
from bot.interactions.reply import Reply
from bot.ui.screen import BRAND_COLOUR, Button, Choice, Menu, Parts, Picture, Row, Screen, control_id
from bot.ui.text import escaped, lines, small
from cogs.common.game_choices import EVERY_GAME, GAME_CHOICES, bold_title, by_title, game_menu
from cogs.common.language import language_of_server
from cogs.common.results.seasons import (
    CHAMPIONS,
    ON_A_PAGE,
    PERIODS,
    RATINGS,
    Seasons,
    paging,
    period_menu,
    place_mark,
    record,
)
from data import servers, standings
from data.standings import Standing
from rules.core.i18n import N_, ngettext, tr, using_language

ON_THE_OVERVIEW = 3
RIVALS_SHOWN = 5
GAMES_CHARTED = 50
PERIOD_CHOICES = [app_commands.Choice(name=name, value=period) for period, name in PERIODS.items()]
UNRATED_NOTE = N_("Games with a computer, changed rules or unequal sheets are not rated.")


class Stats(Cog):
    """This cog shows a server's leaderboards and each player's results."""

    @app_commands.command(description="The best rated players in this server")
    @app_commands.describe(
        game="Without this, the leaders of every game",
        period="Points in a period, or past champions (default: ratings)",
    )
    @app_commands.choices(game=GAME_CHOICES, period=PERIOD_CHOICES)
    @app_commands.guild_only()
    @answered
    async def leaderboard(self, reply: Reply, game: str = EVERY_GAME, period: str = RATINGS) -> None:
        with using_language(await language_of_server(self.database, reply)):
            screen = await self._in_period(reply, game, period, 0)
        if not await reply.public(screen):
            await reply.private(await self._in_period(reply, game, period, 0))

    @control("leaders")
    async def turn_page(self, reply: Reply, page: int, game: str) -> None:
        await reply.show(await self._leaderboard(reply, game or reply.values[0], page))

    @control("leaders-period")
    async def pick_period(self, reply: Reply, game: str) -> None:
        await reply.show(await self._in_period(reply, game, reply.values[0], 0))

    @control("points")
    async def turn_page_of_points(self, reply: Reply, page: int, period: str, game: str) -> None:
        await reply.show(await self._in_period(reply, game or reply.values[0], period, page))

    @app_commands.command(description="A record by game, streaks, head to head and a chart of the rating")
    @app_commands.describe(player="Without this, your own", game="The game to chart")
    @app_commands.choices(game=GAME_CHOICES)
    @app_commands.guild_only()
    @answered
    async def stats(self, reply: Reply, player: discord.User | None = None, game: str = "") -> None:
        await reply.private(await self._stats(reply, player.id if player else reply.person.id, game))

    @control("chart")
    async def chart_another(self, reply: Reply, user_id: int) -> None:
        await reply.show(await self._stats(reply, user_id, reply.values[0]))

    async def _in_period(self, reply: Reply, game: str, period: str, page: int) -> Screen:
        if period == RATINGS:
            return await self._leaderboard(reply, game, page)
        screens = None if game == EVERY_GAME else self.services.screens[game]
        seasons = await self._seasons(server_of(reply), screens.rules.key if screens else None)
        is_past = period == CHAMPIONS
        listing, has_more = await (seasons.champions(page) if is_past else seasons.table(period, page, reply.person.id))
        parts = [
            lines(f"## {screens.heading if screens else '🏆 ' + tr('All games')}", f"**{tr(PERIODS[period])}**"),
            *listing,
            paging(page, "points", period, game, has_more=has_more),
            game_menu(self.services, control_id("points", 0, period, ""), game),
            period_menu(game, period),
        ]
        return Screen(parts, screens.colour if screens else BRAND_COLOUR)

    async def _seasons(self, guild_id: int, game: str | None) -> Seasons:
        zone = (await servers.settings(self.database, guild_id)).zone
        return Seasons(self.database, guild_id, game, datetime.fromtimestamp(self.host.now(), zone))

    async def _leaderboard(self, reply: Reply, game: str, page: int) -> Screen:
        menus = [game_menu(self.services, control_id("leaders", 0, ""), game), period_menu(game, RATINGS)]
        if game == EVERY_GAME:
            return Screen([*await self._overview(server_of(reply)), *menus], BRAND_COLOUR)
        screens, skip = self.services.screens[game], page * ON_A_PAGE
        found = await standings.leaders(self.database, server_of(reply), game, skip, ON_A_PAGE + 1)
        shown = found[:ON_A_PAGE]
        ranks = _ranks(shown, skip)
        if page and shown:  # A tie may have begun on an earlier page.
            ranks[_points(shown[0])] = await self._rank(server_of(reply), shown[0])
        own = (await standings.in_game(self.database, server_of(reply), game, [reply.person.id])).get(reply.person.id)
        if own and own.rated and own not in shown:
            shown = sorted([*shown, own], key=_points, reverse=True)
            ranks[_points(own)] = await self._rank(server_of(reply), own)
        listing = "\n".join(lines(_placed(ranks, standing), small(record(standing))) for standing in shown)
        empty = (
            f"{tr('Nobody has a rating yet.')} {tr(UNRATED_NOTE)}"
            if screens.rules.rated
            else tr("This game is never rated.")
        )
        parts = [
            "## " + tr("{game}: leaders", game=screens.heading),
            listing or empty,
            _guess_note(shown),
            paging(page, "leaders", game, has_more=len(found) > ON_A_PAGE),
            *menus,
        ]
        return Screen(parts, screens.colour)

    async def _overview(self, guild_id: int) -> Parts:
        best = {
            game.rules.key: await standings.leaders(self.database, guild_id, game.rules.key, 0, ON_THE_OVERVIEW)
            for game in by_title(self.services)
        }
        blocks = [
            lines(self._title(game), *(_placed(_ranks(leaders), standing) for standing in leaders))
            for game, leaders in best.items()
            if leaders
        ]
        overall = await (await self._seasons(guild_id, None)).this_months_leaders(ON_THE_OVERVIEW)
        return [
            "## 🏆 " + tr("Leaders"),
            lines(f"**{tr('All games')}** · {tr('This month')}", overall) if overall else None,
            *(blocks or [lines(tr("Nobody has a rating yet. Start a game with `/games`."), small(tr(UNRATED_NOTE)))]),
            _guess_note([standing for leaders in best.values() for standing in leaders]),
        ]

    async def _stats(self, reply: Reply, user_id: int, game: str) -> Screen:
        stored = await standings.of(self.database, server_of(reply), user_id)
        played = [standing for standing in stored if standing.game in self.services.screens]
        is_own = user_id == reply.person.id
        if not played and is_own:
            find = Button(tr("Find a game"), control_id("play"), "primary")
            return Screen([tr("You have not finished a game in this server yet."), Row([find])])
        if not played:
            return Screen([tr("{name} has not finished a game in this server yet.", name=f"<@{user_id}>")])
        records = [await self._in_one_game(server_of(reply), standing) for standing in played]
        if is_own:
            rivals = await standings.chief_rivals(self.database, server_of(reply), user_id, RIVALS_SHOWN)
            meetings = [f"{escaped(rival.label)} · {record(rival)}" for rival in rivals]
        else:
            by_game = await standings.head_to_head(self.database, server_of(reply), reply.person.id, user_id)
            known = [each for each in by_game if each.label in self.services.screens]
            meetings = [f"{tr(self.services.screens[each.label].rules.title)} · {record(each)}" for each in known]
        name = escaped(reply.person.name if is_own else played[0].name)
        against = tr("Head to head") if is_own else tr("You against {name}", name=name)
        parts = [
            f"## 📊 {name}",
            "\n".join(records),
            lines(f"### {against}", *meetings) if meetings else None,
            *await self._chart(server_of(reply), [standing for standing in played if standing.rated], game),
            _guess_note(played),
            Row([Button(tr("History"), control_id("history", user_id, 0, 0, EVERY_GAME))]),
        ]
        return Screen(parts, BRAND_COLOUR)

    async def _in_one_game(self, guild_id: int, standing: Standing) -> str:
        heading = self._title(standing.game)
        if standing.rated:
            # Translators: a place on the leaderboard.
            place = tr("#{rank}", rank=await self._rank(guild_id, standing))
            heading += f" · {_rating(standing)} · {place}"
        # Translators: {n} counts wins.
        streaks = ["🔥 " + ngettext("{n} in a row", "{n} in a row", standing.streak)] if standing.streak > 1 else []
        if standing.best_streak > max(standing.streak, 1):
            streaks.append(tr("best streak {wins}", wins=standing.best_streak))
        return lines(heading, small(" · ".join([record(standing), *streaks])))

    async def _chart(self, guild_id: int, rated: list[Standing], game: str) -> Parts:
        if not rated:
            return []
        charted = next((standing for standing in rated if standing.game == game), rated[0])
        if not (ratings := await standings.latest_ratings(self.database, guild_id, charted, GAMES_CHARTED)):
            return []
        course = ngettext(
            "From {first} to {last} in the last {n} rated game, with a high of {high}.",
            "From {first} to {last} in the last {n} rated games, with a high of {high}.",
            len(ratings) - 1,
            first=str(ratings[0]),
            last=str(ratings[-1]),
            high=str(max(ratings)),
        )
        games = [self.services.screens[standing.game] for standing in rated if standing is not charted]
        others = [Choice(tr(other.rules.title), other.rules.key, emoji=other.emoji) for other in games]
        return [
            "### " + tr("Rating in {game}", game=tr(self.services.screens[charted.game].rules.title)),
            Picture(partial(rating_chart, ratings), course, course, "rating.png"),
            Menu(tr("Chart another game"), control_id("chart", charted.user_id), others),
        ]

    async def _rank(self, guild_id: int, standing: Standing) -> int:
        """Ratings that read the same share a rank, whatever their hidden fractions."""
        return await standings.rank(self.database, guild_id, standing._replace(mu=highest_mu(_points(standing))))

    def _title(self, game: str) -> str:
        return bold_title(self.services.screens[game])


def _ranks(leaders: list[Standing], skipped: int = 0) -> dict[int, int]:
    """By rating: the place of the first player who has it."""
    ranks: dict[int, int] = {}
    for place, standing in enumerate(leaders, skipped + 1):
        ranks.setdefault(_points(standing), place)
    return ranks


def _points(standing: Standing) -> int:
    return points(standing.mu or 0)


def _placed(ranks: dict[int, int], standing: Standing) -> str:
    return f"{place_mark(ranks[_points(standing)])} {escaped(standing.name)} · {_rating(standing)}"


def _rating(standing: Standing) -> str:
    return f"**{_points(standing)}**{'?' if standing.rated < SETTLED_AFTER else ''}"


def _guess_note(shown: list[Standing]) -> str:
    note = ngettext(
        "? marks a rating from fewer than {n} game.", "? marks a rating from fewer than {n} games.", SETTLED_AFTER
    )
    return small(note) if any(0 < standing.rated < SETTLED_AFTER for standing in shown) else ""


async def setup(bot: Huzzah) -> None:
    await bot.add_cog(Stats(bot))
