"""The operator's settings, from the environment and then from `.env`."""

from io import StringIO
from pathlib import Path
from typing import Annotated, Literal, Self

from dotenv.parser import parse_stream
from platformdirs import user_data_path
from pydantic import BeforeValidator, Field, SecretStr, ValidationError
from pydantic_settings import BaseSettings, EnvSettingsSource, PydanticBaseSettingsSource, SettingsConfigDict

from bot.cli.files import UnreadableFile, read_text

ENV_FILE = Path(".env")
PREFIX = "HUZZAH_"
TOKEN = "DISCORD_TOKEN"


class BadSettings(Exception):
    pass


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
        default_factory=lambda: str(user_data_path("huzzah", appauthor=False) / "huzzah.db"),
        description="The SQLite file",
    )
    api_url: str | None = Field(default=None, description="In place of Discord's HTTP API, for a proxy")
    gateway_url: str | None = Field(default=None, description="In place of Discord's gateway, for a proxy")
    requests_per_second: float = Field(
        default=45, ge=0, description="The pace of rate-limited requests, under Discord's 50; 0 for no pacing"
    )
    log_level: Annotated[Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(str.upper)] = Field(
        default="INFO", description="For Huzzah's own log"
    )

    @classmethod
    def load(cls) -> Self:
        try:
            return cls()
        except ValidationError as invalid:
            fault = invalid.errors()[0]
            raise BadSettings(f"{PREFIX}{str(fault['loc'][0]).upper()} is wrong: {fault['msg']}.") from None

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
        raise BadSettings(str(unreadable)) from None
    for binding in bindings:
        if binding.error or (binding.key and binding.value is None):
            blank_lines = len(binding.original.string) - len(binding.original.string.lstrip("\n"))
            line = binding.original.line + blank_lines
            raise BadSettings(f"Line {line} of {ENV_FILE} is not of the form NAME=value, as in {TOKEN}=your-token.")
    return {binding.key.lower(): binding.value for binding in bindings if binding.key and binding.value}
