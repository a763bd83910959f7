from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from discord import app_commands
from pydantic import JsonValue

from bot.api import Argument, Batch, GameCog, Huzzah, NewTable, Parameter, Reply, answered, control
from cogs.exalted import challenges, editor, lobby
from cogs.exalted.editor import OWN, SHEETS
from cogs.exalted.guide import EXTRA_CHARMS, charms_screen, extra_charms_screen
from cogs.exalted.screens import ExaltedScreens
from rules.core.i18n import tr
from rules.core.refusals import Illegal
from rules.exalted.opponents import OPPONENTS
from rules.exalted.presets import PRESETS
from rules.exalted.sheet import Sheet


class ExaltedCog(GameCog):
    """This cog adds the commands and controls for character sheets, named opponents and the list of Charms."""

    screens = ExaltedScreens()

    async def saved_options(self, user_id: int) -> dict[str, JsonValue]:
        sheet = await self._saved(user_id)
        return {"sheets": sheet.model_dump(mode="json")} if sheet else {}

    def start_parameters(self) -> dict[str, Parameter]:
        challenge = Parameter(str, "Start at once against a named opponent", tuple(OPPONENTS))
        return super().start_parameters() | {"challenge": challenge}

    def opening(self, reply: Reply, given: Mapping[str, Argument]) -> NewTable:
        new_table = super().opening(reply, given)
        if "challenge" not in given:
            return new_table
        if "opponent" in given or "computer" in given:
            raise Illegal(tr("A challenge already names your opponent. Leave out the other one."))
        opponent = OPPONENTS[str(given["challenge"])]
        return replace(new_table, computers=[opponent.level], prepare=partial(challenges.seat, opponent))

    @app_commands.command(description="Challenge a named opponent, up to the Mask of Winters")
    @answered
    async def challenge(self, reply: Reply) -> None:
        await reply.private(challenges.opponents_screen())

    @control(challenges.CHALLENGE)
    async def start_challenge(self, reply: Reply, opponent: str) -> None:
        await self.start(reply, {"challenge": opponent})

    @control(EXTRA_CHARMS)
    async def show_extra_charms(self, reply: Reply) -> None:
        await reply.private(extra_charms_screen())

    @app_commands.command(description="List the sixteen Charms")
    @answered
    async def charms(self, reply: Reply) -> None:
        await reply.private(charms_screen())

    @app_commands.command(description="Make and save your own character")
    @answered
    async def sheet(self, reply: Reply) -> None:
        await reply.private(editor.editor(await self._saved(reply.person.id)))

    @control(editor.OPEN_FORM)
    async def open_form(self, reply: Reply, page: str) -> None:
        await reply.form(editor.form(await self._saved(reply.person.id) or Sheet(), page))

    @control(editor.SUBMIT_FORM)
    async def submit_form(self, reply: Reply) -> None:
        await self._save(reply, *editor.with_answers(await self._saved(reply.person.id) or Sheet(), reply.fields))

    @control(editor.SHOW)
    async def show_sheet(self, reply: Reply) -> None:
        await reply.update(editor.editor(await self._saved(reply.person.id)))

    @control(editor.COPY_PRESET)
    async def copy_preset(self, reply: Reply) -> None:
        """Asks first, unless the saved sheet is itself a preset and so can be had again."""
        saved = await self._saved(reply.person.id)
        if saved and all(saved != preset.sheet for preset in PRESETS.values()):
            await reply.update(editor.confirm_replacing(saved, reply.values[0]))
        else:
            await self.replace_sheet(reply, reply.values[0])

    @control(editor.REPLACE)
    async def replace_sheet(self, reply: Reply, preset: str) -> None:
        await self._save(reply, PRESETS[preset].sheet)

    @control(editor.FORGET)
    async def forget(self, reply: Reply) -> None:
        saved = await self._saved(reply.person.id)
        await reply.update(editor.confirm_deleting(saved) if saved else editor.editor(None))

    @control(editor.DELETE)
    async def delete_sheet(self, reply: Reply) -> None:
        await self._save(reply, None, tr("Your sheet is deleted."))

    @control(lobby.PICK_SHEET)
    async def pick_sheet(self, reply: Reply, table_id: int, computer: str) -> None:
        sheet = await self._saved(reply.person.id) if reply.values[0] == lobby.SAVED else PRESETS[reply.values[0]].sheet
        if not sheet:
            raise Illegal(tr("You have no saved sheet. Make one with /exalted sheet, or choose a preset."))
        async with self.services.table_reply(reply, table_id) as table_reply:
            await self.host.change(table_id, lambda change: lobby.pick_sheet(change, reply.person, computer, sheet))
            await table_reply.redraw()

    @control(lobby.GIVE_HANDICAP)
    async def give_handicap(self, reply: Reply, table_id: int) -> None:
        async with self.services.table_reply(reply, table_id) as table_reply:
            await self.host.change(table_id, lambda change: lobby.give_handicap(change, reply.person))
            await table_reply.redraw()

    async def _saved(self, user_id: int) -> Sheet | None:
        return (await SHEETS.of(self.database, user_id)).get(OWN)

    async def _save(self, reply: Reply, sheet: Sheet | None, notice: str = "") -> None:
        batch = Batch()
        if sheet:
            SHEETS.put(batch, reply.person.id, OWN, sheet)
        else:
            SHEETS.delete(batch, reply.person.id, OWN)
        await self.database.commit(batch)
        await reply.update(editor.editor(sheet, notice))


async def setup(bot: Huzzah) -> None:
    await bot.add_cog(ExaltedCog(bot))
