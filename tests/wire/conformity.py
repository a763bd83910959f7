"""Holds a request against Discord's OpenAPI file, and against the limits which that file leaves out."""

import json
import os
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import regex
from jsonschema import Draft202012Validator, ValidationError, validators

from bot.ui.text import length
from tests.wire.fake_discord.interactions import OPEN_FORM, REPLY, UPDATE
from tests.wire.fake_discord.routes import CALLBACK, COMMANDS
from tests.wire.fake_discord.traffic import Request
from tests.wire.fake_discord.world import COMPONENTS_V2, parts_of

OPENAPI = os.environ.get("DISCORD_OPENAPI")
"""The path of `specs/openapi.json` from github.com/discord/discord-api-spec."""

ACTION_ROW, BUTTON = 1, 2
EMOJI = regex.compile(r"(?=\p{Extended_Pictographic}|\p{Regional_Indicator}|[0-9#*]\ufe0f?\u20e3)\X")
SENT_BY_THE_LIBRARY = {"enforce_nonce", "tts", "id", "required", "dm_permission", "nsfw"}
"""Keys that discord.py adds where the file does not list them, and that Discord ignores there."""


def breaches(request: Request) -> Iterator[str]:
    """Of the limits that the file misses."""
    body = request.body
    if request.route == "unknown":
        yield "no such route"
    elif (request.method, request.route) == ("PUT", COMMANDS):
        yield from (f"/{command['name']} is too long" for command in body if _command_length(command) > 8000)
    elif request.route == CALLBACK and body["type"] == OPEN_FORM:
        if not 1 <= len(body["data"]["components"]) <= 5:
            yield "a form holds 1 to 5 components"
        yield from _component_breaches(body["data"]["components"])
    elif request.route == CALLBACK and body["type"] in (REPLY, UPDATE):
        yield from _message_breaches(body["data"], request.files)
    elif body and ("/messages" in request.route or "/webhooks" in request.route) and "/threads" not in request.route:
        yield from _message_breaches(body, request.files)


def _message_breaches(message: dict, files: dict[str, int]) -> Iterator[str]:
    content, layout = message.get("content") or "", message.get("components") or []
    parts = list(parts_of(layout))
    media = [item["media"] for part in parts for item in part.get("items", [])]
    media += [part["file"] for part in parts if "file" in part]
    is_v2 = (message.get("flags") or 0) & COMPONENTS_V2
    rules = {
        "it is empty": not (content or layout or files),
        "its content is over 2,000": length(content) > 2000,
        "it has embeds, whose total is not checked here": message.get("embeds"),
        "it has content beside a layout": is_v2 and content,
        "it has over 5 classic rows": not is_v2 and len(layout) > 5,
        "it has a layout without the flag": not is_v2 and any(part["type"] != ACTION_ROW for part in layout),
        "it has over 40 components": len(parts) > 40,
        "its text is over 4,000": sum(length(part.get("content", "")) for part in parts) > 4000,
        "its files and its layout differ": is_v2
        and {item["url"].removeprefix("attachment://") for item in media} != files.keys(),
        "a file is over 10 MiB": max(files.values(), default=0) > 10 * 2**20,
    }
    yield from (rule for rule, is_broken in rules.items() if is_broken)
    yield from _component_breaches(layout)


def _component_breaches(layout: list[dict]) -> Iterator[str]:
    parts = list(parts_of(layout))
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    if len(set(ids)) < len(ids):
        yield "two controls share an id"
    for part in parts:
        options = part.get("options", [])
        if len({option["value"] for option in options}) < len(options):
            yield "two options share a value"
        if options and not part.get("min_values", 1) <= part.get("max_values", 1) <= len(options):
            yield "a menu asks for more than it offers"
        if options and sum(bool(option.get("default")) for option in options) > part.get("max_values", 1):
            yield "a menu has more chosen than it allows"
        if part["type"] == ACTION_ROW and len(row := part["components"]) > 1 and {p["type"] for p in row} != {BUTTON}:
            yield "a menu shares its row"
        if part["type"] == BUTTON and not (part.get("label") or part.get("emoji")):
            yield "a button is blank"
        emoji = [holder["emoji"]["name"] for holder in (part, *options) if holder.get("emoji")]
        yield from (f"{name!r} is no emoji" for name in emoji if not EMOJI.fullmatch(name))


def _command_length(level: dict) -> int:
    own = sum(len(str(level.get(key, ""))) for key in ("name", "description", "value"))
    return own + sum(map(_command_length, [*level.get("options", []), *level.get("choices", [])]))


class Specification:
    def __init__(self, path: str) -> None:
        self._file = json.loads(Path(path).read_text("utf-8"))
        self._schemas = self._file["components"]["schemas"]
        # The file types ids as strings, but Discord takes the integers that discord.py sends too.
        self._schemas["SnowflakeType"] = {"type": ["string", "integer"]}
        self._validator = validators.extend(Draft202012Validator, {"$ref": self._follow})
        self._faults = cache(self._find_faults)

    def breaches(self, request: Request) -> Iterator[str]:
        route = request.route.replace("{message_id}", "@original") if "@original" in request.path else request.route
        if not (operation := self._file["paths"].get(route, {}).get(request.method.lower())):
            yield "the file has no such operation"
        elif request.body is not None:
            schema = operation["requestBody"]["content"]["application/json"]["schema"]
            yield from map(_deepest, self._validator(schema).iter_errors(request.body))

    def _follow(self, validator, reference: str, instance: object, schema: dict) -> Iterator[ValidationError]:
        """`$ref`, made quick enough for whole games: the wrong kind of component fails at once, and parts recur."""
        name = reference.rpartition("/")[2]
        kinds = self._schemas[name].get("properties", {}).get("type", {}).get("enum")
        if kinds and isinstance(instance, dict) and instance.get("type", kinds[0]) not in kinds:
            yield ValidationError("")
        else:
            yield from map(ValidationError, self._faults(name, json.dumps(instance)))

    def _find_faults(self, name: str, encoded: str) -> list[str]:
        schema, instance = self._schemas[name], json.loads(encoded)
        if "properties" in schema:
            ignored = dict.fromkeys(SENT_BY_THE_LIBRARY, True)
            schema = schema | {"properties": ignored | schema["properties"], "additionalProperties": False}
        return [f"{name}: {_deepest(error)}" for error in self._validator(schema).iter_errors(instance)]


def _deepest(error: ValidationError) -> str:
    """A union's own message names every branch. The one that got furthest has the longest story."""
    stories = [_deepest(branch) for branch in error.context if branch.validator != "type"]
    return max(stories, key=lambda story: story.count(":"), default=error.message)[:600]
