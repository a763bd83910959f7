"""Who can see a channel. A table is named only to people who could go and look at it."""

import discord


def can_see(member: discord.Member | discord.Role, channel: object) -> bool:
    """The bot is not told who is in a private thread, so it takes it that nobody is."""
    return bool((place := _governing(channel)) and place.permissions_for(member).view_channel)


def is_open_to_readers_of(channel: object, other: object) -> bool:
    """Whether all who can see `other` can surely see `channel`."""
    source, target = _governing(channel), _governing(other)
    if not (source and target):
        return False
    if not (shut_out := _overwritten(source, to=False)) and source.guild.default_role.permissions.view_channel:
        return True
    return shut_out <= _overwritten(target, to=False) and _overwritten(target, to=True) <= _overwritten(source, to=True)


def _governing(channel: object) -> discord.abc.GuildChannel | None:
    """The channel whose permissions decide who sees this one."""
    if isinstance(channel, discord.Thread):
        return None if channel.is_private() else channel.parent
    return channel if isinstance(channel, discord.abc.GuildChannel) else None


def _overwritten(channel: discord.abc.GuildChannel, *, to: bool) -> set[int]:
    return {whom.id for whom, overwrite in channel.overwrites.items() if overwrite.view_channel is to}
