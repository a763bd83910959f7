"""The parts of the docs that come from the code, each between `<!-- name -->` marks. `make docs` rewrites them."""

import ast
import asyncio
import re
from pathlib import Path

from typer.main import get_command

from bot.app import command_definitions
from bot.cli.main import app
from bot.settings import PREFIX, Settings
from bot.ui.options import options_of
from playtests.wording import table
from rules.core.catalog import find_game, game_keys
from rules.core.options import Trait, typed_form
from tests.docs.exalted import tables as exalted_tables

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
SUBCOMMAND = 1
# What a game's author uses the names for, by the modules or packages that they come from. The longest match counts.
API_TOPICS = {
    "The rules, and playing them": ["rules.core"],
    "Cards and dice that anyone can check": ["rules.core.chance"],
    "What everybody is told": ["rules.core.events"],
    "Seats and their names": ["rules.core.names", "rules.core.duel"],
    "Options and rule sets": ["rules.core.options", "rules.core.rulesets"],
    "Square boards, with `a1` at the bottom left": ["rules.core.grid"],
    "Reading typed moves": ["rules.core.reader", "rules.core.tokens", "rules.core.vocabulary"],
    "Refusing a move": ["rules.core.refusals"],
    "Wording and translation": ["rules.core.words", "rules.core.i18n"],
    "Computer players, hints and lessons": ["rules.core.computer", "rules.core.coach", "rules.core.lesson"],
    "The cog, its commands and its replies": ["bot"],
    "A game's screens, and presses on them": ["bot.ui"],
    "The parts of a message or form": ["bot.ui.screen"],
    "Discord's markup, and escaping what people type": ["bot.ui.text"],
    "Picking a move on a grid": ["bot.ui.cells"],
    "Pictures": ["bot.art"],
    "Tables, and changing them": ["bot.host"],
    "Sending your own messages": ["bot.delivery", "bot.discord_api"],
    "Storage and timers": ["data"],
}
_BLOCK = re.compile(r"^(<!-- ((\w+)(?::\w+)?) -->\n).*?(^<!-- /\3 -->)", re.DOTALL | re.MULTILINE)


def slash_commands(definitions, prefix=""):
    """Each command that can be run, by its whole name."""
    found = {}
    for command in definitions:
        subcommands = [option for option in command.get("options", []) if option["type"] == SUBCOMMAND]
        name = prefix + command["name"]
        found |= slash_commands(subcommands, f"{name} ") if subcommands else {name: command}
    return found


def tables(commands):
    return {
        **{f"options:{key}": _options(key) for key in game_keys()},
        **exalted_tables(),
        "commands": _commands(commands),
        "cli": _cli(),
        **{f"api:{package}": _api(package) for package in ("rules", "bot")},
        "settings": _settings(),
    }


def refreshed(page, tables):
    def fill(block):
        header, *rows = tables[block[2]]
        return f"{block[1]}{table(header, rows)}\n{block[4]}"

    return _BLOCK.sub(fill, page)


def _options(key):
    model, rows = find_game(key).options_model, [("Option", "Default", "Values", "Meaning")]
    for option in options_of(model):
        values = ", ".join(f"`{choice}`" for choice in (("true", "false") if option.is_switch else option.choices))
        unbounded = "a list" if isinstance(option.default, list) else "text"
        values = values or ("{:,} to {:,}".format(*option.bounds) if option.bounds else unbounded)
        meaning = f"{option.description}.{' No vote can change it.' if option.is_fixed else ''}"
        rows.append((f"`{option.key}`", f"`{typed_form(option.default)}`", values, meaning))
    own = model.marked(Trait.BY_SEAT)
    return rows + [(f"`{name}`", "", "set in the lobby", f"{model.model_fields[name].description}.") for name in own]


def _commands(commands):
    rows = [("Command", "Options", "")]
    for name, command in sorted(commands.items(), key=lambda item: (item[0].split()[0] in game_keys(), item[0])):
        if name.split()[0] not in game_keys() or name.split()[1] not in ("start", "move", "rules"):
            options = " ".join(f"`{option['name']}`" for option in command.get("options", []))
            rows.append((f"`/{name}`", options, command["description"]))
    return rows


def _cli():
    rows = [("Command", "Options", "")]
    for name, command in get_command(app).commands.items():
        arguments = "".join(f" {each.name.upper()}" for each in command.params if each.param_type_name == "argument")
        options = " ".join(f"`{each.opts[0]}`" for each in command.params if each.param_type_name == "option")
        rows.append((f"`huzzah {name}{arguments}`", options, command.help.splitlines()[0]))
    return rows


def _api(package):
    topics = {module: topic for topic, modules in API_TOPICS.items() for module in modules}
    names = {topic: [] for topic in API_TOPICS}
    for line in ast.parse((ROOT / package / "api.py").read_text("utf-8")).body:
        if isinstance(line, ast.ImportFrom):
            source = max((module for module in topics if f"{line.module}.".startswith(f"{module}.")), key=len)
            names[topics[source]] += [f"`{name.asname or name.name}`" for name in line.names]
    return [("For", "Names"), *((topic, ", ".join(found)) for topic, found in names.items() if found)]


def _settings():
    rows = [("Name", "Default", "")]
    for key, field in Settings.model_fields.items():
        default = {"token": "", "database": "`huzzah.db` in your data folder"}.get(key, f"`{field.default}`")
        rows.append(
            (f"`{field.validation_alias or PREFIX + key.upper()}`", default.replace("`None`", ""), field.description)
        )
    return rows


if __name__ == "__main__":
    current = tables(slash_commands(asyncio.run(command_definitions())))
    for path in PAGES:
        path.write_text(refreshed(path.read_text("utf-8"), current), "utf-8")
