"""`/leaderboard` and `/stats`."""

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
from cogs.common.game_choices import EVERY_GAME, GAME_CHOICES, by_title, game_menu
from data import standings
from data.standings import Rivalry, Standing
from rules.core.words import counted

ON_A_PAGE = 10
ON_THE_OVERVIEW = 3
RIVALS_SHOWN = 5
GAMES_CHARTED = 50
MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
GUESS_NOTE = f"? marks a rating from fewer than {SETTLED_AFTER} games."
UNRATED_NOTE = "Games with a computer, changed rules or unequal sheets are not rated."


class Stats(Cog):
    """This cog shows a server's leaderboards and each player's results."""

    @app_commands.command(description="The best rated players in this server")
    @app_commands.describe(game="Without this, the leaders of every game")
    @app_commands.choices(game=GAME_CHOICES)
    @app_commands.guild_only()
    @answered
    async def leaderboard(self, reply: Reply, game: str = EVERY_GAME) -> None:
        screen = await self._leaderboard(reply, game, 0)
        if not await reply.public(screen):
            await reply.private(screen)

    @control("leaders")
    async def turn_page(self, reply: Reply, page: int, game: str) -> None:
        await reply.show(await self._leaderboard(reply, game or reply.values[0], page))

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

    async def _leaderboard(self, reply: Reply, game: str, page: int) -> Screen:
        menu = game_menu(self.services, control_id("leaders", 0, ""), game)
        if game == EVERY_GAME:
            return Screen([*await self._overview(server_of(reply)), menu], BRAND_COLOUR)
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
        listing = "\n".join(lines(_placed(ranks, standing), small(_record(standing))) for standing in shown)
        paging = [
            Button("Previous", control_id("leaders", page - 1, game), disabled=not page),
            Button("Next", control_id("leaders", page + 1, game), disabled=len(found) <= ON_A_PAGE),
        ]
        empty = f"Nobody has a rating yet. {UNRATED_NOTE}" if screens.rules.rated else "This game is never rated."
        parts = [
            f"## {screens.emoji} {screens.rules.title}: leaders",
            listing or empty,
            _guess_note(shown),
            Row(paging) if page or len(found) > ON_A_PAGE else None,
            menu,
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
        return [
            "## 🏆 Leaders",
            *(blocks or [f"Nobody has a rating yet. Start a game with `/games`.\n{small(UNRATED_NOTE)}"]),
            _guess_note([standing for leaders in best.values() for standing in leaders]),
        ]

    async def _stats(self, reply: Reply, user_id: int, game: str) -> Screen:
        stored = await standings.of(self.database, server_of(reply), user_id)
        played = [standing for standing in stored if standing.game in self.services.screens]
        is_own = user_id == reply.person.id
        if not played:
            return Screen([f"{'You have' if is_own else f'<@{user_id}> has'} not finished a game in this server yet."])
        records = [await self._in_one_game(server_of(reply), standing) for standing in played]
        if is_own:
            rivals = await standings.chief_rivals(self.database, server_of(reply), user_id, RIVALS_SHOWN)
            meetings = [f"{escaped(rival.label)} · {_record(rival)}" for rival in rivals]
        else:
            by_game = await standings.head_to_head(self.database, server_of(reply), reply.person.id, user_id)
            known = [each for each in by_game if each.label in self.services.screens]
            meetings = [f"{self.services.screens[each.label].rules.title} · {_record(each)}" for each in known]
        name = escaped(reply.person.name if is_own else played[0].name)
        parts = [
            f"## 📊 {name}",
            "\n".join(records),
            lines("### Head to head" if is_own else f"### You against {name}", *meetings) if meetings else None,
            *await self._chart(server_of(reply), [standing for standing in played if standing.rated], game),
            _guess_note(played),
            Row([Button("History", control_id("history", user_id, 0, 0, EVERY_GAME))]),
        ]
        return Screen(parts, BRAND_COLOUR)

    async def _in_one_game(self, guild_id: int, standing: Standing) -> str:
        heading = self._title(standing.game)
        if standing.rated:
            heading += f" · {_rating(standing)} · #{await self._rank(guild_id, standing):,}"
        streaks = [f"🔥 {standing.streak:,} in a row"] if standing.streak > 1 else []
        if standing.best_streak > max(standing.streak, 1):
            streaks.append(f"best streak {standing.best_streak:,}")
        return lines(heading, small(" · ".join([_record(standing), *streaks])))

    async def _chart(self, guild_id: int, rated: list[Standing], game: str) -> Parts:
        if not rated:
            return []
        charted = next((standing for standing in rated if standing.game == game), rated[0])
        if not (ratings := await standings.latest_ratings(self.database, guild_id, charted, GAMES_CHARTED)):
            return []
        course = (
            f"From {ratings[0]} to {ratings[-1]} in the last {counted(len(ratings) - 1, 'rated game')}, "
            f"with a high of {max(ratings)}."
        )
        games = [self.services.screens[standing.game] for standing in rated if standing is not charted]
        others = [Choice(other.rules.title, other.rules.key, emoji=other.emoji) for other in games]
        return [
            f"### Rating in {self.services.screens[charted.game].rules.title}",
            Picture(partial(rating_chart, ratings), course, course, "rating.png"),
            Menu("Chart another game", control_id("chart", charted.user_id), others),
        ]

    async def _rank(self, guild_id: int, standing: Standing) -> int:
        """Ratings that read the same share a rank, whatever their hidden fractions."""
        return await standings.rank(self.database, guild_id, standing._replace(mu=highest_mu(_points(standing))))

    def _title(self, game: str) -> str:
        return f"{self.services.screens[game].emoji} **{self.services.screens[game].rules.title}**"


def _ranks(leaders: list[Standing], skipped: int = 0) -> dict[int, int]:
    """By rating: the place of the first player who has it."""
    ranks: dict[int, int] = {}
    for place, standing in enumerate(leaders, skipped + 1):
        ranks.setdefault(_points(standing), place)
    return ranks


def _points(standing: Standing) -> int:
    return points(standing.mu or 0)


def _placed(ranks: dict[int, int], standing: Standing) -> str:
    rank = ranks[_points(standing)]
    return f"{MEDALS.get(rank) or f'`{rank}`'} {escaped(standing.name)} · {_rating(standing)}"


def _rating(standing: Standing) -> str:
    return f"**{_points(standing)}**{'?' if standing.rated < SETTLED_AFTER else ''}"


def _guess_note(shown: list[Standing]) -> str:
    return small(GUESS_NOTE) if any(0 < standing.rated < SETTLED_AFTER for standing in shown) else ""


def _record(tally: Standing | Rivalry) -> str:
    level = f", {tally.drew:,} {'drawn' if isinstance(tally, Standing) else 'level'}" if tally.drew else ""
    return f"{tally.won:,} won, {tally.lost:,} lost{level}"


async def setup(bot: Huzzah) -> None:
    await bot.add_cog(Stats(bot))
