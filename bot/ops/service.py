"""Starts the bot as a process, and stops it cleanly."""

import asyncio
import logging
import signal
from contextlib import suppress

import aiohttp
import discord
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.app import Huzzah
from bot.settings import Settings
from data.database import StoreError
from data.lock import sole_use

log = logging.getLogger(__name__)

PORTAL = "https://discord.com/developers/applications"
TOKEN_STEPS = f"""\
  1. Open {PORTAL}, and pick or create an application.
  2. Under Bot, press Reset Token and copy it.
  3. Save it in a file named .env in this folder, as DISCORD_TOKEN=your-token
To try Huzzah with no token, run: huzzah playground"""
WRONG_TOKEN = f"Discord does not accept this token. Get a new one:\n{TOKEN_STEPS}"
AUTHENTICATION_FAILED = 4004
UNREACHABLE = (discord.HTTPException, discord.GatewayNotFound, aiohttp.ClientError, OSError)
INTENT_CURE = f"Turn on Message Content Intent, under Bot at {PORTAL}, and restart Huzzah."
PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    create_public_threads=True,
    attach_files=True,
    read_message_history=True,
    add_reactions=True,
)


class CannotStart(Exception):
    """The message says what to do."""


async def serve(settings: Settings) -> None:
    start_logging(settings.log_level)
    try:
        with sole_use(settings.database):
            await _run(settings)
    except StoreError as error:
        raise CannotStart(str(error)) from None
    log.info("Stopped.")


async def _run(settings: Settings) -> None:
    application = await find_application(settings)
    if not (may_read := reads_messages(application)):
        log.warning("I may not read chat, so games that listen to it have only their buttons. %s", INTENT_CURE)
    print(f"Database: {settings.database}")
    print(f"Invite the bot: {discord.utils.oauth_url(application.id, permissions=PERMISSIONS)}", flush=True)

    bot = Huzzah(
        settings.database,
        message_content=may_read,
        requests_per_second=settings.requests_per_second,
        gateway_url=settings.gateway_url,
    )
    running = asyncio.create_task(bot.start(settings.token.get_secret_value()))
    stopping = asyncio.create_task(until_signalled())
    try:
        await asyncio.wait([running, stopping], return_when=asyncio.FIRST_COMPLETED)
        if running.done():
            running.result()
    except discord.ConnectionClosed as closed:
        is_token = closed.code == AUTHENTICATION_FAILED
        raise CannotStart(WRONG_TOKEN if is_token else f"Discord closed the gateway with code {closed.code}.") from None
    except UNREACHABLE as error:
        raise _unreachable(error) from None
    except discord.PrivilegedIntentsRequired:
        raise CannotStart(f"Discord refused the message-content intent. {INTENT_CURE}") from None
    finally:
        running.cancel()
        await asyncio.wait([running])
        await bot.close()
        stopping.cancel()


async def find_application(settings: Settings) -> discord.AppInfo:
    """Checks the token, and learns which intents may be asked for, before the gateway is opened."""
    if not (token := settings.token.get_secret_value()):
        raise CannotStart(f"Huzzah needs a bot token.\n{TOKEN_STEPS}")
    if not (token.isascii() and token.isprintable()):
        raise CannotStart(WRONG_TOKEN)
    if settings.api_url:
        Route.BASE = settings.api_url.rstrip("/")
    if settings.gateway_url:
        DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(settings.gateway_url)
    async with discord.Client(intents=discord.Intents(guilds=True)) as probe:
        try:
            await probe.login(token)
        except discord.LoginFailure:
            raise CannotStart(WRONG_TOKEN) from None
        except UNREACHABLE as error:
            raise _unreachable(error) from None
        return probe.application or await probe.application_info()


def _unreachable(error: Exception) -> CannotStart:
    return CannotStart(f"Cannot reach Discord at {Route.BASE}: {error}")


def reads_messages(application: discord.AppInfo) -> bool:
    return application.flags.gateway_message_content or application.flags.gateway_message_content_limited


def start_logging(level: str) -> None:
    # Libraries stay at WARNING whatever is asked: below it they log message bodies and SQL values, and so hands.
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    for package in ("bot", "cogs", "data"):
        logging.getLogger(package).setLevel(level)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


async def until_signalled() -> None:
    signalled = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # On Windows, Ctrl-C cancels the main task instead.
            asyncio.get_running_loop().add_signal_handler(number, signalled.set)
    await signalled.wait()
