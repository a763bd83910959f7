"""The operator's settings, from the environment and then from `.env`."""

from io import StringIO
from pathlib import Path
from typing import Annotated, Literal, Self

from dotenv.parser import parse_stream
from pydantic import BeforeValidator, Field, SecretStr, ValidationError
from pydantic_settings import BaseSettings, EnvSettingsSource, PydanticBaseSettingsSource, SettingsConfigDict

from bot.files import UnreadableFile, read_text
from data.connect import DATA_FOLDER

ENV_FILE = Path(".env")
PREFIX = "HUZZAH_"
TOKEN = "DISCORD_TOKEN"


class CannotStart(Exception):
    """The message tells the operator what to do."""


def _bare_token(pasted: str | SecretStr) -> str | SecretStr:
    if isinstance(pasted, SecretStr):
        return pasted
    return pasted.strip().strip("\"'“”‘’").strip().removeprefix("Bot ").removeprefix("bot ").strip()


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix=PREFIX, env_ignore_empty=True, extra="ignore")

    token: Annotated[SecretStr, BeforeValidator(_bare_token)] = Field(
        default=SecretStr(""), validation_alias=TOKEN, description="The bot's token, from the Developer Portal"
    )
    database: str = Field(
        default=str(DATA_FOLDER / "huzzah.db"),
        description="The SQLite file, or a `postgresql://` address",
    )
    api_url: str | None = Field(default=None, description="In place of Discord's HTTP API, for a proxy")
    gateway_url: str | None = Field(default=None, description="In place of Discord's gateway, for a proxy")
    requests_per_second: float = Field(
        default=45, ge=0, description="The pace of rate-limited requests, under Discord's 50; 0 for no pacing"
    )
    monitor_port: int | None = Field(default=None, ge=1, le=65535, description="Serves `/healthz` and `/metrics`")
    monitor_host: str = Field(default="127.0.0.1", description="The address that they are served on")
    log_level: Annotated[Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(str.upper)] = Field(
        default="INFO", description="For Huzzah's own log"
    )

    @classmethod
    def load(cls) -> Self:
        try:
            return cls()
        except ValidationError as invalid:
            fault = invalid.errors()[0]
            raise CannotStart(f"{PREFIX}{str(fault['loc'][0]).upper()} is wrong: {fault['msg']}.") from None

    @classmethod
    def settings_customise_sources(
        cls, settings_cls: type[BaseSettings], *_: PydanticBaseSettingsSource, **__: PydanticBaseSettingsSource
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        return EnvSettingsSource(settings_cls), _EnvFile(settings_cls)


class _EnvFile(EnvSettingsSource):
    """The library's own reader takes neither a byte order mark nor UTF-16, and skips a broken line."""

    def _load_env_vars(self) -> dict[str, str]:
        return _read_env_file()


def _read_env_file() -> dict[str, str]:
    if not ENV_FILE.is_file():
        return {}
    try:
        bindings = list(parse_stream(StringIO(read_text(ENV_FILE), newline=None)))
    except UnreadableFile as unreadable:
        raise CannotStart(str(unreadable)) from None
    for binding in bindings:
        if binding.error or (binding.key and binding.value is None):
            blank_lines = len(binding.original.string) - len(binding.original.string.lstrip("\n"))
            line = binding.original.line + blank_lines
            raise CannotStart(f"Line {line} of {ENV_FILE} is not of the form NAME=value, as in {TOKEN}=your-token.")
    return {binding.key.lower(): binding.value for binding in bindings if binding.key and binding.value}
