"""The operator's settings, from the environment and then from `.env`."""

import logging
import os
import re
from collections.abc import Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, AnyUrl, BaseModel, BeforeValidator, Field, SecretStr, ValidationError

from bot.env_file import QUOTES, Variable, read_env_file, unquoted
from bot.files import UnreadableFile
from data.address import check_location, is_file, without_password
from data.connect import DATA_FOLDER, exists
from data.database import Unavailable

log = logging.getLogger(__name__)

ENV_FILE = Path(".env")
PREFIX = "HUZZAH_"
TOKEN = "DISCORD_TOKEN"
DATABASE = "HUZZAH_DATABASE"

_OF_KUBERNETES = re.compile(r"_SERVICE_(HOST|PORT)|_PORT_[0-9]+_")
_IN_A_PATH = re.compile(r"\$\{(\w+)\}|\$(?:(?i:env):)?([A-Za-z_]\w*)|%([A-Za-z_]\w+)%")
_IN_AN_ADDRESS = re.compile(r"\$\{(\w+)\}")


class CannotStart(Exception):
    """Something that the operator can fix stops a command. The message says what to do."""


def _bare_token(pasted: str | SecretStr) -> str | SecretStr:
    if isinstance(pasted, SecretStr):
        return pasted
    return pasted.strip().strip(QUOTES).strip().removeprefix("Bot ").removeprefix("bot ").strip()


def _api_url(text: str) -> str:
    url = AnyUrl(text)
    if url.scheme not in ("http", "https"):
        raise ValueError("It should begin with http:// or https://")
    if "@" in text:
        raise ValueError("It cannot hold a name and password, because the token is sent in their place")
    return text


def _gateway_url(text: str) -> str:
    url = AnyUrl(text)
    if url.scheme not in ("ws", "wss", "http", "https"):
        raise ValueError("It should begin with ws:// or wss://")
    if "@" in f"{url.path}{url.query}{url.fragment}":
        raise ValueError("In its password, write / as %2F, # as %23 and ? as %3F")
    return text


class Settings(BaseModel):
    """This holds what the operator has chosen. `load` reads it."""

    token: Annotated[SecretStr, BeforeValidator(_bare_token)] = Field(
        default=SecretStr(""), validation_alias=TOKEN, description="The bot's token, from the Developer Portal"
    )
    database: str = Field(
        default=str(DATA_FOLDER / "huzzah.db"), repr=False, description="The SQLite file, or a `postgresql://` address"
    )
    api_url: Annotated[str, AfterValidator(_api_url)] | None = Field(
        default=None, description="In place of Discord's HTTP API, for a proxy"
    )
    gateway_url: Annotated[str, AfterValidator(_gateway_url)] | None = Field(
        default=None, repr=False, description="In place of Discord's gateway, for a proxy"
    )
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
        """Raises `CannotStart`, which says where the fault is and never quotes a value."""
        variables = _variables()
        keys = {PREFIX + key.upper(): key for key in cls.model_fields if key != "token"} | {TOKEN: TOKEN}
        for variable in variables.values():
            if variable.name not in keys:
                _report_unknown(variable, [name for name in keys if name not in variables])
        given = {key: variables[name] for name, key in keys.items() if name in variables}
        values = {key: variable.value for key, variable in given.items()}
        if DATABASE in variables:
            values["database"] = _database(variables)
        try:
            return cls.model_validate(values)
        except ValidationError as invalid:
            fault = invalid.errors()[0]
            reason = fault["msg"].removeprefix("Value error, ").replace("Input should", "It should")
            raise _wrong(given[str(fault["loc"][0])], f"{reason}.") from None


def _variables() -> dict[str, Variable]:
    try:
        saved = list(read_env_file(ENV_FILE)) if ENV_FILE.is_file() else []
    except UnreadableFile as unreadable:
        raise CannotStart(f"Cannot read {ENV_FILE}. {unreadable}") from None
    if not saved and (misnamed := Path(f"{ENV_FILE}.txt")).is_file():
        log.warning("%s is not read. Rename it to %s.", misnamed, ENV_FILE)
    inherited = [Variable(name.upper(), unquoted(value), value) for name, value in os.environ.items()]
    return {variable.name: variable for variable in saved + inherited if variable.value}


def _report_unknown(variable: Variable, unset: list[str]) -> None:
    """Only a plain slip in the file stops a start, since other programs make and read names like ours."""
    name = variable.name
    if _OF_KUBERNETES.search(name) or (name.endswith("_PORT") and variable.value.startswith("tcp://")):
        return
    meant = get_close_matches(name, unset, cutoff=0.85)
    if not (meant or name.startswith(PREFIX)):
        return
    likely = meant or _likely(name.removeprefix(PREFIX), unset)
    advice = f"Did you mean {likely[0]}?" if likely else "The settings are listed in docs/operations.md."
    message = f"{_place(variable)} is not a setting. {advice}"
    if meant and variable.line:
        raise CannotStart(message)
    log.warning("%s", message)


def _likely(ending: str, names: list[str]) -> list[str]:
    by_ending = {name.removeprefix(PREFIX): name for name in names}
    return [by_ending[found] for found in get_close_matches(ending, by_ending, cutoff=0.4)]


def _database(variables: Mapping[str, Variable]) -> str:
    variable = variables[DATABASE]
    location = _expanded(variable, variables)
    try:
        check_location(location)
    except Unavailable as fault:
        raise _wrong(variable, str(fault)) from None
    if variable.literal != location and is_file(variable.literal) and exists(variable.literal):
        # Earlier releases took the text literally, and the games may be there.
        meant = without_password(location)
        log.warning("Using the database that is already at %r. Move it to %s.", variable.literal, meant)
        return variable.literal
    if location[0] in QUOTES:
        raise _wrong(variable, "Give it both an opening and a closing quotation mark, or neither.")
    if is_file(location) and (unset := _IN_A_PATH.search(location)) and not exists(location):
        raise _wrong(variable, f"{unset[0]} is not set. Set it, or write the path in full.")
    return location


def _expanded(variable: Variable, variables: Mapping[str, Variable]) -> str:
    def value_of(reference: re.Match[str]) -> str:
        name = "".join(reference.groups("")).upper()
        if name in variables:
            return variables[name].value
        return "~" if name in ("HOME", "USERPROFILE") and not reference.start() else reference[0]

    # A password may hold `$` or `%`.
    return (_IN_A_PATH if is_file(variable.value) else _IN_AN_ADDRESS).sub(value_of, variable.value)


def _wrong(variable: Variable, reason: str) -> CannotStart:
    return CannotStart(f"{_place(variable)} is wrong. {reason}")


def _place(variable: Variable) -> str:
    where = f"on line {variable.line} of {ENV_FILE}" if variable.line else "in the environment"
    return f"{variable.name} {where}"
