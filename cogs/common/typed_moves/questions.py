"""The answers to a question about a typed move: which table it is for, or whether it was meant."""

from functools import partial

from bot.app import Huzzah
from bot.host import play
from bot.host.table import NOT_AT_TABLE
from bot.interactions.cog import Cog, control
from bot.interactions.interpreter import Interpreter, TypedMove
from bot.interactions.moving import make_move
from bot.interactions.reply import Reply
from bot.interactions.which_table import ask_to_resign, quoted_move
from cogs.common.language import is_on_public_message, language_of_server, language_to_redraw
from rules.core.i18n import current_language, tr, using_language
from rules.core.match import RESIGN
from rules.core.refusals import Illegal


class TypedQuestions(Cog):
    """This plays or drops the move that a question quotes. Only its writer can answer."""

    def __init__(self, bot: Huzzah) -> None:
        super().__init__(bot)
        self._interpreter = Interpreter(self.services)

    @control("typed")
    async def confirm(self, reply: Reply, user_id: int, pressed: str) -> None:
        """The table and its decision are in a button's id, or else were picked from a menu."""
        _check_writer(reply, user_id)
        if not (question := reply.message):
            return
        table_id, decision = map(int, (pressed or reply.values[0]).split(":"))
        async with self.host.reading(table_id) as table:
            if table.is_in_dm and table.is_hidden_from(user_id):
                raise Illegal(tr(NOT_AT_TABLE))
            typed = TypedMove(user_id, quoted_move(question), self.host.now())
        [reading] = await self._interpreter.read(typed, [table])
        if reading.move == RESIGN and not pressed:
            with using_language(language_to_redraw(reply, table.language)):
                screen = ask_to_resign(await self._interpreter.candidate(reading), user_id, typed.text)
            await reply.update(screen)
            return
        move = partial(
            make_move,
            screens=reading.screens,
            person=reply.person,
            text=reading.move or typed.text,
            decision=None if reading.move == RESIGN else decision,
        )
        async with self.services.table_reply(reply, table_id) as table_reply:
            if not reply.guild_id:
                self.services.deliveries.note_typed(table_id, user_id)
            try:
                receipt = await self.host.change(table_id, move, question.id)
            except play.Stale as stale:
                await table_reply.open_private(str(stale))
                return
            # In the channel a player's words go on the board alone, where a moderator can strike them.
            with using_language(table.language):
                counted = "✅ " + tr("That counted.")
            await reply.update(counted if is_on_public_message(reply) else receipt.text)

    @control("which")
    async def pick_table(self, reply: Reply) -> None:
        """Release 0.1.0 posted this menu, and only in private."""
        await self.confirm(reply, reply.person.id, "")

    @control("typed-cancel")
    async def cancel(self, reply: Reply, user_id: int) -> None:
        _check_writer(reply, user_id)
        language = await language_of_server(self.database, reply) if is_on_public_message(reply) else current_language()
        with using_language(language):
            text = tr("Nothing was played.")
        await reply.update(text)


def _check_writer(reply: Reply, user_id: int) -> None:
    if reply.person.id != user_id:
        raise Illegal(tr("That question is for the player who typed the move."))


async def setup(bot: Huzzah) -> None:
    await bot.add_cog(TypedQuestions(bot))
