"""The Hint button: a good move, its reason, and a button that plays it."""

import asyncio
from functools import partial

from bot.host import play
from bot.host.change import Change
from bot.host.table import Table
from bot.interactions.cog import Cog, control
from bot.interactions.moving import check_heard, receipt
from bot.interactions.reply import Reply
from bot.ui import frames
from bot.ui.scene import Scene
from bot.ui.screen import Button, Part, Row, Screen, control_id
from bot.ui.text import escaped, lines, small
from cogs.common.coach.wording import reason
from rules.core.coach import good_move
from rules.core.game import View
from rules.core.i18n import tr
from rules.core.names import Seat
from rules.core.refusals import Illegal, Refusal
from rules.core.review import advice_seed

LONGEST_ON_A_BUTTON = 60


class Hints(Cog):
    """This cog suggests a move to a person whose opponents are all computers. It sees only their view."""

    @control("hint")
    async def hint(self, reply: Reply, table_id: int) -> None:
        async with self.host.reading(table_id) as table:
            seat, steps, key = _seat_to_advise(table, reply.person.id), len(table.match.steps), table.row.game
            scene: Scene[View] = Scene.of(table, seat)
            thinking = partial(good_move, key, scene.view, advice_seed(str(table_id), table.match))
        if not (text := await self.services.workers.run(table_id, thinking)):
            raise Illegal(tr("I could not work that out just now. Please try again in a moment."))
        async with self.host.reading(table_id) as table:
            # A computer may have sealed its own move meanwhile, which changes nothing that the player can see.
            if len(table.match.steps) != steps and table.game.view(seat) != scene.view:
                raise Illegal(tr("The game moved on while I was thinking. Press Hint again."))
            move, way_to_play = table.game.parse(seat, text, table.names), self._way_to_play(table, scene, reply, text)
        screens, why = self.services.screens[key], await asyncio.to_thread(reason, key, scene, move)
        suggestion = "💡 " + tr("Try this: {move}", move=screens.describe(scene, text))
        await reply.private(Screen([lines(suggestion, why), way_to_play], screens.colour))

    @control("hint-play")
    async def play_hint(self, reply: Reply, table_id: int, decision: int, text: str) -> None:
        """The hint becomes a receipt, so that the screen which it came from stays the player's only one."""

        async def act(change: Change) -> Screen:
            table, screens = change.table, self.services.screens[change.table.row.game]
            seat = change.pressed_by = play.seat_to_move(table, reply.person.id, decision)
            await check_heard(change, reply.person)
            played = receipt(screens, table, seat, play.move_from(change, seat, reply.person, text))
            return Screen([played, Row(frames.move_button(screens, table_id))], screens.colour)

        self.services.deliveries.note_seen(table_id, reply.person.id)
        await reply.update(await self.host.change(table_id, act, reply.id))

    def _way_to_play(self, table: Table, scene: Scene[View], reply: Reply, text: str) -> Part:
        """Where a button would be refused, as for a keyword that needs a sentence, this says why."""
        try:
            play.check_move(table, reply.person.id, text, self.host.now())
        except Refusal as refusal:
            return small(escaped(str(refusal)))
        if len(text) > LONGEST_ON_A_BUTTON:
            return f"`/{table.row.game} move` {escaped(text)}"
        return Row([Button(tr("Play it"), control_id("hint-play", table.id, scene.decision, text), "success")])


def _seat_to_advise(table: Table, user_id: int) -> Seat:
    play.check_running(table)
    seat, game = table.seat_of(user_id), table.game
    if not table.is_solo:
        raise Illegal(tr("Hints are only for a player whose opponents are all computers."))
    if table.match.paused:
        raise Illegal(tr("The game is paused."))
    if not ((game.conversational or seat in game.asked) and game.view(seat).choices()):
        raise Illegal(tr("Nothing to decide just now."))
    return seat
