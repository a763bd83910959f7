"""Answers `/learn` and the presses in a lesson, and keeps each person's place."""

from discord import app_commands
from pydantic import BaseModel, NonNegativeInt

from bot.app import Huzzah
from bot.interactions.cog import Cog, answered, control
from bot.interactions.policy import rulesets_to_offer
from bot.interactions.reply import Reply
from bot.interactions.router import NO_LONGER_WORKS
from bot.ui.scene import PLAY, Draft, Play, Press, Response
from bot.ui.screen import Form, Screen
from cogs.common.game_choices import GAME_CHOICES, games_on
from cogs.common.learn.course import Course
from cogs.common.learn.screens import SAY, SHOW, end_screen, list_screen, solved_screen, task_screen
from data import servers
from data.database import Batch
from data.documents import Documents
from rules.core.i18n import tr
from rules.core.refusals import Illegal


class Place(BaseModel, frozen=True):
    """This is how far a person has come in one game's lesson."""

    step: NonNegativeInt = 0
    """How many steps are done."""
    draft: str = ""


PLACES = Documents("lesson", Place)


class Learn(Cog):
    """This cog plays lessons. It passes each press to the game's own screens, and judges the move that results."""

    @app_commands.command(description="Learn a game by playing it, in about two minutes")
    @app_commands.describe(game="The game to learn")
    @app_commands.choices(game=GAME_CHOICES)
    @answered
    async def learn(self, reply: Reply, game: str | None = None) -> None:
        await reply.private(await self._opening(reply, game or ""))

    @control("learn")
    async def go_on(self, reply: Reply, game: str) -> None:
        await reply.show(await self._opening(reply, game or "".join(reply.values)))

    @control("learn-again")
    async def start_again(self, reply: Reply, game: str) -> None:
        course = self._course(reply, game)
        await self._keep(reply, course, Place())
        await reply.show(task_screen(course, 0))

    @control("learn-press")
    async def press(self, reply: Reply, game: str, index: int, action: str, argument: str) -> None:
        course = self._course(reply, game)
        if index >= len(course.lesson.steps):
            raise Illegal(tr(NO_LONGER_WORKS))
        place = await self._place(reply, course)
        if index != place.step:
            screen = await self._opening(reply, game)
            screen.notice = tr("That was another step of the lesson. Here is your place.")
            await reply.show(screen)
            return
        match _response(course, place, Press(action, argument, reply.values, reply.fields)):
            case Form() as form:
                await reply.form(form)
            case Draft(text):
                screen = task_screen(course, index, text)  # A draft that cannot be drawn must not be kept.
                await self._keep(reply, course, Place(step=index, draft=text))
                await reply.show(screen)
            case Play(move):
                await self._judge(reply, course, index, str(move))

    async def _judge(self, reply: Reply, course: Course, index: int, move: str) -> None:
        comment, solved = course.attempt(index, move)
        await self._keep(reply, course, Place(step=index + 1 if solved else index))
        await reply.show(
            solved_screen(course, index, solved, comment) if solved else task_screen(course, index, "", comment)
        )

    async def _opening(self, reply: Reply, game: str) -> Screen:
        """The person's place in a game's lesson, or with no game the list of lessons."""
        if not game:
            places = await PLACES.of(self.database, reply.person.id)
            return list_screen(await games_on(self.services, reply), {key: each.step for key, each in places.items()})
        course = self._course(reply, game)
        place = await self._place(reply, course)
        if place.step >= len(course.lesson.steps):
            settings = await servers.settings(self.database, reply.guild_id or 0)
            return end_screen(course, rulesets_to_offer(settings, course.screens)[0], in_server=bool(reply.guild_id))
        if place.draft:  # It may date from a release whose screens were different.
            await self._keep(reply, course, Place(step=place.step))
        return task_screen(course, place.step)

    def _course(self, reply: Reply, game: str) -> Course:
        return Course(self.services.screens[game], reply.person.name)

    async def _place(self, reply: Reply, course: Course) -> Place:
        return (await PLACES.of(self.database, reply.person.id)).get(course.key, Place())

    async def _keep(self, reply: Reply, course: Course, place: Place) -> None:
        batch = Batch()
        PLACES.put(batch, reply.person.id, course.key, place)
        await self.database.commit(batch)


def _response(course: Course, place: Place, press: Press) -> Response:
    step = course.lesson.steps[place.step]
    if press.action == PLAY:
        return Play(press.value)
    if press.action == SHOW:
        return Play(step.answers[0])
    if press.action == SAY:
        return Play(step.messages[int(press.argument)])
    return course.screens.pressed(course.scene(place.step, course.position(place.step), place.draft), press)


async def setup(bot: Huzzah) -> None:
    await bot.add_cog(Learn(bot))
