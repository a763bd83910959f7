"""Answers `/puzzle` and the presses in a puzzle, and counts each person's tries."""

from discord import app_commands

from bot.discord_api.sender import may_post
from bot.interactions.cog import Cog, answered, control
from bot.interactions.reply import Reply
from bot.interactions.services import HasServices
from bot.ui.scene import PLAY, Draft, Play, Press
from bot.ui.screen import Form, Row, Screen
from bot.ui.text import mentions
from cogs.common.puzzle.screens import Daily, is_finished, result_screen, share_line, solve_button, task_screen, why_not
from cogs.common.puzzle.supply import Supply
from data import puzzles
from data.puzzles import Attempt
from rules.core.i18n import tr
from rules.core.refusals import Illegal


class Puzzles(Cog):
    """This cog shows today's puzzle on its game's own screens, and judges the moves that are made there."""

    def __init__(self, bot: HasServices, supply: Supply) -> None:
        super().__init__(bot)
        self._supply = supply

    @app_commands.command(description="Solve today's puzzle: find the only move that wins")
    @answered
    async def puzzle(self, reply: Reply) -> None:
        await self.open_puzzle(reply)

    @control("puzzle")
    async def open_puzzle(self, reply: Reply) -> None:
        daily, attempt = await self._today(reply)
        await reply.private(await self._screen(reply, daily, attempt._replace(draft="")))

    @control("puzzle-press")
    async def press(self, reply: Reply, day: int, action: str, argument: str) -> None:
        daily, attempt = await self._today(reply)
        if day != daily.day.toordinal() or is_finished(attempt):
            await self._redraw(reply, daily, attempt, day)
            return
        press, scene = (
            Press(action, argument, reply.values, reply.fields),
            daily.scene(reply.person.name, attempt.draft),
        )
        match Play(press.value) if action == PLAY else daily.screens.pressed(scene, press):
            case Form() as form:
                await reply.form(form)
            case Draft(text):
                drafted = attempt._replace(draft=text)
                screen = task_screen(daily, reply.person.name, drafted)  # One that cannot be drawn must not be kept.
                await puzzles.save(self.database, reply.person.id, daily.day, attempt, drafted)
                await reply.show(screen)
            case Play(move):
                stored = daily.puzzle.position().play(daily.puzzle.seat, str(move), scene.names).entry.text
                judged = self._after_trying(reply, daily, attempt, stored)
                await puzzles.save(self.database, reply.person.id, daily.day, attempt, judged)
                await reply.show(await self._screen(reply, daily, judged, f"❌ {why_not(daily, scene, stored)}"))

    @control("puzzle-share")
    async def share(self, reply: Reply, day: int) -> None:
        daily, attempt = await self._today(reply)
        if day != daily.day.toordinal() or not is_finished(attempt):
            await self._redraw(reply, daily, attempt, day)
            return
        line = share_line(daily, attempt, await puzzles.streak(self.database, reply.person.id, daily.day))
        screen = Screen([f"{mentions([reply.person.id])} {line}", Row([solve_button()])])
        if not (_can_share(reply) and await reply.public(screen)):
            raise Illegal(tr("I could not post that here. You can copy the line instead."))

    def _after_trying(self, reply: Reply, daily: Daily, attempt: Attempt, move: str) -> Attempt:
        """A move that has been tried before costs nothing, so a double tap is harmless."""
        tries = tuple(dict.fromkeys([*attempt.tries, move]))
        return Attempt(tries, "", self.host.now(), reply.guild_id) if move == daily.puzzle.answer else Attempt(tries)

    async def _today(self, reply: Reply) -> tuple[Daily, Attempt]:
        day = self._supply.today()
        puzzle = await self._supply.puzzle(day)
        attempt = await puzzles.attempt(self.database, reply.person.id, day)
        return Daily(day, puzzle, self.services.screens[puzzle.game]), attempt

    async def _redraw(self, reply: Reply, daily: Daily, attempt: Attempt, pressed_day: int) -> None:
        screen = await self._screen(reply, daily, attempt)
        screen.notice = (
            "" if pressed_day == daily.day.toordinal() else tr("That puzzle's day is over. Here is today's.")
        )
        await reply.show(screen)

    async def _screen(self, reply: Reply, daily: Daily, attempt: Attempt, verdict: str = "") -> Screen:
        if not is_finished(attempt):
            return task_screen(daily, reply.person.name, attempt, verdict)
        streak = await puzzles.streak(self.database, reply.person.id, daily.day)
        solvers = await puzzles.solvers(self.database, reply.guild_id, daily.day) if reply.guild_id else []
        return result_screen(daily, reply.person.name, attempt, streak, solvers, can_share=_can_share(reply))


def _can_share(reply: Reply) -> bool:
    return bool(reply.guild_id) and may_post(reply.interaction.permissions, reply.interaction.channel)
