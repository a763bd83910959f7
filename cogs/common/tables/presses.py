"""Every game's own buttons, menus and forms, and Undo."""

from dataclasses import replace

from bot.app import Huzzah
from bot.host import play, takebacks
from bot.host.change import Change
from bot.interactions.cog import Cog, control
from bot.interactions.moving import check_heard, receipt
from bot.interactions.reply import Reply
from bot.ui.scene import PLAY, Draft, Play, Press, Scene
from bot.ui.screen import Form


class Presses(Cog):
    """This cog passes each press on a game's own controls to that game, and plays the move that results."""

    @control("open")
    async def open_private_screen(self, reply: Reply, table_id: int) -> None:
        async with self.services.table_reply(reply, table_id) as table_reply:
            async with self.host.reading(table_id) as table:
                if not table.rules.conversational:
                    table.seat_of(reply.person.id)
            await table_reply.open_private()

    @control("refresh")
    async def refresh(self, reply: Reply, table_id: int) -> None:
        async with self.services.table_reply(reply, table_id) as table_reply:
            await self.host.give_back_time(table_id)
            await table_reply.redraw()

    @control("game")
    async def press(self, reply: Reply, table_id: int, decision: int, action: str, argument: str) -> None:
        press = Press(action, argument, reply.values, reply.fields)
        async with self.services.table_reply(reply, table_id) as table_reply:

            async def act(change: Change) -> str | Draft | Form:
                """Returns the receipt for a move, which is empty if the screen will show that move."""
                table, screens = change.table, self.services.screens[change.table.row.game]
                seat = play.seat_to_move(table, reply.person.id, decision)
                response = Play(press.value) if action == PLAY else screens.pressed(Scene.of(table, seat), press)
                if isinstance(response, Play):
                    change.pressed_by = None if table_reply.is_on_board else seat
                    needs_receipt = table_reply.is_on_board and len(table.game.asked) > 1
                    await check_heard(change, reply.person)
                    stored = play.move_from(change, seat, reply.person, str(response.move))
                    return receipt(screens, table, seat, stored) if needs_receipt else ""
                if isinstance(response, Draft):
                    # A stored draft that cannot be drawn would keep its player from their screen.
                    screens.private(replace(Scene.of(table, seat), draft=response.text))
                    change.quiet = True
                    play.save_draft(change, seat, response.text)
                return response

            try:
                result = await self.host.change(table_id, act, reply.id)
            except play.Stale as stale:
                await (table_reply.open_private if table_reply.is_on_board else table_reply.redraw)(str(stale))
                return
            if isinstance(result, Form):
                await reply.form(result)
            elif isinstance(result, str):
                await table_reply.redraw(result)
            else:
                await (table_reply.open_private() if table_reply.is_on_board else table_reply.redraw())

    @control("undo")
    async def undo(self, reply: Reply, table_id: int, number: int) -> None:
        """Takes back the last move of a person who plays alone."""
        async with self.services.table_reply(reply, table_id) as table_reply:
            try:
                await self.host.change(
                    table_id, lambda change: takebacks.undo(change, reply.person.id, number), reply.id
                )
            except play.Stale as stale:
                await table_reply.redraw(str(stale))
            else:
                await table_reply.redraw()


async def setup(bot: Huzzah) -> None:
    await bot.add_cog(Presses(bot))
