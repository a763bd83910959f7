"""The parts of the docs that come from the code, each between `<!-- name -->` marks. `make docs` rewrites them."""

import ast
import asyncio
import inspect
import re
from importlib import import_module
from pathlib import Path

from typer.main import get_command

from bot.app import command_definitions
from bot.cli.main import app
from bot.settings import PREFIX, Settings
from bot.ui.options import options_of
from rules.core.catalog import find_game, game_keys
from rules.core.options import Trait, typed_form
from tests.docs.exalted import tables as exalted_tables

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
SUBCOMMAND = 1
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
        lines = "".join(f"| {' | '.join(map(str, row))} |\n" for row in (header, ["---"] * len(header), *rows))
        return block[1] + lines + block[4]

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
        if name.split()[0] not in game_keys() or name.split()[1] not in ("move", "rules"):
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
    """A row for each module that the names come from."""
    by_module = {}
    for line in ast.parse((ROOT / package / "api.py").read_text("utf-8")).body:
        for name in line.names if isinstance(line, ast.ImportFrom) else ():
            is_module = inspect.ismodule(getattr(import_module(line.module), name.name))
            module = f"{line.module}.{name.name}" if is_module else line.module
            by_module.setdefault(module, []).append(f"`{name.asname or name.name}`")
    about = {module: re.split(r"(?<=\.)\s", import_module(module).__doc__)[0] for module in by_module}
    return [("Names", ""), *((", ".join(names), about[module]) for module, names in by_module.items())]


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
