"""What a server's managers have chosen. It is read on every use, since another process may have changed it."""

from collections.abc import Callable
from contextlib import suppress
from typing import Literal, TypeAlias
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from pydantic import BaseModel, JsonValue, TypeAdapter, ValidationError, field_validator

from data.database import Batch, Database
from rules.core.catalog import find_game, game_keys
from rules.core.match import CLOCKS
from rules.core.refusals import Refusal
from rules.core.variants import Variants

Threads: TypeAlias = Literal["optional", "always", "never"]
ByGame: TypeAlias = dict[str, dict[str, JsonValue]]

_OBJECT = TypeAdapter(dict[str, JsonValue])


class ServerSettings(BaseModel):
    """This holds what one server's managers have chosen in `/settings`."""

    games_off: list[str] = []
    """So that a new game is on until somebody turns it off."""
    channels: list[int] = []
    """Where tables may open, threads included. Empty for anywhere."""
    clock: str | None = None
    language: str | None = None
    """Of new tables. None follows the server's own in Discord."""
    threads: Threads = "optional"
    ruleset: str | None = None
    """The default for every game that has a rule set of this name."""
    defaults: ByGame = {}
    """By game, the options that its tables open with, on top of that rule set."""
    switches_off: dict[str, list[str]] = {}
    """By game."""
    variants: dict[str, Variants] = {}
    """By game."""
    puzzle_channels: list[int] = []
    """Where the daily puzzle is posted."""
    index_channel: int | None = None
    """Where one message lists the open tables."""
    results_channel: int | None = None
    time_zone: str = "UTC"

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)

    @field_validator("time_zone")
    @classmethod
    def _check_time_zone(cls, name: str) -> str:
        try:
            return ZoneInfo(name).key
        except (ZoneInfoNotFoundError, OSError):
            raise ValueError("there is no such time zone") from None

    @field_validator("clock")
    @classmethod
    def _check_clock(cls, clock: str | None) -> str | None:
        if clock not in (None, *CLOCKS):
            raise ValueError("there is no such clock")
        return clock

    @field_validator("defaults")
    @classmethod
    def _check_defaults(cls, defaults: ByGame) -> ByGame:
        """A game or an option that this release lacks is no fault, and is kept."""
        for game in defaults.keys() & game_keys():
            model = find_game(game).options_model
            try:
                model.check_each({key: value for key, value in defaults[game].items() if key in model.model_fields})
            except Refusal as refusal:
                raise ValueError(str(refusal)) from None
        return defaults


async def settings(database: Database, guild_id: int) -> ServerSettings:
    return (await _stored(database, guild_id))[1]


async def change(
    database: Database, guild_id: int, alter: Callable[[ServerSettings], None], batch: Batch | None = None
) -> ServerSettings:
    """Raises `Conflict` rather than undo another manager's change. `batch` is stored in the same transaction."""
    revision, current = await _stored(database, guild_id)
    alter(current)
    sql = """
        INSERT INTO servers (guild_id, revision, settings) VALUES ($1, $2, $3)
        ON CONFLICT (guild_id) DO UPDATE SET revision = excluded.revision, settings = excluded.settings
        WHERE servers.revision = excluded.revision - 1
    """
    batch = batch or Batch()
    batch.guard(sql, guild_id, revision + 1, current.model_dump_json(exclude_defaults=True))
    await database.commit(batch)
    database.set_aside.discard("settings", guild_id)
    return current


async def _stored(database: Database, guild_id: int) -> tuple[int, ServerSettings]:
    sql = "SELECT revision, settings FROM servers WHERE guild_id = $1"
    if not (stored := await database.first(lambda *row: row, sql, guild_id)):
        return 0, ServerSettings()
    revision, text = stored
    try:
        return revision, ServerSettings.model_validate_json(text)
    except ValidationError as invalid:
        unreadable = {fault["loc"][0] for fault in invalid.errors() if fault["loc"]}
    database.set_aside.add("settings", guild_id, "what cannot be read has its standard value")
    with suppress(ValidationError):
        readable = {key: value for key, value in _OBJECT.validate_json(text).items() if key not in unreadable}
        return revision, ServerSettings.model_validate(readable)
    return revision, ServerSettings()
