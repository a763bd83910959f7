"""What lets the bot go on editing an answer. A whole interaction, with its message, is too large to keep."""

from typing import NamedTuple, Self

import discord
from aiohttp import ClientSession
from discord.http import MultipartParameters
from discord.webhook.async_ import async_context


class Token(NamedTuple):
    application_id: int
    secret: str
    issued_at: float
    user_id: int
    channel_id: int
    guild_id: int
    session: ClientSession

    @classmethod
    def of(cls, interaction: discord.Interaction[discord.Client]) -> Self:
        issue = interaction.application_id, interaction.token, interaction.created_at.timestamp()
        origin = interaction.user.id, interaction.channel_id or 0, interaction.guild_id or 0
        return cls(*issue, *origin, interaction._session)

    async def edit_answer(self, message: MultipartParameters) -> None:
        await async_context.get().edit_original_interaction_response(
            self.application_id,
            self.secret,
            session=self.session,
            payload=message.payload,
            multipart=message.multipart,
            files=message.files,
        )
