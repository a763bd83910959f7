"""The Undo button of a game against the computer."""

from bot.app import Huzzah
from bot.host import takebacks
from bot.host.play import Stale
from bot.interactions.cog import Cog, control
from bot.interactions.reply import Reply


class Undo(Cog):
    """This cog takes back the last move of a person who plays alone."""

    @control("undo")
    async def undo(self, reply: Reply, table_id: int, number: int) -> None:
        async with self.services.table_reply(reply, table_id) as table_reply:
            try:
                await self.host.change(
                    table_id, lambda change: takebacks.undo(change, reply.person.id, number), reply.id
                )
            except Stale as stale:
                await table_reply.redraw(str(stale))
            else:
                await table_reply.redraw()


async def setup(bot: Huzzah) -> None:
    await bot.add_cog(Undo(bot))
