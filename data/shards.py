"""Which servers' timers and deliveries are this process's to run."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Shards:
    """This names the shards that a process runs, and so the servers whose timers and deliveries are its work."""

    ids: tuple[int, ...] = (0,)
    count: int = 1

    def holds(self, guild_id: int) -> bool:
        """What belongs to no server has 0 for one, and so falls to shard 0, as DMs do."""
        return (guild_id >> 22) % self.count in self.ids

    @property
    def is_every_shard(self) -> bool:
        return len(self.ids) == self.count

    @property
    def condition(self) -> str:
        """`holds`, as SQL."""
        return f"(guild_id >> 22) % {self.count} IN ({', '.join(map(str, self.ids))})"
