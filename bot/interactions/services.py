"""What a cog is given to work with."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Protocol

from discord.ext import commands

from bot.delivery.channels import Channels
from bot.delivery.missed_chat import MissedChat
from bot.delivery.notifier import Notifier
from bot.delivery.queue import DeliveryQueue
from bot.discord_api.sender import Sender
from bot.host.host import Host
from bot.host.workers import Workers
from bot.interactions.router import Router
from bot.interactions.table_reply import TableReplies
from bot.ui.screens import AnyScreens
from data.database import Database


@dataclass(frozen=True, slots=True)
class Services:
    """This holds what a cog works with. The services are built once, when the bot starts, and every cog shares them."""

    client: commands.AutoShardedBot
    database: Database
    host: Host
    sender: Sender
    deliveries: DeliveryQueue
    missed_chat: MissedChat
    notifier: Notifier
    router: Router
    table_reply: TableReplies
    channels: Channels
    screens: Mapping[str, AnyScreens]
    """Of each game, by its key."""
    workers: Workers
    """The processes in which computer players think. They are for work of well under a second."""


class HasServices(Protocol):
    """This is all that a cog needs of the bot."""

    services: Services
