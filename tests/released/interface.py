"""What programs, operators and posted messages rely on, as lines of text that a later release must still produce."""

import inspect

from prometheus_client.metrics import MetricWrapperBase
from pydantic import TypeAdapter
from typer.main import get_command

from bot import metrics
from bot.app import Huzzah
from bot.cli.main import app
from bot.delivery.messages import StoredMessages
from bot.discord_api.errors import FailureAction
from bot.discord_api.internals import command_payloads
from bot.host.votes import Vote
from bot.interactions.cog import CONTROL
from bot.settings import PREFIX, Settings
from cogs.exalted.editor import SHEETS
from cogs.never.pledges import PLEDGES
from data.database import Notification
from data.servers import ServerSettings
from rules.core.catalog import find_game, game_keys
from rules.core.record import Record

COMMAND_TRAITS = ("type", "required", "min_value", "max_value", "default_member_permissions")


async def interface():
    async with Huzzah(":memory:") as bot:
        await bot.wire()
        lines = {*_slash_commands(command_payloads(bot)), *_controls(bot)}
        lines |= {f"timer {kind}" for kind in bot.scheduler.handlers}
    return lines | {*_flags(), *_settings(), *_metrics(), *_stored_keys()}


def _slash_commands(levels, above="/"):
    for level in levels:
        path = above + level["name"]
        yield f"command {path} " + " ".join(f"{key}={level[key]}" for key in COMMAND_TRAITS if level.get(key))
        yield from (f"choice {path} {choice['value']}" for choice in level.get("choices", ()))
        yield from _slash_commands(level.get("options", ()), f"{path} ")


def _controls(bot):
    for cog in bot.cogs.values():
        for name, handler in cog.marked(CONTROL).items():
            arguments = list(inspect.signature(handler).parameters.values())[1:]
            yield "control " + ":".join([name, *(each.annotation.__name__ for each in arguments)])


def _flags():
    for name, command in get_command(app).commands.items():
        yield f"cli {name}"
        for parameter in command.params:
            yield from (f"cli {name} {flag}{' required' * parameter.required}" for flag in parameter.opts)


def _settings():
    for key, field in Settings.model_fields.items():
        default = "" if key in ("token", "database") else f" default={field.default}"
        yield f"setting {field.validation_alias or PREFIX + key.upper()}{default}"


def _metrics():
    for metric in vars(metrics).values():
        if isinstance(metric, MetricWrapperBase):
            yield from (f"metric {family.name} {family.type}" for family in metric.describe())
    metrics.MOVES.labels(game="life")
    metrics.ERRORS.labels(kind="bug")
    for action in FailureAction:
        metrics.UNDELIVERED.labels(fate=action.name.lower())
    for metric in (metrics.MOVES, metrics.ERRORS, metrics.UNDELIVERED):
        for sample in (sample for family in metric.collect() for sample in family.samples):
            yield f"metric {sample.name} by {','.join(sample.labels)}"
    yield from (f"metric fate={action.name.lower()}" for action in FailureAction)


def _stored_keys():
    models = {"screens": StoredMessages, "vote": Vote, "settings": ServerSettings, "record": Record}
    models |= {documents.kind: documents.model for documents in (SHEETS, PLEDGES)}
    models |= {f"{key}-options": find_game(key).options_model for key in game_keys()}
    for name, model in models.items():
        schema = TypeAdapter(model).json_schema(mode="serialization")
        yield from (f"stored {path}" for path in _key_paths(schema, schema.get("$defs", {}), name))
    yield from (f"stored notification[{place}] {name}" for place, name in enumerate(Notification._fields))


def _key_paths(schema, known, path):
    if "$ref" in schema:
        schema = known[schema["$ref"].rpartition("/")[2]]
    for key, inner in schema.get("properties", {}).items():
        yield f"{path}.{key}"
        yield from _key_paths(inner, known, f"{path}.{key}")
    if isinstance(values := schema.get("additionalProperties"), dict) and "JsonValue" not in str(values):
        yield from _key_paths(values, known, f"{path}.*")
