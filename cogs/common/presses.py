"""Every game's own buttons, menus and forms."""

from bot.app import Huzzah
from bot.host import play
from bot.host.change import Change
from bot.ui.cog import Cog, control
from bot.ui.moving import Receipt, make_move
from bot.ui.reply import Reply
from bot.ui.scene import PLAY, Draft, Play, Press, Scene
from bot.ui.screen import Form


class Presses(Cog):
    @control("open")
    async def open_private_screen(self, reply: Reply, table_id: int) -> None:
        async with self.bot.visit(reply, table_id) as visit:
            async with self.host.reading(table_id) as table:
                if not table.rules.conversational:
                    table.seat_of(reply.person.id)
            await visit.open_private()

    @control("game")
    async def press(self, reply: Reply, table_id: int, decision: int, action: str, argument: str) -> None:
        press = Press(action, argument, reply.values, reply.fields)
        async with self.bot.visit(reply, table_id) as visit:

            async def act(change: Change) -> Receipt | Form | None:
                table = change.table
                play.check_running(table, decision)
                screens, seat = self.bot.screens[table.row.game], play.seat_for(table, reply.person.id)
                response = Play(press.value) if action == PLAY else screens.pressed(Scene.of(table, seat), press)
                match response:
                    case Play(move):
                        change.pressed_by = None if visit.is_on_board else seat
                        return await make_move(change, screens, reply.person, str(move))
                    case Draft(text):
                        change.quiet = True
                        play.save_draft(change, seat, text)
                        return None
                return response

            try:
                result = await self.host.change(table_id, act, reply.id)
            except play.Stale as stale:
                await (visit.open_private if visit.is_on_board else visit.redraw)(str(stale))
                return
            if isinstance(result, Form):
                await reply.form(result)
            elif not visit.is_on_board:
                await visit.redraw()
            elif result:
                await visit.redraw(result.text if result.is_secret else "")
            else:
                await visit.open_private()


async def setup(bot: Huzzah) -> None:
    await bot.add_cog(Presses(bot))
