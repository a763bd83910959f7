"""Checks the token and learns what the application may ask for, before the gateway is opened."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

import aiohttp
import discord

from bot.discord_api import internals
from bot.discord_api.installs import install_link
from bot.settings import CannotStart, Settings

PORTAL = "https://discord.com/developers/applications"
TOKEN_STEPS = f"""\
  1. Open {PORTAL}, and pick or create an application.
  2. Under Bot, press Reset Token and copy it.
  3. Save it in a file named .env in this folder, as DISCORD_TOKEN=your-token
To try Huzzah with no token, run: huzzah playground"""
WRONG_TOKEN = f"Discord does not accept this token. Get a new one:\n{TOKEN_STEPS}"
INTENT_ADVICE = f"Turn on Message Content Intent, under Bot at {PORTAL}, and restart Huzzah."
AUTHENTICATION_FAILED = 4004


@asynccontextmanager
async def logged_in(settings: Settings) -> AsyncIterator[tuple[discord.Client, discord.AppInfo]]:
    if not (token := settings.token.get_secret_value()):
        raise CannotStart(f"Huzzah needs a bot token.\n{TOKEN_STEPS}")
    if not (token.isascii() and token.isprintable()):
        raise CannotStart(WRONG_TOKEN)
    internals.use_addresses(settings.api_url, settings.gateway_url)
    internals.silence_voice_warnings()
    async with discord.Client(intents=discord.Intents(guilds=True)) as client:
        with explain_discord_errors():
            await client.login(token)
            yield client, client.application or await client.application_info()


@contextmanager
def explain_discord_errors() -> Iterator[None]:
    """Turns each way in which Discord can turn the bot away into what to do about it."""
    try:
        yield
    except discord.LoginFailure:
        raise CannotStart(WRONG_TOKEN) from None
    except discord.PrivilegedIntentsRequired:
        raise CannotStart(f"Discord refused the message-content intent. {INTENT_ADVICE}") from None
    except discord.ConnectionClosed as closed:
        is_token = closed.code == AUTHENTICATION_FAILED
        raise CannotStart(WRONG_TOKEN if is_token else f"Discord closed the gateway with code {closed.code}.") from None
    except (discord.HTTPException, discord.GatewayNotFound, aiohttp.ClientError, OSError) as error:
        raise CannotStart(f"Cannot reach Discord at {internals.api_address()}: {error}") from None


def reads_messages(application: discord.AppInfo) -> bool:
    return application.flags.gateway_message_content or application.flags.gateway_message_content_limited


def invite_link(application: discord.AppInfo) -> str:
    return install_link(application.id)
